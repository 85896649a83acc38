"""Tries a package that `allow` admits, so that nobody gets a zero for this machine's lack."""

import sys
from importlib.machinery import PathFinder

from judge.errors import InputError
from judge.sandbox.backend import Slot
from judge.sandbox.inside.protocol import Rules
from judge.sandbox.program import Entry, Limits, Program, compile_source
from judge.sandbox.replies import Returned
from judge.sandbox.sandbox import Sandbox

PROBE = "def probe():\n    import {}\n"
PROBE_LIMITS = Limits(kill_seconds=60, memory_mib=256)


def require_package(sandbox: Sandbox, slot: Slot, problem: str, rules: Rules, package: str) -> None:
    if sandbox.is_wasm:
        # No install would help. Whoever fails for want of it is flagged: see `guest_limits`.
        return
    program = compile_source(slot, PROBE.format(package), Entry(("probe",), rules=rules), True)
    replies = (
        program.call(slot, [b"[]"], PROBE_LIMITS).replies if isinstance(program, Program) else []
    )
    if replies and isinstance(replies[0], Returned):
        return
    allows = f"{problem} allows `{package}`"
    if package in sys.stdlib_module_names or PathFinder.find_spec(package, rules.search_path):
        raise InputError(
            f"{allows}, which fails to load in the sandbox. "
            f'To see why, run {sys.executable} -c "import {package}".'
        )
    raise InputError(
        f"{allows}, which is not installed for {sys.executable}. "
        f"Install it there with pip, or take it out of `allow`."
    )
