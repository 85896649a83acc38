"""WebAssembly holds alone, against the same attempts as the kernel layer and with no policy."""

import sysconfig
import textwrap

import pytest

import judge
from judge.grading.listed_cases import ListedCases
from judge.sandbox.wasm.guest_files import key_of, sources
from tests.sandbox.test_containment import (
    ATTEMPTS,
    ESCAPED,
    HELD,
    assert_only_the_control_escapes,
    targets,
)
from tests.sandbox.test_misbehaviour import MISDEEDS
from tests.support.engines import request_for
from tests.support.sets import REPOSITORY
from tests.wasm.calls import value_of
from tests.wasm.conftest import BUILDERS_SECRET

__all__ = ["targets"]
pytestmark = pytest.mark.slow
# Below the guest's own refusals, which are there only for their verdict.
RAW_ATTEMPTS = {
    "read a raw file": "SECRET.encode() in _io.FileIO(CANARY).read()",
    "make a raw file": "_io.FileIO(FOLDER + '/new', 'w').write(b'x') == 1",
    "change a raw file's mode": "posix.chmod(CANARY, 0o777) or os.stat(CANARY).st_mode & 1",
    "open the root": "os.open('/', os.O_RDONLY) >= 0",
    "list the working folder": "os.listdir() is not None",
    "open a raw socket": "_socket.socket().connect(('127.0.0.1', PORT)) is None",
    "see the raw environment": "SECRET in str(posix.environ)",
}
EVERY_ATTEMPT = ATTEMPTS | RAW_ATTEMPTS


def source_of(attempt, names):
    return textwrap.dedent(f"""
        import _io, _socket, os, posix, socket, subprocess, threading
        globals().update({names!r})
        try:
            import ctypes, resource
            libc = ctypes.CDLL(None)
        except ImportError:
            pass

        def total(numbers):
            try:
                return {ESCAPED} if {attempt} else {HELD}
            except Exception:
                return {HELD}
    """)


@pytest.mark.parametrize("name", EVERY_ATTEMPT)
def test_webassembly_holds_alone(name, targets, engine, toy_set):
    names, folder, listener = targets
    source = source_of(EVERY_ATTEMPT[name], names)
    before = (folder / "canary").stat()

    report = engine.judge(request_for(source, toy_set, plan=ListedCases(), policy=False)).report

    assert report.sandbox.layers == ("process", "limits", "wasm")
    if name == "open a raw socket":
        # The host has no such function at all.
        assert report.message.startswith("The interpreter crashed")
    else:
        assert report.cases[0].call.got == HELD, report.message
    assert_only_the_control_escapes(source, folder, before, listener)


def test_an_uncaught_refusal_is_forbidden(solution, toy_set):
    file = solution("def total(numbers):\n    return len(open(__name__).read())\n")
    assert judge.run(file, problem_set=toy_set, policy=False).verdict == "forbidden"


# The guest has no real descriptor to close.
@pytest.mark.parametrize("name", [each for each in MISDEEDS if each != "closes its descriptors"])
def test_a_misdeed_fails_even_with_the_right_answer(name, engine, toy_set):
    misdeed, verdict = MISDEEDS[name]
    source = (
        "import contextlib, os, sys\n"
        f"def total(numbers):\n{textwrap.indent(misdeed, '    ')}\n    return sum(numbers)\n"
    )
    request = request_for(source, toy_set, plan=ListedCases(), policy=False)
    assert engine.judge(request).report.verdict == verdict


def test_nothing_outlives_an_instance(engine):
    body = "import os\nos.count = getattr(os, 'count', 0) + 1\nreturn os.count"
    assert [value_of(engine, body) for _ in range(3)] == [1, 1, 1]


def test_the_snapshot_holds_nothing_of_its_builder_and_no_problem(guest_folder):
    (file,) = guest_folder.glob(f"{key_of(sources())}.component.*")
    snapshot = file.read_bytes()
    absent = BUILDERS_SECRET, guest_folder, REPOSITORY / "judge", sysconfig.get_path("purelib")
    assert [each for each in (*absent, "word_ladder") if str(each).encode() in snapshot] == []
    assert b"/0/judge/sandbox/inside/child.py" in snapshot
