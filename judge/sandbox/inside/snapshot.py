"""Brings an interpreter back to how it was before a job, and checks that it is.

It notes every object that a module can reach, and what each refers to. Dicts, lists and classes
are put back. If anything at all then differs, the interpreter is of no further use.
"""

import abc
import decimal
import functools
import gc
import random
import sys
import types
import weakref
from itertools import chain
from operator import attrgetter, is_
from typing import Any

# What these refer to cannot change. A class's ABC data is a cache, but for its registrations.
FIXED = frozenset(
    (
        *(str, bytes, int, float, bool, type(None), types.CodeType, weakref.ref),
        *(types.WrapperDescriptorType, types.MethodDescriptorType, types.MemberDescriptorType),
        *(types.GetSetDescriptorType, type(vars(abc.ABC)["_abc_impl"])),
    )
)
IMMUTABLE = frozenset((tuple, frozenset, types.BuiltinFunctionType))
CACHED_FUNCTION = type(functools.lru_cache(len))
NAMES = attrgetter("__name__", "__qualname__")


class Snapshot:
    def __init__(self) -> None:
        objects = [each for each in _reachable() if type(each) not in IMMUTABLE]
        self._caches = [each.cache_clear for each in objects if _is_cached(each)]
        for clear in self._caches:
            clear()
        self._classes = [each for each in objects if issubclass(type(each), type)]
        abstract: list[Any] = [each for each in self._classes if isinstance(each, abc.ABCMeta)]
        self._caches += [each._abc_caches_clear for each in abstract]
        self._owners = {id(gc.get_referents(vars(each))[0]): each for each in self._classes}
        self._dicts = [each for each in objects if issubclass(type(each), dict)]
        self._others = [each for each in objects if type(each) is not dict]
        self._copies = [(each, each.copy()) for each in objects if type(each) in (dict, list)]
        # Those that have been changed before, as most jobs change the same few.
        self._changed: list[tuple[Any, Any]] = []
        self._modules = set(sys.modules)
        self._random = random.getstate()
        self._references, self._values = self._all_references(), self._other_values()
        # From now on the collector looks only at what a job has made.
        gc.freeze()

    def restore(self) -> bool:
        """Whether all is now as it was."""
        new_modules = (sys.modules[name] for name in sys.modules.keys() - self._modules)
        if any(getattr(module, "__spec__", None) for module in new_modules):
            # An import cannot be undone. A solution's own modules have no spec.
            return False
        if self._changed and self._put_back():
            return True
        self._changed += [pair for pair in self._copies if not _is_same(*pair)]
        return self._put_back()

    def _put_back(self) -> bool:
        for container, copy in self._changed:
            if type(container) is list:
                container[:] = copy
            elif not _is_same(container, copy):
                self._put_back_dict(container, copy)
        for clear in self._caches:
            clear()
        # A solution's finalisers run here, so the check comes after.
        gc.collect()
        random.setstate(self._random)
        now = self._all_references()
        return _is_same(now, self._references) and self._other_values() == self._values

    def _put_back_dict(self, current: dict[Any, Any], copy: dict[Any, Any]) -> None:
        """Key by key, since other code is running on some of these."""
        owner = self._owners.get(id(current))
        for key in current.keys() - copy.keys():
            if owner is None:
                del current[key]
            else:
                type.__delattr__(owner, key)
        for key, value in copy.items():
            if current.get(key, current) is value:
                continue
            if owner is None:
                current[key] = value
            else:
                # Python caches what it finds in a class, and must be told.
                type.__setattr__(owner, key, value)

    def _all_references(self) -> list[object]:
        references = gc.get_referents(*self._others)
        references += chain.from_iterable(map(dict.keys, self._dicts))
        references += chain.from_iterable(map(dict.values, self._dicts))
        return references

    def _other_values(self) -> list[object]:
        """State that the allowed modules keep outside any reference."""
        contexts = decimal.DefaultContext, decimal.BasicContext, decimal.ExtendedContext
        return [
            *(list(map(len, self._dicts)), list(map(NAMES, self._classes)), repr(contexts)),
            *(abc.get_cache_token(), sys.get_int_max_str_digits(), sys.gettrace()),
        ]


def _reachable() -> list[Any]:
    found: dict[int, Any] = {}
    level: list[Any] = [sys.modules]
    while level:
        new = {
            id(each): each for each in level if type(each) not in FIXED and id(each) not in found
        }
        found |= new
        level = gc.get_referents(*new.values())
    return list(found.values())


def _is_cached(value: Any) -> bool:
    return type(value) is CACHED_FUNCTION or (
        type(value) is types.FunctionType and hasattr(value, "cache_clear")
    )


def _is_same(one: Any, other: Any) -> bool:
    """By identity, so that none of a solution's code runs."""
    if len(one) != len(other) or not all(map(is_, one, other)):
        return False
    return type(one) is list or all(map(is_, one.values(), other.values()))
