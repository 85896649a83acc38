"""Watching the processes that a judge started."""

import contextlib
import time

import psutil

from tests.support.command import start_judge

ENDLESS = "def total(numbers):\n    while True:\n        pass\n"


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return result


def is_alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@contextlib.contextmanager
def judge_at_work(*arguments):
    """Gives the judge, its descendants, and the one among them that is spinning."""
    with start_judge(*arguments) as started:
        judge = psutil.Process(started.pid)

        def spinner():
            for process in judge.children(recursive=True):
                with contextlib.suppress(psutil.NoSuchProcess):
                    if process.cpu_times().user > 0.5:
                        return process
            return None

        try:
            busy = wait_until(spinner)
            yield started, judge.children(recursive=True), busy
        finally:
            started.kill()
