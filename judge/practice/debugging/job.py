"""What the judge and the debugged process agree on."""

from typing import NamedTuple

# The files in the folder that they share.
JOB_FILE, REPLY_FILE = "job", "reply"
QUIT_STATUS = 87


class DebugJob(NamedTuple):
    """What pdb needs beyond the `CallJob`. It travels as a plain tuple."""

    # By module: the path, and the source as it was compiled.
    files: dict[str, tuple[str, str]]
    # The module, line and bound names of each top-level statement that the sandbox refused.
    refused: list[tuple[str, int, tuple[str, ...]]]
    # Of a class's calls, the one that failed in the sandbox, from 1. Otherwise 0.
    failing_call: int
    # Whether a person types the commands.
    is_interactive: bool
