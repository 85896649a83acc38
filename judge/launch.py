"""How the judge starts its helper interpreters: bare, repeatable, without secrets."""

import importlib.util
import os
import subprocess
import sys
from typing import Any

from judge.errors import JudgeError

# Only what an interpreter may need in order to start at all.
INHERITED_VARIABLES = ("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT")


def bare_environment() -> dict[str, str]:
    kept = {name: os.environ[name] for name in INHERITED_VARIABLES if name in os.environ}
    return {**kept, "PYTHONHASHSEED": "0"}


def python_command(module: str, search_path: list[str], *arguments: str) -> list[str]:
    """A command that calls `module.main()`. It avoids -I, which ignores the hash seed."""
    executable = sys.executable
    if sys.platform == "win32":
        # A virtual environment's python.exe is a launcher: it would be measured instead.
        executable = getattr(sys, "_base_executable", executable)
    script = f"import sys; sys.path += {search_path!r}; from {module} import main; main()"
    return [executable, "-S", "-P", "-X", "utf8", "-c", script, *arguments]


def start_helper(command: list[str], **options: Any) -> "subprocess.Popen[bytes]":
    """Out of the reach of Ctrl-C, which is for the judge to deal with."""
    if sys.platform == "win32":
        options["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP
    return tied_to_judge(subprocess.Popen(command, start_new_session=True, **options))


def tied_to_judge(process: "subprocess.Popen[bytes]") -> "subprocess.Popen[bytes]":
    """On Windows an orphan keeps its parent's id, so it cannot tell that it should end."""
    if sys.platform == "win32":
        from judge.windows_job import end_with_this_process

        end_with_this_process(process)
    return process


def import_roots(*packages: str) -> list[str]:
    """The folders from which these packages are imported."""
    roots = []
    for package in packages:
        found = importlib.util.find_spec(package)
        if found is None or found.origin is None:
            raise JudgeError(f"The package {package} is missing. Install ripple-judge again.")
        roots.append(os.path.dirname(os.path.dirname(os.path.abspath(found.origin))))
    return list(dict.fromkeys(roots))


def own_search_path() -> list[str]:
    """For a helper that may import whatever the judge can, but for the script's own folder."""
    return import_roots("judge") + [each for each in sys.path[1:] if each]


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
