"""Finding problems in a folder with `problems/` and `reference/`."""

import contextlib
import copy
import functools
import os
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec.structs import asdict, replace

from judge.errors import InputError, did_you_mean
from judge.problem.broken_spec import BrokenSpec
from judge.problem.catalogue import Catalogue, catalogue_of
from judge.problem.curriculum import FILE_NAME, Curriculum, parse_curriculum
from judge.problem.language_rules import LanguageRules
from judge.problem.listing import listing_of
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
        self.listing = listing_of(self.spec, spec_path.name)
        self._given_rules: tuple[bytes, ...] = ()

    def under(self, rules: LanguageRules) -> "Problem":
        """The same files, with these rules in place of the spec's own."""
        if rules == self.spec.language_rules:
            return self
        ruled = copy.copy(self)
        ruled.spec = replace(self.spec, **asdict(rules))
        for cached in ("revision", "fingerprint"):
            vars(ruled).pop(cached, None)
        # Even the lifting of all rules must tell it from the problem as written.
        ruled._given_rules = (msgspec.json.encode(rules),)
        return ruled

    @functools.cached_property
    def files(self) -> dict[str, bytes]:
        """The spec, the problem's folder and the set's shared files, by their paths in the set."""
        return self._read_files()

    @property
    def lacks_checker(self) -> bool:
        """A kit leaves out one that cannot run without an answer."""
        spec = self.spec
        is_named = spec.kit and spec.comparison.checker
        return bool(is_named) and f"reference/{spec.id}/cases.py" not in self.files

    def is_unchanged(self) -> bool:
        return self.files == self._read_files()

    def _read_files(self) -> dict[str, bytes]:
        """With `os`, since under `--watch` pathlib would take a tenth of each run."""
        shared = os.path.join(self.root, "reference")
        names = set(_files_below(shared, self.spec.id))
        with contextlib.suppress(OSError):
            for name in os.listdir(shared):
                names.add(name)
                if os.path.isfile(os.path.join(shared, name, "__init__.py")):
                    names.update(
                        each for each in _files_below(shared, name) if each.endswith(".py")
                    )
        files = {f"problems/{self.spec_path.name}": self._data}
        for name in sorted(names):
            # An editor's temporary file may be gone by now.
            if os.path.isfile(path := os.path.join(shared, name)):
                with contextlib.suppress(FileNotFoundError), open(path, "rb", buffering=0) as file:
                    files[f"reference/{name}"] = file.readall()
        return files

    @functools.cached_property
    def revision(self) -> str:
        """A hash that any edit changes."""
        return digest(*(part for file in self.files.items() for part in file), *self._given_rules)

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
        self._folder = folder = self.root / "problems"
        self.curriculum_path = self.root / FILE_NAME
        if self.root.suffix.lower() == ".zip" and self.root.is_file():
            raise InputError(f"{self.root} is not a problem set. Unzip it, and give the folder.")
        if not folder.is_dir():
            raise InputError(
                f"{self.root} is not a problem set: it has no problems folder. "
                "Give the folder that holds problems/ and reference/."
            )
        self.spec_paths = [
            folder / name
            for name in sorted(os.listdir(folder))
            if name.lower().endswith(SPEC_SUFFIXES) and not name.startswith(".")
        ]

    def load(self, spec_path: Path) -> Problem:
        if spec_path not in self._loaded:
            self._loaded[spec_path] = Problem(self.root, spec_path, self._cache)
        return self._loaded[spec_path]

    def all(self) -> list[Problem]:
        """In the order of the course. Any broken spec is an error."""
        if self.broken:
            raise self.broken[0].error
        return [self.load(self._folder / each.file_name) for each in self.catalogue.listings]

    @functools.cached_property
    def catalogue(self) -> Catalogue:
        files = [*self.spec_paths, self.curriculum_path]
        key = digest("catalogue", str(self.root), *(p for e in files for p in (e.name, _peek(e))))
        if not (found := self._cache.load(key, msgspec.msgpack.Decoder(Catalogue).decode)):
            found = self._read_catalogue()
            self._cache.put(key, msgspec.msgpack.encode(found))
        return found

    @functools.cached_property
    def broken(self) -> list[BrokenSpec]:
        found = []
        for name in self.catalogue.broken_files:
            try:
                self.load(self._folder / name)
            except InputError as error:
                found.append(BrokenSpec(self._folder / name, error, MAX_SPEC_BYTES))
        return found

    def curriculum(self) -> Curriculum | None:
        path = self.curriculum_path
        if not path.exists():
            return None
        return parse_curriculum(path, read_limited(path, MAX_SPEC_BYTES, "curriculum"))

    def get(self, name: str) -> Problem:
        """By id, alias or number."""
        return self.load(self.path_of(name))

    def path_of(self, name: str) -> Path:
        wanted = name.strip().lower().replace("_", "-")
        known = {path.stem: path.name for path in self.spec_paths}
        if wanted not in known:
            # A broken spec is reported when it is the one that is wanted.
            listings = [*(each.listing for each in self.broken), *self.catalogue.listings]
            known |= {alias: each.file_name for each in listings for alias in each.aliases}
            numbers = {str(each.number): each.file_name for each in listings if each.number}
            if wanted not in known and (number := wanted.lstrip("#0")) in numbers:
                return self._folder / numbers[number]
        if wanted in known:
            return self._folder / known[wanted]
        hint = did_you_mean(wanted, known)
        raise InputError(f"There is no problem `{name}`.{hint} `judge list` shows them all.")

    def _read_catalogue(self) -> Catalogue:
        listings, broken = [], []
        for path in self.spec_paths:
            try:
                listings.append(self.load(path).listing)
            except InputError:
                broken.append(path.name)
        try:
            return catalogue_of(listings, broken, self.curriculum())
        except InputError as error:
            return catalogue_of(listings, broken, None, str(error))


def _peek(path: Path) -> bytes:
    """Enough to tell whether a file has changed. Loading it reports any fault."""
    with contextlib.suppress(OSError):
        if os.path.isfile(path) and os.path.getsize(path) <= MAX_SPEC_BYTES:
            with open(path, "rb", buffering=0) as file:
                return file.readall()
    return b""


def _files_below(root: str, folder: str) -> Iterator[str]:
    """By their paths from the root, with forward slashes."""
    for parent, folders, files in os.walk(os.path.join(root, folder)):
        folders[:] = [each for each in folders if each != "__pycache__"]
        prefix = parent[len(root) + 1 :].replace(os.sep, "/")
        yield from (f"{prefix}/{name}" for name in files)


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
