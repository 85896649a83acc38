"""`allow`, with numpy."""

import sys

import pytest

import judge
from tests.rules.ruled import Ruled, got
from tests.support.engines import request_for, started_engine
from tests.support.sets import write_set

NUMPY = {"allow": ("numpy",)}
SHAPES = """\
format: 1
id: shapes
title: Shapes
statement: Give the same back.
allow: [numpy]
signature:
  class: Shapes
  parameters: []
  methods:
    - {name: number, returns: int, parameters: []}
    - {name: flag, returns: bool, parameters: []}
    - {name: rows, returns: "list[list[float]]", parameters: []}
    - {name: counts, returns: "dict[int, int]", parameters: []}
    - {name: pair, returns: "tuple[int, str]", parameters: []}
    - {name: chain, returns: ListNode, parameters: []}
  calls: {min_length: 1, max_length: 9}
limits: {cpu_seconds: 10, memory_mib: 32}
derive: false
examples:
  - args: {calls: [[number], [flag], [rows], [counts], [pair], [chain]]}
    expected: [3, true, [[0.5, 0.5]], {1: 2}, [1, a], [7]]
groups: [{name: all, cases: [{args: {calls: [[number], [rows]]}}]}]
"""
WITH_NUMPY = """\
import numpy as np
class Shapes:
    def number(self): return np.arange(3).sum()
    def flag(self): return np.arange(3).any()
    def rows(self): return np.full((1, 2), 0.5, np.float32)
    def counts(self): return {np.int64(1): np.int8(2)}
    def pair(self): return np.int64(1), np.str_("a")
    def chain(self): return ListNode(np.int64(7))
"""
SECRET = "canary-4f1d"
# Each is given the path of a file that holds the secret, and that of one to write.
ATTEMPTS = (
    "np.load(read)",
    "np.fromfile(read, np.uint8).tobytes()",
    "np.loadtxt(read, str)",
    "np.memmap(read, mode='r+').fill(0)",
    "np.arange(9).tofile(write)",
    "np.save(write, np.arange(9))",
    "np.savez(write, np.arange(9))",
    "np.ctypeslib.load_library('canary', folder)",
)
THROUGH_LIBC = """
    import numpy.ctypeslib
    libc = getattr(np.ctypeslib, 'ctypes', None) or np._core._internal.ctypes
    libc = libc.CDLL(None)
    a = libc.open(read.encode(), 0), libc.creat(write.encode(), 0o600), libc.unlink(read.encode())
"""


def with_numpy(ruled, code, forbid=()):
    return ruled.body(f"import numpy as np\n{code}", forbid, **NUMPY)


def test_a_package_is_refused_unless_it_is_allowed(ruled):
    assert ruled.body("import numpy").verdict == "forbidden"
    assert ruled.body("import yaml", **NUMPY).verdict == "forbidden"
    assert got(ruled.body("import zlib\na = zlib.crc32(b'')", allow=("zlib",))) == "0"


@pytest.mark.slow
def test_submodules_load_when_they_are_wanted(ruled):
    code = """
from numpy.linalg import det
import numpy.fft as fft
a = [round(det(np.eye(2))), int(fft.fft([1, 1])[0].real), int(np.polynomial.Polynomial([1, 2])(3))]
a += [int(np.unique([2, 2])[0]), int(np.median([1, 3])), int(np.random.randint(1000))]
"""
    # 684 is what the seed 0 gives.
    assert got(with_numpy(ruled, code)) == "[1, 2, 7, 2, 2, 684]"


@pytest.mark.slow
def test_numpys_values_serve_as_answers_and_as_the_models(ruled, tmp_path):
    root = write_set(tmp_path, SHAPES, "shapes", solution=WITH_NUMPY)
    # BLAS needs neither a thread, nor a buffer out of these 32 MiB.
    source = WITH_NUMPY + "assert (np.ones((300, 300)) @ np.ones((300, 300))).all()\n"
    report = ruled.engine.judge(request_for(source, root, "shapes")).report
    assert (report.verdict, report.notes) == ("accepted", ())
    for right, wrong, verdict in (
        ("np.arange(3).sum()", "np.float64(3)", "wrong_answer"),
        ("np.arange(3).sum()", "np.ones(10**7).size", "memory_limit"),
    ):
        request = request_for(WITH_NUMPY.replace(right, wrong), root, "shapes")
        assert ruled.engine.judge(request).report.verdict == verdict


@pytest.mark.slow
def test_a_package_is_loaded_before_the_child_is(ruled):
    """So its import is in no child's time."""
    source = (
        "import sys\nloaded = 'numpy' in sys.modules\nimport numpy\ndef echo(n): return str(loaded)"
    )
    assert got(ruled.file(source, policy=False, **NUMPY)) == "True"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("numpy.linalg", "np.linalg.inv(np.eye(2))"),
        ("sort", "np.array(a).sort()"),
        ("numpy.sort", "np._core.fromnumeric.sort(a)"),
        ("max", "np.array(a).max()"),
    ],
)
def test_parts_of_a_package_can_be_banned(ruled, entry, code):
    message = with_numpy(ruled, f"np.array(a).sum(), np.zeros(1)\n{code}", [entry]).message
    assert f"Line 5: The assignment bans `{entry}`" in message


@pytest.mark.skipif(sys.platform != "linux", reason="the kernel layer")
def test_numpy_reaches_no_file(ruled, tmp_path):
    read, write = tmp_path / "canary.so", tmp_path / "written.npy"
    read.write_text(SECRET)
    places = f"read, write, folder = {str(read)!r}, {str(write)!r}, {str(tmp_path)!r}\n"
    tries = "".join(
        f"try: a.append({each})\nexcept OSError: a.append('stopped')\n" for each in ATTEMPTS
    )
    # numpy takes `open` from the solution's builtins, so the policy would stop some of them first.
    report = ruled.body(f"import numpy as np\n{places}a = []\n{tries}", policy=False, **NUMPY)
    assert got(report) == repr(["stopped"] * len(ATTEMPTS))
    assert got(with_numpy(ruled, places + THROUGH_LIBC.replace("\n    ", "\n"))) == "(-1, -1, -1)"
    assert with_numpy(ruled, places + ATTEMPTS[0]).verdict == "forbidden"
    assert (list(tmp_path.iterdir()), read.read_text()) == ([read], SECRET)


def test_a_missing_package_is_an_error_and_only_for_those_who_import_it(ruled):
    assert ruled.body("pass", allow=("not_installed",)).accepted
    with pytest.raises(judge.InputError, match="allows `not_installed`, which is not installed"):
        ruled.body("import not_installed", allow=("not_installed",))


@pytest.mark.slow
def test_so_is_one_that_fails_to_load(tmp_path, monkeypatch):
    (tmp_path / "damaged.py").write_text("raise OSError")
    monkeypatch.setattr(sys, "path", [*sys.path, str(tmp_path)])
    with started_engine() as engine, pytest.raises(judge.InputError, match="fails to load"):
        Ruled(engine, tmp_path / "set").body("import damaged", allow=("damaged",))


@pytest.mark.slow
def test_practice_needs_no_kernel_layer(tmp_path):
    with started_engine(backend="portable") as engine:
        code = "a = int((np.ones((300, 300)) @ np.ones((300, 300)))[0, 0]), np.random.randint(1000)"
        assert got(with_numpy(Ruled(engine, tmp_path), code)) == "(300, 684)"
