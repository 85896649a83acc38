"""Imports what `allow` admits, before a child is confined and before its clock starts."""

import contextlib
import importlib
import io
import os
import sys

from judge.sandbox.inside.protocol import Rules

# A child can start no thread, and inherits none of those that a pool started here.
ONE_THREAD = dict.fromkeys(
    (
        *("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "BLIS_NUM_THREADS"),
        *("VECLIB_MAXIMUM_THREADS", "NUMEXPR_NUM_THREADS"),
    ),
    "1",
)
# Large enough that OpenBLAS takes its buffer.
WARM_UP_SIDE = 256


def import_for(rules: Rules, name: str) -> None:
    """A failure shows in the child, as a module that is missing."""
    sys.path += [each for each in rules.search_path if each not in sys.path]
    had_numpy, environment = "numpy" in sys.modules, dict(os.environ)
    os.environ.update(ONE_THREAD)
    with (
        contextlib.suppress(Exception, SystemExit),
        # Or the solution would seem to have printed it.
        contextlib.redirect_stdout(io.StringIO()),
        contextlib.redirect_stderr(io.StringIO()),
    ):
        importlib.import_module(name)
        if not had_numpy and "numpy" in sys.modules:
            _take_blas_buffer()
        if generator := sys.modules.get("numpy.random"):
            generator.seed(0)
    os.environ.clear()
    os.environ.update(environment)


def _take_blas_buffer() -> None:
    """It is tens of MiB of address space, which would otherwise count against the solution."""
    square = sys.modules["numpy"].ones((WARM_UP_SIDE, WARM_UP_SIDE))
    square @ square
