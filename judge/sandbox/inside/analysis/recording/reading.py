"""Reads objects without running any code of the solution's: no property, `__repr__` or `__hash__`.

Hence the slots of the builtin classes, `issubclass` for `isinstance`, and tables keyed by `id`.
"""

import array
import itertools
import types
from collections import OrderedDict, deque
from collections.abc import Iterable
from typing import Any, NamedTuple

from sortedcontainers import SortedDict, SortedList, SortedSet

from judge.calling import nodes
from judge.sandbox.inside.protocol import SOLUTION_MODULE

SEQUENCES: tuple[tuple[Any, str], ...] = (
    *((list, "list"), (tuple, "tuple"), (deque, "deque"), (set, "set"), (frozenset, "set")),
    *((bytearray, "list"), (array.array, "list")),
)
DESCRIPTORS = (types.GetSetDescriptorType, types.MemberDescriptorType)
NOT_DATA = (
    *(type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType),
    *(property, staticmethod, classmethod, *DESCRIPTORS),
)
_bases_of = vars(type)["__mro__"].__get__
_members_of = vars(type)["__dict__"].__get__
_name_of = vars(type)["__name__"].__get__


class Contents(NamedTuple):
    kind: str
    items: Iterable[Any]
    length: int
    # A dict's, or the names of an object's attributes.
    keys: Iterable[Any] = ()


def type_name(value: object) -> str:
    return str.__str__(_name_of(type(value)))


def is_data(value: object) -> bool:
    """Not a function, class or module, nor something that stands for one."""
    kind = type(value)
    is_wrapper = _module_of(kind) in ("functools", "typing")
    return not (is_wrapper or issubclass(kind, NOT_DATA))


def contents_of(value: Any) -> Contents | None:
    """None for what is not looked into, which is any library's object that is no container."""
    kind = type(value)
    if issubclass(kind, dict):
        return _dict_contents(value)
    for base, name in SEQUENCES:
        if issubclass(kind, base):
            return Contents(name, base.__iter__(value), base.__len__(value))
    if _is_own(kind):
        found = _attributes(value)
        return Contents("object", found.values(), len(found), found.keys())
    if _inherits(kind, SortedList):
        parts = _attributes(value).get("_lists")
        if type(parts) is list and all(type(part) is list for part in parts):
            return Contents("list", itertools.chain.from_iterable(parts), sum(map(len, parts)))
    if _inherits(kind, SortedSet) or _module_of(kind) == "queue":
        found = _attributes(value)
        inner = found.get("_list", found.get("queue"))
        return None if inner is value else contents_of(inner)
    return None


def _dict_contents(value: Any) -> Contents:
    keys, items, kind = dict.keys(value), dict.values(value), type(value)
    order: Iterable[Any] | None = None
    if _inherits(kind, SortedDict):
        order = (contents_of(_attributes(value).get("_list")) or Contents("", (), 0)).items
    elif issubclass(kind, OrderedDict):
        order = OrderedDict.__iter__(value)
    # Going through either in its own order hashes each key.
    if order is not None and all(map(_has_builtin_hash, keys)):
        ordered = [key for key in order if _has_builtin_hash(key) and key in keys]
        found = [dict.__getitem__(value, key) for key in ordered]
        return Contents("dict", found, len(ordered), ordered)
    return Contents("dict", items, dict.__len__(value), keys)


def _has_builtin_hash(key: object) -> bool:
    parts = key if type(key) is tuple else (key,)
    return all(type(each) is int or type(each) is str or each is None for each in parts)


def _attributes(value: object) -> dict[str, Any]:
    """Its own, then the values that it shares through its class."""
    own: dict[str, Any] = {}
    shared: dict[str, Any] = {}
    for base in _bases_of(type(value))[:-1]:
        for name, member in _members_of(base).items():
            if type(name) is not str or (name.startswith("__") and name != "__dict__"):
                continue
            if not issubclass(type(member), DESCRIPTORS):
                if not name.startswith("_") and _is_own(base) and is_data(member):
                    shared.setdefault(name, member)
                continue
            try:
                found = member.__get__(value)
            except (AttributeError, TypeError):
                continue  # A slot that is not set yet.
            if name != "__dict__":
                own[name] = found
            elif type(found) is dict:
                own.update((key, item) for key, item in found.items() if type(key) is str)
    pairs = own.items(), (each for each in shared.items() if each[0] not in own)
    return {name: item for name, item in itertools.chain(*pairs) if not _is_function(item)}


def _is_function(value: object) -> bool:
    return type(value) is types.FunctionType or type(value) is types.MethodType


def _is_own(kind: type) -> bool:
    module = _module_of(kind)
    is_solutions = module.partition(".")[0] in (SOLUTION_MODULE, "__main__")
    return is_solutions or module == nodes.__name__ or kind is types.SimpleNamespace


def _inherits(kind: type, base: type) -> bool:
    """`issubclass` would ask an abstract base class, which hashes the class and keeps it."""
    return any(each is base for each in _bases_of(kind))


def _module_of(kind: type) -> str:
    module = _members_of(kind).get("__module__")
    return module if type(module) is str else ""
