"""Runs a Windows Python, in which the judge is installed, under Wine."""

import os
import subprocess
from pathlib import Path

# Its python.exe. `.ci/check-windows` makes one.
PYTHON = os.environ.get("JUDGE_WINDOWS_PYTHON")
SETTINGS = {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree=;mshtml=;winedbg.exe=d"}


def windows_path(path):
    return "Z:" + str(Path(path).absolute()).replace("/", "\\")


class Windows:
    def __init__(self, folder):
        self.folder = folder
        hidden = ("PYTHON", "JUDGE_")
        self._environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(hidden)},
            **SETTINGS,
            "LC_ALL": "C.UTF-8",
            "JUDGE_HOME": windows_path(folder / "home"),
            "WINEPATH": windows_path(Path(PYTHON).parent / "Scripts"),
        }

    def start(self, *command):
        """With pipes throughout, since Python under Wine cannot start with a file as a stream."""
        return subprocess.Popen(
            ["wine", *map(str, command)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=self.folder,
            env=self._environment,
            encoding="utf-8",
        )

    def run(self, *command, typed=""):
        with self.start(*command) as process:
            try:
                output, errors = process.communicate(typed, timeout=300)
            finally:
                process.kill()
        return subprocess.CompletedProcess(command, process.returncode, output, errors)

    def judge(self, *arguments, typed=""):
        return self.run(PYTHON, "-m", "judge", *arguments, typed=typed)

    def python(self, script, *arguments):
        return self.run(PYTHON, "-c", script, *arguments)

    def in_cmd(self, line):
        """The line reaches cmd.exe as it stands, which it would not as an argument of `wine`."""
        script = "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1], shell=True))"
        return self.python(script, line)
