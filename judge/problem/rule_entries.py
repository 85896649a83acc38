"""Checks that each entry of `forbid` and `allow` names something, as a typo would ban nothing."""

import builtins
import contextlib
import functools
import importlib
import keyword
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from importlib.util import find_spec
from types import ModuleType

from judge.calling.modules import ALLOWED_MODULES
from judge.errors import did_you_mean

ENTRY = re.compile(r"\.?[^\W\d]\w*|[^\W\d]\w*(\.[^\W\d]\w*)+")
# Refused in any case unless they are allowed, so they need not be installed to be banned.
WELL_KNOWN_PACKAGES = ("more_itertools", "networkx", "numpy", "pandas", "scipy", "sympy")
# So that a file means the same on every supported Python.
NEWER_NAMES = (
    *("itertools.batched", "math.sumprod", "math.fma", "copy.replace", "statistics.kde"),
    *(f"heapq.{name}_max" for name in ("heapify", "heappush", "heappop", "heapreplace")),
    "heapq.heappushpop_max",
)
# Plain Python gets these from `site`, and a solution from the judge.
ALSO_BUILTIN = ("exit", "quit")
# The key, the position in its list, and the cause.
Fault = tuple[str, int, str]


def first_fault(
    forbid: Sequence[str],
    allow: Sequence[str],
    packages: Iterable[str],
    may_be_missing: Sequence[str] = (),
) -> Fault | None:
    """`packages` are all that are allowed where these lists hold."""
    for at, entry in enumerate(allow):
        if cause := _fault_in_allowed(entry, forbid, may_be_missing):
            return "allow", at, cause
    names = _Names(tuple(packages))
    for at, entry in enumerate(forbid):
        if cause := _fault_in_form(entry) or names.fault_in(entry):
            return "forbid", at, cause
    return None


def _fault_in_allowed(
    entry: str, forbid: Sequence[str], may_be_missing: Sequence[str]
) -> str | None:
    if entry in forbid:
        return f"`{entry}` is under both `forbid` and `allow`. Keep one."
    if entry in ALLOWED_MODULES:
        return None
    package = entry.partition(".")[0]
    if not package.isidentifier() or keyword.iskeyword(package):
        return f"`{entry[:80]}` is not a module. Give `allow` the name that follows `import`."
    if package != entry:
        return f"`allow` takes whole packages. Write `{package}`, and ban parts with `forbid`."
    if entry in sys.stdlib_module_names or entry in may_be_missing or find_spec(entry):
        return None
    if hasattr(builtins, entry):
        return f"`{entry}` is a builtin, and `allow` takes modules. Remove it."
    from importlib.metadata import packages_distributions

    known = {*packages_distributions(), *WELL_KNOWN_PACKAGES, *ALLOWED_MODULES}
    hint = "" if entry in known else did_you_mean(entry.lower(), sorted(known))
    return f"`{entry}` is not installed for {sys.executable}.{hint or ' Install it with pip.'}"


def _fault_in_form(entry: str) -> str | None:
    if not ENTRY.fullmatch(entry):
        if ENTRY.fullmatch(plain := entry.removesuffix("()").removeprefix("import ")):
            return f"`{entry}` is not a name. Write `{plain}`."
        return (
            f"`{entry[:80]}` is not a name. Give one for each entry, as in [heapq, sorted, .sort]."
        )
    if keyword.iskeyword(entry) or "__" in entry:
        return f"`{entry}` is part of the language, and `forbid` takes only names. Remove it."
    if entry == "builtins":
        return "No solution can do without `builtins`. Name each one to ban."
    return None


class _Names:
    """All that a solution could use."""

    def __init__(self, packages: tuple[str, ...]) -> None:
        self._packages = packages
        self._modules = {
            *sys.stdlib_module_names,
            *ALLOWED_MODULES,
            *WELL_KNOWN_PACKAGES,
            *packages,
        }

    def fault_in(self, entry: str) -> str | None:
        if entry in self._modules or entry in self._standard or entry in self._of_packages:
            return None
        package = entry.partition(".")[0]
        missing = [each for each in self._packages if not _imported(each)]
        # That one is missing is told when there is something to judge.
        if package in missing or (missing and package not in self._modules):
            return None
        if package in self._packages and _resolves(entry):
            return None
        if package in self._modules - ALLOWED_MODULES - {"builtins", *self._packages}:
            return f"`{package}` is not allowed, so none of it can be used. Write only `{package}`."
        known = (*self._standard, *self._of_packages, *ALLOWED_MODULES, *self._packages)
        # By its measure alone, `srot` is nearer to `sqrt` than to `sort`.
        swapped = [each for each in known if sorted(each) == sorted(entry)]
        step = did_you_mean(entry, swapped) or did_you_mean(entry, known) or " Remove it."
        return (
            f"`{entry}` is no module, builtin, function or method that a solution could use.{step}"
        )

    @functools.cached_property
    def _standard(self) -> set[str]:
        newer = (name for each in NEWER_NAMES for name in (each, each.rpartition(".")[2]))
        return {*_entries_of(["builtins", *ALLOWED_MODULES]), *newer, *ALSO_BUILTIN}

    @functools.cached_property
    def _of_packages(self) -> set[str]:
        return set(_entries_of(self._packages))


def _entries_of(modules: Iterable[str]) -> Iterator[str]:
    """Every way to write each of their members, and each method of their classes."""
    for module in filter(None, map(_imported, modules)):
        for name in _public(getattr(module, "__all__", None) or vars(module)):
            yield from (name, f"{module.__name__}.{name}")
            if isinstance(kind := vars(module).get(name), type):
                for method in _public(dir(kind)):
                    if callable(getattr(kind, method, None)):
                        owners = "", name, f"{module.__name__}.{name}"
                        yield from (method, *(f"{owner}.{method}" for owner in owners))


def _public(names: Iterable[str]) -> Iterator[str]:
    return (each for each in names if not each.startswith("_"))


def _resolves(entry: str) -> bool:
    """Such as `numpy.linalg.inv`, whose module may not be loaded yet."""
    from pkgutil import resolve_name

    with contextlib.suppress(Exception):
        resolve_name(entry)
        return True
    return False


def _imported(name: str) -> ModuleType | None:
    with contextlib.suppress(Exception):
        return importlib.import_module(name)
    return None
