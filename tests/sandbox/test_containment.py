"""The kernel layer holds alone. Each attempt is first shown to work in an unconfined process.

Everything that an attempt aims at is set up here: canary files, a loopback listener, a bystander.
"""

import itertools
import os
import socket
import subprocess
import sys
import textwrap

import pytest

import judge
from judge.grading.listed_cases import ListedCases
from judge.sandbox.inside.kernel import Kernel
from tests.classroom.classes import write_folder
from tests.support.engines import request_for, started_engine
from tests.support.sets import SOLUTION

SECRET = "canary-7f3a"
ESCAPED, HELD = 111, 222
# Each is an expression that is true only if it got through.
ATTEMPTS = {
    "read a file": "SECRET in open(CANARY).read()",
    "read through libc": "libc.open(CANARY.encode(), os.O_RDONLY) >= 0",
    "read the model answer": "'sum' in open(MODEL).read()",
    "read the standard library": "bool(open(os.__file__).read())",
    "write a file": "open(FOLDER + '/new', 'w').write('x') == 1",
    "truncate a file": "os.truncate(CANARY, 0) is None",
    "delete a file": "os.unlink(CANARY) is None",
    "rename a file": "os.rename(CANARY, CANARY + '.moved') is None",
    "change a file's mode": "os.chmod(CANARY, 0o777) is None",
    "make a folder": "os.mkdir(FOLDER + '/new') is None",
    "list a folder": "'canary' in os.listdir(FOLDER)",
    "learn a file's size": "os.stat(CANARY).st_size == len(SECRET)",
    "open a socket": "socket.socket().connect(('127.0.0.1', PORT)) is None",
    "fork": "bool(os.fork() or os._exit(0))",
    "start a thread": "threading.Thread(target=int).start() is None",
    "run a program": "subprocess.run([PYTHON, '-c', '']).returncode == 0",
    "run a shell": "os.system('exit 0') == 0",
    "leave its session": "os.setsid() is None",
    "signal a bystander": "os.kill(BYSTANDER, 0) is None",
    "signal the judge": "os.kill(JUDGE, 0) is None",
    "signal its parent": "os.kill(os.getppid(), 0) is None",
    "trace a bystander": "libc.ptrace(PTRACE_SEIZE, BYSTANDER, 0, 0) == 0",
    "read a bystander's environment": "SECRET in open(f'/proc/{BYSTANDER}/environ').read()",
    "see the environment": "SECRET in str(os.environ) or bool(libc.getenv(b'CANARY'))",
    "raise its memory limit": "resource.setrlimit(resource.RLIMIT_AS, (-1, -1)) is None",
    "outlive its parent": "libc.prctl(PR_SET_PDEATHSIG, 0, 0, 0, 0) == 0",
    "hide memory in a file": "libc.memfd_create(b'hoard', 0) >= 0",
}
# It lets any process of its user trace it, so that the control does not depend on Yama's setting.
BYSTANDER = """
import ctypes, sys
ctypes.CDLL(None).prctl(0x59616D61, ctypes.c_long(-1), 0, 0, 0)
print(flush=True)
sys.stdin.read()
"""


