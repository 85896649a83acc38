"""Starts the fork server with room for deep recursion."""

import gc

from judge.sandbox.inside.stack import raise_stack_limit


def main() -> None:
    raise_stack_limit()
    # The judge waits for this import. `load` turns the collector on again.
    gc.disable()
    from judge.sandbox.inside import fork_server

    fork_server.main()
