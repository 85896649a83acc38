"""Ctrl-C, and the end of the judge, while a solution that never ends is debugged."""

import contextlib
import os
import select
import signal
import subprocess
import sys

import psutil
import pytest

from tests.support.command import JUDGE

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="no pty")]
ENDLESS = "def climb_stairs(n):\n    print('begun'.upper())\n    while n: n += 1\n"
PATIENCE_SECONDS = 120


@contextlib.contextmanager
def debugging(file, stdin, stdout, prepare=lambda: None):
    def before_exec():
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        prepare()

    command = [JUDGE, "debug", file, "--args", '{"n": 1}']
    streams = {"stdin": stdin, "stdout": stdout, "stderr": subprocess.STDOUT}
    with subprocess.Popen(
        command, **streams, start_new_session=True, preexec_fn=before_exec
    ) as process:
        try:
            yield process
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def read_until(descriptor, wanted):
    text = ""
    while wanted not in text:
        assert select.select([descriptor], [], [], PATIENCE_SECONDS)[0], text
        more = os.read(descriptor, 1)
        assert more, text
        text += more.decode(errors="replace")
    return text


def test_at_a_terminal_ctrl_c_stops_in_the_loop(solution):
    import fcntl
    import termios

    keyboard, terminal = os.openpty()

    def take_terminal():
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)

    with debugging(solution(ENDLESS), terminal, terminal, take_terminal) as process:
        read_until(keyboard, "(Pdb) ")
        os.write(keyboard, b"c\n")
        read_until(keyboard, "BEGUN")
        os.write(keyboard, b"\x03")
        stop = read_until(keyboard, "(Pdb) ")
        assert "Interrupted" in stop and "climb_stairs()" in stop and "Traceback" not in stop
        os.write(keyboard, b"p n > 0\n")
        assert "True" in read_until(keyboard, "(Pdb) ")
        os.write(keyboard, b"q\n")
        assert process.wait(PATIENCE_SECONDS) == 0
    os.close(keyboard)
    os.close(terminal)


@pytest.mark.parametrize(
    ("send", "number", "status"),
    [(os.killpg, signal.SIGINT, 130), (os.kill, signal.SIGTERM, -signal.SIGTERM)],
    ids=["ctrl-c", "the judge alone is killed"],
)
def test_with_piped_commands_the_run_ends_with_the_judge(solution, send, number, status):
    with debugging(solution(ENDLESS), subprocess.PIPE, subprocess.PIPE) as process:
        os.write(process.stdin.fileno(), b"c\n")
        read_until(process.stdout.fileno(), "BEGUN\n")
        children = psutil.Process(process.pid).children()
        assert any("debuggee" in " ".join(each.cmdline()) for each in children)
        send(process.pid, number)
        # The pipe closes only once both processes have gone.
        rest, _ = process.communicate(timeout=PATIENCE_SECONDS)
        assert (process.returncode, rest) == (status, b"")
