"""A cache on disk that is safe to share, damage or write-protect: at worst it misses."""

import contextlib
import functools
import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from judge.storage.files import write_atomically
from judge.storage.home import cache_folder
from judge.version import VERSION

Value = TypeVar("Value")

FORMAT = 1
MAX_BYTES = 512 << 20
# Entries up to this size are not worth a look at the whole folder.
SMALL_BYTES = 16 << 10
SEAL_BYTES = hashlib.sha256().digest_size


def digest(*parts: str | bytes) -> str:
    combined = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        combined.update(len(data).to_bytes(8, "big"))
        combined.update(data)
    return combined.hexdigest()


class Cache:
    def __init__(self, folder: Path | None = None) -> None:
        self._given_folder = folder
        # For small values that are asked for again and again, by their keys.
        self.in_memory: dict[str, object] = {}

    @functools.cached_property
    def folder(self) -> Path:
        """Found on first use, so that the fork server can be started before that."""
        return (self._given_folder or cache_folder()) / f"v{FORMAT}"

    def load(self, key: str, decode: Callable[[bytes], Value]) -> Value | None:
        """An entry that cannot be read or decoded, for whatever reason, is a miss."""
        with contextlib.suppress(Exception), self._path(key).open("rb") as file:
            seal, data = file.read(SEAL_BYTES), file.read()
            if seal == _seal(key, data):
                return decode(data)
        return None

    def put(self, key: str, data: bytes) -> None:
        with contextlib.suppress(OSError):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(self._path(key), _seal(key, data) + data)
            if len(data) > SMALL_BYTES:
                self._drop_oldest()

    def _path(self, key: str) -> Path:
        return self.folder / digest(VERSION, key)

    def _drop_oldest(self) -> None:
        with os.scandir(self.folder) as listing:
            entries = [(entry.stat(), entry.path) for entry in listing]
        kept = 0
        for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
            kept += status.st_size
            if kept > MAX_BYTES:
                os.unlink(path)


def _seal(key: str, data: bytes) -> bytes:
    return bytes.fromhex(digest(key, data))
