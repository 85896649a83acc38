"""Room for deep recursion."""

import contextlib
import os
import sys

STACK_BYTES = 1 << 30
# For where the main thread's cannot be raised. Just under the most that Windows allows.
THREAD_STACK_BYTES = 255 << 20


def raise_stack_limit() -> None:
    """Call it first: it may start the process again."""
    if sys.platform == "win32":
        return
    import resource

    before, hard = resource.getrlimit(resource.RLIMIT_STACK)
    stack = STACK_BYTES if hard == resource.RLIM_INFINITY else min(STACK_BYTES, hard)
    with contextlib.suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_STACK, (stack, hard))
        # From 3.14, Python keeps to the limit that it started with.
        if sys.version_info >= (3, 14) and before != stack:
            os.execv(sys.executable, sys.orig_argv)
