"""Threads for work that is mostly waiting on children."""

from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from judge.launch import usable_cores

Item = TypeVar("Item")
Result = TypeVar("Result")


def map_in_threads(
    work: Callable[[Item], Result], items: Iterable[Item]
) -> Generator[Result, None, None]:
    """In order. After an error, running work is not waited for: it ends with its sandbox."""
    pool = ThreadPoolExecutor(usable_cores())
    try:
        yield from pool.map(work, items)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
