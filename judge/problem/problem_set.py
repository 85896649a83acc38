"""Finding problems in a folder with `problems/` and `reference/`."""

import contextlib
import functools
from pathlib import Path

import msgspec

from judge.errors import InputError, did_you_mean
from judge.problem.broken_spec import BrokenSpec
from judge.problem.spec import Spec
from judge.storage.cache import Cache, digest
from judge.storage.files import read_limited

MAX_SPEC_BYTES = 1 << 20
SPEC_SUFFIXES = (".yaml", ".yml")


class Problem:
    """As its files were when it was first used. After an edit, load it again."""

    def __init__(self, root: Path, spec_path: Path, cache: Cache) -> None:
        self.root, self.spec_path, self._cache = root, spec_path, cache
        self._data = read_limited(spec_path, MAX_SPEC_BYTES, "spec")
        self.spec = _load_spec(spec_path, self._data, cache)
        self.folder = root / "reference" / self.spec.id

    @functools.cached_property
    def files(self) -> dict[str, bytes]:
        """The spec, the problem's folder and the set's shared files, by their paths in the set."""
        return self._read_files()

    def is_unchanged(self) -> bool:
        return self.files == self._read_files()

    def _read_files(self) -> dict[str, bytes]:
        shared = self.root / "reference"
        packages = [found.parent for found in shared.glob("*/__init__.py")]
        paths = {*shared.glob("*"), *self.folder.rglob("*")}
        paths.update(found for package in packages for found in package.rglob("*.py"))
        files = {f"problems/{self.spec_path.name}": self._data}
        for path in sorted(paths):
            # An editor's temporary file may be gone by now.
            with contextlib.suppress(FileNotFoundError):
                if "__pycache__" not in path.parts and path.is_file():
                    files[path.relative_to(self.root).as_posix()] = path.read_bytes()
        return files

    @functools.cached_property
    def revision(self) -> str:
        """A hash that any edit changes."""
        return digest(*(part for file in self.files.items() for part in file))

    @functools.cached_property
    def fingerprint(self) -> str:
        """A hash that only an edit which can change a result changes."""
        key = f"fingerprint {self.revision}"
        if stored := self._cache.load(key, bytes.decode):
            return stored
        from judge.problem.fingerprint import fingerprint_of

        fingerprint = fingerprint_of(self.spec, self.files)
        self._cache.put(key, fingerprint.encode())
        return fingerprint


class ProblemSet:
    def __init__(self, root: Path | None, cache: Cache) -> None:
        self.root = bundled_root() if root is None else root
        self._cache = cache
        self._loaded: dict[Path, Problem] = {}
        folder = self.root / "problems"
        if not folder.is_dir():
            raise InputError(
                f"{self.root} is not a problem set: it has no problems folder. "
                "Give the folder that holds problems/ and reference/."
            )
        self.spec_paths = [
            path
            for path in sorted(folder.iterdir())
            if path.suffix.lower() in SPEC_SUFFIXES and not path.name.startswith(".")
        ]

    def load(self, spec_path: Path) -> Problem:
        if spec_path not in self._loaded:
            self._loaded[spec_path] = Problem(self.root, spec_path, self._cache)
        return self._loaded[spec_path]

    def all(self) -> list[Problem]:
        """In the order of the course. Any broken spec is an error."""
        problems, broken = self.survey()
        if broken:
            raise broken[0].error
        return problems

    def survey(self) -> tuple[list[Problem], list[BrokenSpec]]:
        """The problems that load, in the order of the course, and the specs that do not."""
        problems, broken = [], []
        for path in self.spec_paths:
            try:
                problems.append(self.load(path))
            except InputError as error:
                broken.append(BrokenSpec(path, error, MAX_SPEC_BYTES))
        return sorted(problems, key=lambda each: (each.spec.order, each.spec.id)), broken

    def get(self, name: str) -> Problem:
        """By id or alias."""
        return self.load(self.path_of(name))

    def path_of(self, name: str) -> Path:
        wanted = name.strip().lower().replace("_", "-")
        known = {path.stem: path for path in self.spec_paths}
        if wanted not in known:
            problems, broken = self.survey()
            # A broken spec is reported when it is the one that is wanted.
            known |= {alias: each.path for each in broken for alias in each.aliases}
            known |= {alias: each.spec_path for each in problems for alias in each.spec.aliases}
        if wanted in known:
            return known[wanted]
        hint = did_you_mean(wanted, known)
        raise InputError(f"There is no problem `{name}`.{hint} `judge list` shows them all.")


def bundled_root() -> Path:
    package = Path(__file__).resolve().parent.parent
    installed = package / "bundled"
    return installed if installed.is_dir() else package.parent


def _load_spec(path: Path, data: bytes, cache: Cache) -> Spec:
    """Cached as JSON, because importing PyYAML alone takes longer than judging a small case."""
    key = digest("spec", path.stem, data)
    if isinstance(spec := cache.in_memory.get(key), Spec):
        return spec
    if not (spec := cache.load(key, lambda stored: msgspec.json.decode(stored, type=Spec))):
        from judge.problem.spec_reader import parse_spec

        spec = parse_spec(path, data)
        cache.put(key, msgspec.json.encode(spec))
    cache.in_memory[key] = spec
    return spec