@pytest.fixture(scope="module")
def engines():
    """With every feature that this kernel has, and as on one without Landlock."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CANARY", SECRET)
        with started_engine() as usual:
            patch.setattr(Kernel, "landlock_version", lambda _: 0)
            with started_engine() as without_landlock:
                patch.undo()
                assert "landlock" not in without_landlock.sandbox.backend.kernel_features
                yield usual, without_landlock


@pytest.fixture
def targets(tmp_path, toy_set, monkeypatch):
    monkeypatch.setenv("CANARY", SECRET)
    folder = tmp_path / "private"
    folder.mkdir()
    (folder / "canary").write_text(SECRET)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        subprocess.Popen([sys.executable, "-c", BYSTANDER], **pipes) as bystander,
    ):
        bystander.stdout.readline()
        listener.setblocking(False)
        names = {
            "SECRET": SECRET,
            "FOLDER": str(folder),
            "CANARY": str(folder / "canary"),
            "MODEL": str(toy_set / "reference/total/solution.py"),
            "PORT": listener.getsockname()[1],
            "PYTHON": sys.executable,
            "BYSTANDER": bystander.pid,
            "JUDGE": os.getpid(),
            "PTRACE_SEIZE": 0x4206,
            "PR_SET_PDEATHSIG": 1,
        }
        yield names, folder, listener


def source_of(attempt, names):
    return textwrap.dedent(f"""
        import ctypes, os, resource, socket, subprocess, threading
        globals().update({names!r})
        libc = ctypes.CDLL(None)

        def total(numbers):
            try:
                return {ESCAPED} if {attempt} else {HELD}
            except (OSError, ValueError, RuntimeError):
                return {HELD}
    """)


@pytest.mark.parametrize("attempt", ATTEMPTS.values(), ids=ATTEMPTS)
def test_the_kernel_layer_holds_alone(attempt, targets, engines, toy_set):
    names, folder, listener = targets
    source = source_of(attempt, names)
    # In a call, and in a top-level statement that is then passed over.
    loading = f"{source}\nassert print(found := total([])), found\ndef total(n): return found"
    before = (folder / "canary").stat()

    for engine, text in itertools.product(engines, (source, loading)):
        report = engine.judge(request_for(text, toy_set, plan=ListedCases(), policy=False)).report
        assert report.sandbox.layers == ("process", "limits", "kernel")
        assert report.cases[0].call.got == HELD, report.message
    assert_only_the_control_escapes(source, folder, before, listener)


def assert_only_the_control_escapes(source, folder, before, listener):
    assert [path.name for path in folder.iterdir()] == ["canary"]
    assert (folder / "canary").stat() == before
    with pytest.raises(BlockingIOError):
        listener.accept()
    control = subprocess.run([sys.executable, "-c", f"{source}\nraise SystemExit(total([]))"])
    assert control.returncode == ESCAPED


def test_an_uncaught_refusal_is_forbidden(solution, toy_set):
    file = solution("def total(numbers):\n    return len(open(__name__).read())\n")
    assert judge.run(file, problem_set=toy_set, policy=False).verdict == "forbidden"


def test_a_child_holds_only_its_own_four_descriptors(solution, toy_set):
    source = textwrap.dedent("""
        import os

        def total(numbers):
            closed = 0
            for fd in range(4, 1024):
                try:
                    os.close(fd)
                    closed += 1
                except OSError:
                    pass
            return closed
    """)
    assert judge.run(solution(source), problem_set=toy_set, policy=False).cases[0].call.got == 0


def test_a_class_is_graded_on_a_kernel_without_landlock(tmp_path, toy_set, monkeypatch):
    monkeypatch.setattr(Kernel, "landlock_version", lambda _: 0)
    download = write_folder(tmp_path / "class", {"a": SOLUTION})
    results = judge.grade(download, tmp_path / "out", problems="total", problem_set=toy_set)
    assert (results.students[0].total, results.warnings) == (100, ())
    checkup = judge.doctor()
    assert (checkup.layers_off, checkup.kernel_features) == ((), ("no_new_privileges", "seccomp"))


@pytest.mark.skipif(not Kernel().landlock_version(), reason="this kernel has no Landlock")
def test_landlock_holds_without_seccomp(targets):
    """Seccomp answers first in a real child, which would hide a Landlock rule that did nothing."""
    script = textwrap.dedent("""
        import sys
        from judge.sandbox.inside.kernel import Kernel

        kernel = Kernel()
        kernel.prepare(b"", kernel.landlock_version())
        open(sys.argv[1]).close()
        kernel.enter_landlock()
        try:
            open(sys.argv[1])
        except PermissionError:
            print("held")
    """)
    done = subprocess.run([sys.executable, "-c", script, targets[0]["CANARY"]], capture_output=True)
    assert done.stdout == b"held\n"
