"""The guest's entry. Importing it makes the snapshot from which every instance starts."""

import contextlib
import gc
import importlib
import pkgutil
import random
import sys
from collections.abc import Callable
from importlib.machinery import PathFinder

import _native

from judge.sandbox.inside import protocol
from judge.sandbox.inside.guest import system

# At its usual 2,000, the collector of Python 3.14.0 takes quadratic time over a heap of tuples.
OBJECTS_BETWEEN_COLLECTIONS = 200_000
# Python loads these when they are first used.
LAZY_MODULES = (
    *("collections.abc", "concurrent.futures", "importlib.util"),
    *(
        f"encodings.{name}"
        for name in """
        ascii cp1252 idna latin_1 punycode raw_unicode_escape rot_13 unicode_escape utf_16
        utf_16_be utf_16_le utf_32 utf_32_be utf_32_le utf_7 utf_8_sig
        """.split()  # noqa: SIM905
    ),
)


def _import_everything() -> None:
    """An instance has no files, so nothing can be imported later."""
    from judge.sandbox.inside import analysis, guest, language
    from judge.sandbox.inside.late_imports import LOADABLE

    for name in (*sorted(LOADABLE), *LAZY_MODULES):
        # Some need a part that this build of Python lacks.
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    for package in analysis, guest, language:
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)


def _prepare() -> Callable[[str], None]:
    from judge.sandbox.inside.child import Child

    _import_everything()
    # Solutions use it as infinity.
    vars(sys)["maxsize"] = 2**63 - 1
    system.refuse_like_the_kernel()
    child = Child(system.REPLY_FD)
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
    random.seed(0)
    seed = random.seed

    def perform(job: str) -> None:
        vars(random)["seed"] = seed
        sys.meta_path.remove(PathFinder)
        decoded = protocol.decode_job(job.encode("latin-1"))
        _native.on_deep_stack(lambda: child.perform(decoded), protocol.GUEST_STACK_PAGES)

    # The builder's runtime calls it in each new instance, which would cost more than a tiny case.
    vars(random)["seed"] = lambda: None
    gc.collect()
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    return perform


system.install()
_perform = _prepare()


class WitWorld:
    """componentize-py looks for this name."""

    def pages(self) -> int:
        return int(_native.pages())

    def perform(self, job: str) -> None:
        _perform(job)
