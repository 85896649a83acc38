"""Imports for a child that can open no file.

The child names the standard module that it lacks, and ends. The supervisor imports the
module, and the case starts again. This also serves the standard library's lazy imports.
"""

import contextlib
import importlib
import sys
from collections.abc import Callable

from judge.sandbox.inside.protocol import AnalysisJob, CompileJob, Job

# Importing any of these does nothing but define names. The supervisor imports them.
LOADABLE = frozenset(
    """
    __future__ _ast _ast_unparse _colorize _compat_pickle _datetime _decimal _io _opcode
    _posixsubprocess _pydatetime _pydecimal _pylong _queue _strptime _struct _thread abc
    annotationlib argparse array ast asyncio base64 binascii bisect calendar cmath codecs
    collections concurrent contextlib contextvars copy copyreg csv ctypes dataclasses datetime
    decimal difflib dis doctest encodings enum errno fcntl fnmatch fractions functools gc getpass
    gettext glob graphlib hashlib heapq hmac html importlib inspect io ipaddress itertools json
    keyword linecache locale logging math mmap multiprocessing numbers opcode operator os pathlib
    pickle pkgutil platform pprint pty pwd queue random re reprlib resource secrets select
    selectors shlex shutil signal socket statistics string stringprep struct subprocess tempfile
    textwrap threading time timeit token tokenize traceback tracemalloc types typing unicodedata
    unittest uuid warnings weakref zlib
    """.split()  # noqa: SIM905
)


def is_loadable(name: str) -> bool:
    package, *parts = name.split(".")
    return package in LOADABLE and all(
        part.isidentifier() and part not in ("__main__", "test", "tests") for part in parts
    )


class LateImports:
    """In a supervisor, loads modules. In a child, stands in for the finder that reads files."""

    def __init__(self, ask: Callable[[str], None]) -> None:
        self._ask = ask
        self._tried: set[str] = set()

    def load_for(self, job: Job) -> bool:
        """Import what it needs, and say whether any of that was new."""
        work = job.work
        if isinstance(work, CompileJob) and work.fingerprint:
            work = AnalysisJob("similarity", ())
        is_new = isinstance(work, AnalysisJob) and work.full_name not in sys.modules
        if isinstance(work, AnalysisJob):
            importlib.import_module(work.full_name)
        new = [name for name in job.modules if name not in self._tried and is_loadable(name)]
        for name in new:
            self._tried.add(name)
            with contextlib.suppress(Exception):
                importlib.import_module(name)
        return is_new or bool(new)

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if is_loadable(name) and name not in self._tried:
            self._ask(name)
