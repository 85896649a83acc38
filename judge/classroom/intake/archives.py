"""Lists and reads folders and zips. Nothing is extracted, and no link is followed."""

import contextlib
import functools
import io
import itertools
import os
import re
import stat
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, NamedTuple

from judge.classroom.intake.debris import ENVIRONMENT_MARKS, ENVIRONMENT_NAME, is_debris
from judge.storage.encoding import detect_encoding
from judge.storage.files import describe_size

EMPTY_FOLDER = "is an empty folder"
LEADS_OUTSIDE = "has a path that leads outside its archive, and was not followed"
UTF8_FLAG, ENCRYPTED_FLAG = 0x800, 0x1
DIRECTORY_BYTES_PER_MEMBER = 200
MAX_DEPTH, MAX_PATH_LENGTH = 40, 1000
ZIP_ERRORS = (
    *(zipfile.BadZipFile, zlib.error, struct.error),
    *(OSError, EOFError, ValueError, RuntimeError, OverflowError),
)
Parts = tuple[str, ...]


class Unreadable(Exception):
    """Its text completes a sentence that starts with the file's name."""


class Entry(NamedTuple):
    parts: Parts
    size: int = 0
    read: Callable[[], bytes] = bytes
    is_debris: bool = False
    # Why it must not be read.
    hazard: str | None = None

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    @property
    def is_zip(self) -> bool:
        return self.parts[-1].lower().endswith(".zip") and not self.is_debris and not self.hazard


def folder_entries(root: Path, most: int, skipped: Path) -> list[Entry]:
    entries: list[Entry] = []
    waiting: list[tuple[Path, Parts]] = [(root.resolve(), ())]
    while waiting:
        folder, parts = waiting.pop()
        try:
            children = sorted(folder.iterdir())
        except OSError as error:
            if not parts:
                raise Unreadable(f"cannot be read: {error.strerror}") from None
            entries.append(Entry(parts, hazard=f"cannot be read: {error.strerror}"))
            continue
        in_environment = folder.name == ENVIRONMENT_NAME or any(
            path.name in ENVIRONMENT_MARKS for path in children
        )
        for path in children:
            inner = (*parts, _clean_name(os.fsencode(path.name), "cp1252"))
            if is_debris(inner[-1], in_environment):
                entries.append(Entry(inner, is_debris=True))
            elif entry := _file_entry(path, inner):
                entries.append(entry)
            elif path != skipped:
                waiting.append((path, inner))
        if parts and not children:
            entries.append(Entry(parts, hazard=EMPTY_FOLDER))
        if len(entries) + len(waiting) > most:
            raise Unreadable(f"holds over {most:,} files")
    return sorted(entries, key=lambda entry: entry.parts)


def _file_entry(path: Path, parts: Parts) -> Entry | None:
    """None for a folder that is to be walked."""
    try:
        status = path.lstat()
    except OSError as error:
        return Entry(parts, hazard=f"cannot be read: {error.strerror}")
    if stat.S_ISDIR(status.st_mode):
        return None
    if not stat.S_ISREG(status.st_mode):
        return Entry(parts, hazard="is a link or a special file, and was not followed")
    return Entry(parts, status.st_size, functools.partial(_read_file, path))


def _read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from None


def zip_entries(file: BinaryIO, prefix: Parts, most: int) -> list[Entry]:
    guarded = _ShortReads(file, most)
    try:
        archive = zipfile.ZipFile(guarded)
    except ZIP_ERRORS:
        raise Unreadable("is not a zip archive, or is damaged") from None
    guarded.longest = None
    named = [(_member_name(member), member) for member in archive.infolist()]
    paths = [_parts(name) for name, _ in named]
    in_order = itertools.pairwise(sorted(set(paths)))
    with_content = {parts for parts, after in in_order if after[: len(parts)] == parts}
    environments = {
        parts[: parts.index(mark)] for parts in paths for mark in ENVIRONMENT_MARKS if mark in parts
    }
    debris: dict[Parts, Entry] = {}
    entries = []
    for (name, member), parts in zip(named, paths, strict=True):
        if root := _debris_root(parts, environments):
            debris[root] = Entry((*prefix, *root), is_debris=True)
        elif not name.endswith("/"):
            read = functools.partial(_read_member, archive, member)
            path = (*prefix, *(parts or ["?"]))
            entries.append(Entry(path, member.file_size, read, hazard=_hazard(name, member)))
        elif parts and parts not in with_content:
            hazard = LEADS_OUTSIDE if _leads_outside(name) else EMPTY_FOLDER
            entries.append(Entry((*prefix, *parts), hazard=hazard))
        if len(entries) + len(debris) > most:
            raise Unreadable(f"holds over {most:,} files")
    return sorted([*entries, *debris.values()], key=lambda entry: entry.parts)


def inner_entries(archive: Entry, most_bytes: int, most_files: int) -> list[Entry]:
    if archive.size > most_bytes:
        raise Unreadable(f"is larger than {describe_size(most_bytes)}")
    return zip_entries(io.BytesIO(archive.read()), archive.parts, most_files)


def _parts(name: str) -> Parts:
    parts = tuple(part for part in name[:MAX_PATH_LENGTH].split("/") if part not in ("", "."))
    return parts[:MAX_DEPTH]


def _debris_root(parts: Parts, environments: set[Parts]) -> Parts:
    """The outermost file or folder of debris on this path, so that a folder is listed once."""
    if ".." not in parts:
        for end, name in enumerate(parts):
            folder = parts[:end]
            if is_debris(name, folder in environments or folder[-1:] == (ENVIRONMENT_NAME,)):
                return parts[: end + 1]
    return ()


def _leads_outside(name: str) -> bool:
    return ".." in name.split("/") or bool(re.match(r"([A-Za-z]:)?/", name))


def _hazard(name: str, member: zipfile.ZipInfo) -> str | None:
    if _leads_outside(name):
        return LEADS_OUTSIDE
    if len(name) > MAX_PATH_LENGTH or name.count("/") >= MAX_DEPTH:
        return f"has a path of over {MAX_DEPTH} parts or {MAX_PATH_LENGTH:,} characters"
    if stat.S_IFMT(member.external_attr >> 16) not in (0, stat.S_IFREG):
        return "is a link or a special file, and was not followed"
    if member.flag_bits & ENCRYPTED_FLAG:
        return "is encrypted"
    # zipfile cannot bound what the other methods expand to.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is compressed by a method other than deflate"
    return None


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    try:
        with archive.open(member) as file:
            # With a size, no more is inflated than was declared.
            return file.read(member.file_size + 1)
    except ZIP_ERRORS:
        raise Unreadable("is damaged") from None


def _member_name(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & UTF8_FLAG:
        # Many tools write UTF-8 without saying so.
        with contextlib.suppress(UnicodeEncodeError):
            name = _clean_name(name.encode("cp437"), "cp437")
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _clean_name(name: bytes, code_page: str) -> str:
    return unicodedata.normalize("NFC", name.decode(detect_encoding(name, code_page), "replace"))


class _ShortReads:
    """zipfile reads its whole directory at once, so one that is too long is refused unparsed."""

    def __init__(self, file: BinaryIO, most_files: int) -> None:
        self._file, self._most_files = file, most_files
        self.longest: int | None = most_files * DIRECTORY_BYTES_PER_MEMBER
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable

    def read(self, size: int = -1, /) -> bytes:
        if self.longest is not None and size > self.longest:
            raise Unreadable(f"holds over {self._most_files:,} files")
        return self._file.read(size)
