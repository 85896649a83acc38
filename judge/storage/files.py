"""Reading and writing whole files safely."""

import contextlib
import os
import stat
from pathlib import Path

from judge.errors import InputError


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


def write_atomically(path: Path, data: bytes) -> None:
    """Readers see the old content or the new, even if the writer is killed."""
    scratch = path.with_name(f".{path.name}.{os.urandom(6).hex()}.tmp")
    try:
        scratch.write_bytes(data)
        scratch.replace(path)
    finally:
        with contextlib.suppress(OSError):
            scratch.unlink()


def create_new(path: Path, text: str) -> None:
    """Write a file for the user, who must not lose one that is already there."""
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise InputError(f"{path} already exists and was left alone. Give another name.") from None
    except OSError as error:
        raise InputError(
            f"{path} cannot be written: {error.strerror}. Choose another place."
        ) from None
