"""Run as the fork server is: loads the same state, then times forks that run given code."""

import os
import sys
import time

from judge.sandbox.inside.fork_server import load

FORKS = 200


def main() -> None:
    code = compile(sys.argv[1], "<case>", "exec")
    _loaded = load()
    is_bare = not code.co_names
    started = time.perf_counter()
    for _ in range(FORKS):
        pid = os.fork()
        if pid == 0:
            if not is_bare:
                exec(code, {})
            os._exit(0)
        os.waitpid(pid, 0)
    os.write(1, str((time.perf_counter() - started) / FORKS).encode())
