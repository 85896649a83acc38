"""Run as the worker is: loads the same state, then times a fork and a wait with nothing between."""

import os
import time

from judge.sandbox.inside.worker import load

FORKS = 200


def main() -> None:
    _loaded = load()
    started = time.perf_counter()
    for _ in range(FORKS):
        pid = os.fork()
        if pid == 0:
            os._exit(0)
        os.waitpid(pid, 0)
    os.write(1, str((time.perf_counter() - started) / FORKS).encode())
