"""Reading and writing whole files safely."""

import contextlib
import errno
import itertools
import os
import stat
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from judge.errors import InputError

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
REPLACE_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.5)


def read_limited(path: Path, limit: int, kind: str) -> bytes:
    """The bytes of a user's file, which may be a pipe, refused if there are over `limit`."""
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise InputError(f"{path} is a folder. Give the path of a {kind}.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError(f"{path} does not exist. Check the path of the {kind}.") from None
    except OSError as error:
        raise InputError(
            f"{path} cannot be read: {error.strerror}. Check its path and permissions."
        ) from None
    if len(data) > limit:
        raise InputError(
            f"{path} is larger than {describe_size(limit)}, the limit for a {kind}. "
            "Check that it is the right file, or make it smaller."
        )
    return data


def describe_size(size: int) -> str:
    return f"{size >> 20} MiB" if size >= 1 << 20 else f"{size >> 10} KiB"


def write_atomically(path: Path, data: bytes, mode: int | None = None) -> None:
    """Readers see the old content or the new, even if the writer is killed."""
    scratch = path.with_name(f".{path.name}.{os.urandom(6).hex()}.tmp")
    try:
        scratch.write_bytes(data)
        if mode is not None:
            scratch.chmod(mode)
        _replace(scratch, path)
    finally:
        _quietly_remove(scratch)


def _replace(new: Path, old: Path) -> None:
    """Windows refuses while either file is open, as in an editor's reload or a virus scan."""
    for pause in REPLACE_PAUSES if sys.platform == "win32" else ():
        with contextlib.suppress(PermissionError):
            new.replace(old)
            return
        time.sleep(pause)
    new.replace(old)


def create_new(path: Path, text: str) -> None:
    """Write a file for the user, who must not lose one that is already there, or get half a one."""
    try:
        with contextlib.ExitStack() as undo:
            with path.open("x", encoding="utf-8") as file:
                undo.callback(_quietly_remove, path)
                file.write(text)
            undo.pop_all()
    except FileExistsError:
        raise InputError(f"{path} already exists and was left alone. Give another name.") from None
    except OSError as error:
        raise _unwritable(path, error) from None


def create_all(texts: dict[Path, str]) -> None:
    """Write new files and their folders: all of them, or none."""
    with contextlib.ExitStack() as folders, contextlib.ExitStack() as undo:
        for path, text in texts.items():
            folders.enter_context(new_folder(path.parent))
            create_new(path, text)
            undo.callback(_quietly_remove, path)
        undo.pop_all()


def overwrite(path: Path, data: bytes, can_move: bool = True) -> None:
    """Write a file for the user, who keeps the old one if the new one does not fit."""
    try:
        target = Path(os.path.realpath(path))
        if not path.exists():
            write_atomically(target, data)
        elif path.is_file() and all(os.access(each, os.W_OK) for each in (target, target.parent)):
            write_atomically(target, data, stat.S_IMODE(target.stat().st_mode))
        else:
            # A pipe, a device or a protected file is not ours to swap for another.
            path.write_bytes(data)
    except OSError as error:
        if can_move:
            raise _unwritable(path, error) from None
        raise InputError(f"{path} cannot be written: {error.strerror}. {remedy(error)}.") from None


@contextlib.contextmanager
def new_folder(path: Path) -> Iterator[None]:
    """Makes it and its parents if need be, and removes those again if the block fails."""
    missing = itertools.takewhile(lambda each: not os.path.lexists(each), [path, *path.parents])
    with contextlib.ExitStack() as undo:
        for folder in reversed(list(missing)):
            undo.callback(_quietly_remove, folder)
        try:
            path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise _unwritable(path, error, "made") from None
        yield
        undo.pop_all()


def remedy(error: OSError) -> str:
    """The next step, where the file can go nowhere else."""
    if error.errno in NO_ROOM:
        return "Make room on its disk"
    if isinstance(error, PermissionError):
        # Windows says the same of a file that is open.
        return "Check its permissions, and close any program that has it open"
    if error.errno == errno.EROFS:
        return "Make its disk writable"
    return "Check its path and its disk"


def _unwritable(path: Path, error: OSError, verb: str = "written") -> InputError:
    advice = "Make room on its disk, or choose" if error.errno in NO_ROOM else "Choose"
    return InputError(f"{path} cannot be {verb}: {error.strerror}. {advice} another place.")


def _quietly_remove(path: Path) -> None:
    """A file, or a folder that is empty."""
    with contextlib.suppress(OSError):
        (path.rmdir if path.is_dir() else path.unlink)()
