"""Imports for a child that can open no file.

The child names the standard module that it lacks, and ends. The supervisor imports the
module, and the case starts again. This also serves the standard library's lazy imports.
"""

import contextlib
import importlib
import sys
from collections.abc import Callable

from judge.sandbox.inside.protocol import AnalysisJob, CompileJob, Job, Rules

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
# The same holds for these, which only an allowed package would want.
FOR_PACKAGES = frozenset(
    ("bz2", "email", "gzip", "http", "lzma", "sysconfig", "tarfile", "urllib", "xml", "zipfile")
)
SCRIPTS = ("__main__", "conftest", "setup", "test", "tests")
ENFORCEMENT = "judge.sandbox.inside.language.enforcement"


def is_loadable(name: str, rules: Rules) -> bool:
    package, *parts = name.split(".")
    is_for_packages = package in FOR_PACKAGES or package.startswith("_sysconfigdata_")
    is_known = (
        package in LOADABLE or rules.admits(name) or (is_for_packages and bool(rules.packages))
    )
    return is_known and all(part.isidentifier() and part not in SCRIPTS for part in parts)


class LateImports:
    """In a supervisor, loads modules. In a child, stands in for the finder that reads files."""

    def __init__(self, ask: Callable[[str], None]) -> None:
        self._ask = ask
        self._tried: set[str] = set()
        self._rules = Rules()

    def load_for(self, job: Job) -> bool:
        """Import what it needs, and say whether any of that was new."""
        work = job.work
        if isinstance(work, CompileJob) and work.fingerprint:
            work = AnalysisJob("similarity", ())
        self._rules = rules = Rules(*job.rules)
        own = [work.full_name] if isinstance(work, AnalysisJob) else []
        own += [ENFORCEMENT] * bool(job.rules)
        is_new = any(name not in sys.modules for name in own)
        for name in own:
            importlib.import_module(name)
        new = [name for name in job.modules if name not in self._tried and is_loadable(name, rules)]
        for name in new:
            self._tried.add(name)
            if rules.admits(name):
                from judge.sandbox.inside.language.packages import import_for

                import_for(rules, name)
                continue
            with contextlib.suppress(Exception):
                importlib.import_module(name)
        return is_new or bool(new)

    def stand_in_if_needed(self, job: Job) -> None:
        """For a child that can open files."""
        if job.user or self._rules.packages:
            # Python's own files may be out of this user's reach, and a package's are slow to load.
            sys.meta_path[-1] = self

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if is_loadable(name, self._rules) and name not in self._tried:
            self._ask(name)
