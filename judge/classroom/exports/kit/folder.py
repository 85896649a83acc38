"""Puts a kit's files into its folder, and never loses one of the user's."""

import contextlib
import os
import tempfile
from pathlib import Path

import msgspec

from judge.errors import InputError
from judge.problem.kit import FORMAT, MANIFEST, is_kit
from judge.storage.encoding import decode_text
from judge.storage.files import new_folder, read_limited, remedy

MAX_MANIFEST_BYTES = 1 << 20
MAX_NAMED = 3


class Manifest(msgspec.Struct, frozen=True):
    format: int
    files: tuple[str, ...]


def require_replaceable(out: Path, force: bool) -> None:
    if not os.path.lexists(out):
        return
    if not out.is_dir():
        raise InputError(f"{out} is not a folder, and was left alone. Give another --out.")
    if not _files_in(out):
        return
    if not is_kit(out):
        raise InputError(
            f"{out} holds other files, and was left alone. Give a new folder as --out."
        )
    if not force:
        raise InputError(f"{out} already exists and was left alone. Add --force, or another --out.")
    _earlier_files(out)


def write_folder(out: Path, files: dict[str, bytes]) -> list[str]:
    """All is written before any of an earlier kit is replaced. Gives warnings."""
    present = _files_in(out)
    earlier = present & _earlier_files(out) if present else set()
    manifest = msgspec.json.encode(Manifest(FORMAT, tuple(sorted(files))))
    files = {MANIFEST: msgspec.json.format(manifest) + b"\n", **files}
    with new_folder(out):
        try:
            _replace(out, files, earlier - files.keys())
        except OSError as error:
            raise InputError(
                f"{out} cannot be written: {error.strerror}. {remedy(error)}."
            ) from None
    others = sorted(name for name in present - earlier - files.keys() if name[0] != ".")
    if not others:
        return []
    named = ", ".join(others[:MAX_NAMED]) + " and more" * (len(others) > MAX_NAMED)
    return [f"{out} also holds {named}, which is no part of the kit. Look before you hand it out."]


def _replace(out: Path, files: dict[str, bytes], stale: set[str]) -> None:
    with tempfile.TemporaryDirectory(prefix=".", dir=out) as scratch:
        for number, data in enumerate(files.values()):
            Path(scratch, str(number)).write_bytes(data)
        for name in stale:
            (out / name).unlink()
            with contextlib.suppress(OSError):
                os.removedirs((out / name).parent)
        for number, name in enumerate(files):
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, str(number)).replace(out / name)


def _files_in(folder: Path) -> set[str]:
    return {
        Path(parent, name).relative_to(folder).as_posix()
        for parent, _, names in os.walk(folder)
        for name in names
    }


def _earlier_files(out: Path) -> set[str]:
    path = out / MANIFEST
    text = decode_text(read_limited(path, MAX_MANIFEST_BYTES, "kit's list of files"))
    with contextlib.suppress(msgspec.DecodeError):
        manifest = msgspec.json.decode(text, type=Manifest)
        if manifest.format == FORMAT:
            return set(manifest.files)
    raise InputError(
        f"{path} is damaged or from a later release, so {out} was left alone. "
        "Give a new folder as --out."
    )
