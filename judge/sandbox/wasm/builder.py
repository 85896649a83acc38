"""Finds the compiled guest, or else builds it. Each line that it prints is a step."""

import contextlib
import os
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

import wasmtime
from wasmtime.component import Component

from judge.errors import InputError, JudgeError
from judge.sandbox.wasm import guest_files, settings
from judge.sandbox.wasm.steps import BUILDING, COMPILING, WAITING
from judge.storage.files import write_atomically

ENTRY = "judge.sandbox.inside.guest.snapshot"
LOCK_POLL_SECONDS = 0.25
# A component and its machine code, for each of three releases or kinds of processor.
KEPT_FILES = 6
MAX_CAUSE = 2000


def compiled_guest(engine: wasmtime.Engine, folder: Path) -> Path:
    files = guest_files.sources()
    key = guest_files.key_of(files)
    name = guest_files.compiled_name(key, settings.signature_of(engine))
    if found := guest_files.intact_file(folder, name):
        return found
    with _turn_to_build(folder):
        if found := guest_files.intact_file(folder, name):
            return found
        component = guest_files.intact_file(folder, f"{key}.component")
        if not component:
            print(BUILDING, flush=True)
            component = _keep(folder, f"{key}.component", _component(files, folder / "scratch"))
        print(COMPILING, flush=True)
        return _keep(folder, name, Component.from_file(engine, component).serialize())


@contextlib.contextmanager
def _turn_to_build(folder: Path) -> Iterator[None]:
    from judge.storage.database import hold_lock

    with contextlib.ExitStack() as stack:
        while True:
            try:
                stack.enter_context(hold_lock(folder / ".lock", WAITING))
                break
            except InputError as error:
                if str(error) != WAITING:
                    raise
            print(WAITING, flush=True)
            time.sleep(LOCK_POLL_SECONDS)
        yield


def _component(files: dict[str, bytes], scratch: Path) -> bytes:
    """Python starts in the guest, imports the entry, and is saved as it then is."""
    import componentize_py

    # A build that was killed leaves it.
    shutil.rmtree(scratch, ignore_errors=True)
    root, output = scratch / "root", scratch / "guest.wasm"
    try:
        for name, data in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(data)
        native = wasmtime.wat2wasm(files[f"{guest_files.GUEST}/native.wat"])
        (root / "_native.abi3.so").write_bytes(native)
        # The builder unpacks Python to a temporary folder.
        os.environ.update(dict.fromkeys(("TMPDIR", "TMP"), str(scratch)))
        # Its command would also show the guest this machine's site-packages.
        componentize_py.componentize(
            wit_path=[root / guest_files.GUEST / "world.wit"],
            worlds=["guest"],
            features=[],
            all_features=False,
            world_module=None,
            python_path=[str(root)],
            module_worlds=[],
            app_name=ENTRY,
            output_path=output,
            stub_wasi=False,
            import_interface_names=[],
            export_interface_names=[],
            full_names=False,
            intersect_world=None,
        )
        return output.read_bytes()
    except AssertionError as error:
        # That is how componentize-py reports any failure.
        raise JudgeError(str(error).partition("Stack backtrace")[0][:MAX_CAUSE]) from None
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _keep(folder: Path, name: str, data: bytes | bytearray) -> Path:
    path = guest_files.sealed_path(folder, name, data)
    write_atomically(path, bytes(data))
    newest_first = sorted(folder.glob("*.comp*"), key=lambda each: -each.stat().st_mtime)
    for old in [*newest_first[KEPT_FILES:], *folder.glob(".*.tmp")]:
        # Windows keeps a file that is in use.
        with contextlib.suppress(OSError):
            old.unlink()
    return path
