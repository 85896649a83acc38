"""Starts the fork server with room for deep recursion."""

import contextlib
import gc
import os
import resource
import sys

STACK_BYTES = 1 << 30


def main() -> None:
    before, hard = resource.getrlimit(resource.RLIMIT_STACK)
    stack = STACK_BYTES if hard == resource.RLIM_INFINITY else min(STACK_BYTES, hard)
    with contextlib.suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_STACK, (stack, hard))
        # From 3.14, Python keeps to the limit that it started with.
        if sys.version_info >= (3, 14) and before != stack:
            os.execv(sys.executable, sys.orig_argv)
    # The judge waits for this import. `load` turns the collector on again.
    gc.disable()
    from judge.sandbox.inside import fork_server

    fork_server.main()
