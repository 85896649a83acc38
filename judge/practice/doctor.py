"""Checks that the judge works on this machine, by using it."""

import contextlib
import os
import platform
from collections.abc import Callable

from msgspec import Struct

from judge.errors import JudgeError
from judge.sandbox.backend import Slot
from judge.sandbox.program import Entry, Limits, Program, compile_source
from judge.sandbox.replies import Returned
from judge.sandbox.sandbox import INSTALL_WASM, LAYERS, Sandbox, has_wasm_packages
from judge.sandbox.slots import Slots
from judge.version import VERSION

# Harmless where it succeeds.
PROBE = """
import os

def can_open_a_file():
    try:
        open(os.devnull).close()
    except OSError:
        return False
    return True
"""


class Checkup(Struct, frozen=True, kw_only=True):
    format: int = 1
    ok: bool
    version: str
    python: str
    platform: str
    cores: int
    backend: str
    layers: tuple[str, ...]
    layers_off: tuple[str, ...]
    kernel_features: tuple[str, ...]
    time_scale: float | None
    cache: str
    notes: tuple[str, ...]
    # The back end of `grade` and `--policy off`. None if they need --allow-weak-sandbox.
    grading_backend: str | None = None


def check_up(sandbox: Sandbox, progress: Callable[[str], None] | None = None) -> Checkup:
    notes = [] if sandbox.confines else [f"The kernel layer is off: {sandbox.weakness}."]
    scale = _tried(sandbox, notes)
    grading_backend = sandbox.backend.name if scale and sandbox.confines else None
    if not sandbox.confines and _can_grade_in_wasm(sandbox, notes, progress):
        grading_backend = "wasm"
    # WebAssembly needs no calibration, so nothing may have been cached yet.
    with contextlib.suppress(OSError):
        sandbox.cache.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not os.access(sandbox.cache.folder, os.W_OK):
        notes.append("The cache cannot be written, which costs time. Set JUDGE_HOME to a folder.")
    layers = sandbox.layers(policy=True) if scale else ()
    return Checkup(
        ok=scale is not None,
        version=VERSION,
        python=platform.python_version(),
        platform=f"{platform.system()} {platform.release()} {platform.machine()}",
        cores=sandbox.cores,
        backend=sandbox.backend.name,
        layers=layers,
        layers_off=tuple(layer for layer in LAYERS if layer not in layers),
        kernel_features=sandbox.backend.kernel_features if scale else (),
        time_scale=scale,
        cache=str(sandbox.cache.folder),
        notes=tuple(notes),
        grading_backend=grading_backend,
    )


def _tried(sandbox: Sandbox, notes: list[str]) -> float | None:
    """The factor for time limits. If the sandbox does not work, None and a note."""
    try:
        with Slots(sandbox) as slots, slots.borrow() as slot:
            if _can_open_a_file(slot) and sandbox.confines:
                raise JudgeError("A confined child opened a file. Do not judge others' code.")
            return sandbox.time_scale(slot)
    except JudgeError as error:
        notes.append(str(error))
        return None


def _can_grade_in_wasm(
    sandbox: Sandbox, notes: list[str], progress: Callable[[str], None] | None
) -> bool:
    if not has_wasm_packages():
        notes.append(f"`grade` and `--policy off` can use WebAssembly instead: {INSTALL_WASM}.")
        return False
    with Sandbox(sandbox.cache, confine=True, progress=progress) as confined:
        return confined.is_wasm and _tried(confined, notes) is not None


def _can_open_a_file(slot: Slot) -> bool:
    program = compile_source(slot, PROBE, Entry(("can_open_a_file",)), policy=False)
    if isinstance(program, Program):
        match program.call(slot, [b"[]"], Limits(5, 64)).replies:
            case [Returned(value=opened)]:
                return bytes(opened) != b"false"
    raise JudgeError("The sandbox could not run the judge's own test program.")
