"""`functools.lru_cache` in pure Python.

From Python 3.12, recursion through the C version stops at a fixed depth, whatever the limit.
"""

import functools
import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple


class CacheInfo(NamedTuple):
    hits: int
    misses: int
    maxsize: int | None
    currsize: int


def install() -> None:
    if sys.version_info >= (3, 12):
        vars(functools).update(lru_cache=lru_cache, cache=lru_cache(None))


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    if callable(maxsize):
        return _memoise(maxsize, 128, typed)
    if maxsize is not None and not isinstance(maxsize, int):
        raise TypeError("Expected first argument to be an integer, a callable, or None")
    capacity = None if maxsize is None else max(maxsize, 0)
    return lambda function: _memoise(function, capacity, typed)


def _memoise(function: Callable[..., Any], capacity: int | None, typed: bool) -> Any:
    results: Any = {} if capacity is None else OrderedDict()
    look_up = results.get
    absent = object()
    hits = misses = 0

    def remembered(*args: Hashable, **keywords: Hashable) -> Any:
        nonlocal hits, misses
        key = args
        if keywords:
            key += (absent, *keywords.items())
        if typed:
            key += tuple(map(type, (*args, *keywords.values())))
        result = look_up(key, absent) if capacity != 0 else absent
        if result is not absent:
            hits += 1
            if capacity:
                results.move_to_end(key)
            return result
        misses += 1
        result = function(*args, **keywords)
        if capacity != 0:
            results[key] = result
            if capacity and len(results) > capacity:
                results.popitem(last=False)
        return result

    def cache_clear() -> None:
        nonlocal hits, misses
        hits = misses = 0
        results.clear()

    functools.update_wrapper(remembered, function)
    vars(remembered).update(
        cache_clear=cache_clear,
        cache_info=lambda: CacheInfo(hits, misses, capacity, len(results)),
        cache_parameters=lambda: {"maxsize": capacity, "typed": typed},
    )
    return remembered
