"""What the guest is built from, and where it is kept."""

import importlib.metadata
import importlib.util
import zlib
from collections.abc import Iterator
from pathlib import Path

from judge.storage.cache import digest

PACKAGE = Path(__file__).parents[2]
GUEST = "judge/sandbox/inside/guest"
OWN_PARTS = ("calling", "sandbox/inside")
LIBRARIES = ("RestrictedPython", "sortedcontainers")
SOURCE_SUFFIXES = (".py", ".wit", ".wat")
# As in pyproject.toml. Another release of either would count fuel differently.
REQUIREMENTS = ("componentize-py==0.25.1", "wasmtime==51.*")
NAME_LENGTH = 24


def sources() -> dict[str, bytes]:
    """By their paths in the guest. They hold no problem, and nothing of this machine."""
    folders = {f"judge/{part}": PACKAGE / part for part in OWN_PARTS}
    for name in LIBRARIES:
        found = importlib.util.find_spec(name)
        assert found and found.origin
        folders[name] = Path(found.origin).parent
    files = {"judge/__init__.py": b"", "judge/sandbox/__init__.py": b""}
    for name, folder in folders.items():
        for path in folder.rglob("*"):
            if path.suffix in SOURCE_SUFFIXES:
                text = path.read_bytes().replace(b"\r\n", b"\n")
                files[f"{name}/{path.relative_to(folder).as_posix()}"] = text
    return dict(sorted(files.items()))


def key_of(files: dict[str, bytes]) -> str:
    recipe = Path(__file__).with_name("builder.py").read_bytes()
    tools = map(importlib.metadata.version, ("componentize-py", "wasmtime"))
    parts = (part for item in files.items() for part in item)
    return digest(recipe, *tools, *parts)[:NAME_LENGTH]


def compiled_name(key: str, engine_signature: bytes) -> str:
    return digest(key, engine_signature)[:NAME_LENGTH] + ".compiled"


def sealed_path(folder: Path, name: str, data: bytes | bytearray) -> Path:
    """The checksum is in the name, since wasmtime maps the file as it is."""
    return folder / f"{name}.{zlib.crc32(data):08x}"


def intact_file(folder: Path, name: str) -> Path | None:
    """wasmtime would run a damaged file's machine code."""
    return next(_intact_files(folder, name), None)


def _intact_files(folder: Path, name: str) -> Iterator[Path]:
    for path in folder.glob(f"{name}.*"):
        try:
            if path == sealed_path(folder, name, path.read_bytes()):
                yield path
        except OSError:
            continue
