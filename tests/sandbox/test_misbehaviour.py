"""A child that breaks the protocol fails, and the judge goes on."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

import judge
from judge.errors import JudgeError
from judge.sandbox.fork_backend import ForkBackend, ForkServer
from judge.sandbox.inside import protocol
from judge.sandbox.outcome import Ending, read_outcome
from judge.sandbox.program import Entry, compile_source
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.slots import Slots
from judge.storage.cache import Cache
from tests.support.engines import request_for, started_engine
from tests.support.sets import SOLUTION

RIGHT_REPLY = b'{"kind":"returned","nanoseconds":1,"value":5}\n'
EVERY_DESCRIPTOR = "for fd in range(64):\n    with contextlib.suppress(OSError):\n        "
MISDEEDS = {
    "writes rubbish": (EVERY_DESCRIPTOR + "os.write(fd, b'\\xff rubbish')", "runtime_error"),
    "forges a reply": (f"os.write(3, {RIGHT_REPLY!r})", "runtime_error"),
    "forges a reply and exits": (
        f"os.write(3, {RIGHT_REPLY!r}); os._exit({protocol.FINISHED_STATUS})",
        "runtime_error",
    ),
    "floods the reply": ("while True: os.write(3, bytes(1 << 16))", "output_limit"),
    "closes its descriptors": (EVERY_DESCRIPTOR + "os.close(fd)", "runtime_error"),
    "closes them and loops": ("os.closerange(1, 64)\nwhile True: pass", "time_limit"),
    "crashes": ("ctypes.string_at(0)", "runtime_error"),
    "aborts": ("os.abort()", "runtime_error"),
    "exits early": ("os._exit(0)", "runtime_error"),
    "asks for a module that acts": (
        "sys._getframe(1).f_locals['self'].ask_for_module('this')",
        "runtime_error",
    ),
}


@pytest.mark.parametrize(
    ("misdeed", "verdict"),
    [
        pytest.param(*each, id=name, marks=[pytest.mark.slow] * (each[1] == "time_limit"))
        for name, each in MISDEEDS.items()
    ],
)
def test_a_misdeed_fails_even_with_the_right_answer(misdeed, verdict, toy_set, backend):
    source = (
        "import contextlib, ctypes, os, sys\n"
        "def total(numbers):\n"
        "    if len(numbers) == 3:\n"
        f"{textwrap.indent(misdeed, ' ' * 8)}\n"
        "    return sum(numbers)\n"
    )
    with started_engine() as engine:
        failure = engine.judge(request_for(source, toy_set, policy=False)).report.failure
    assert (failure.verdict, len(failure.call.args["numbers"])) == (verdict, 3)


def test_the_case_after_a_misdeed_starts_clean(solution, toy_set):
    source = "import os\ndef total(n):\n    n or os.write(3, b'junk')\n    return sum(n)\n"
    lines = '{"args": {"numbers": []}}\n{"args": {"numbers": [1]}}\n' * 4
    cases = solution(lines, "cases.jsonl")
    report = judge.run(solution(source), problem_set=toy_set, cases=cases, policy=False)
    assert [case.verdict for case in report.cases] == ["runtime_error", "accepted"] * 4


def test_a_layer_that_fails_to_start_is_the_judges_fault():
    with Sandbox(Cache()) as sandbox:
        sandbox.backend.close()
        sandbox.backend = ForkBackend(ForkServer(), b"\xff" * 8, landlock_version=0)
        with (
            Slots(sandbox) as slots,
            slots.borrow() as slot,
            pytest.raises(JudgeError, match="seccomp failed to start"),
        ):
            compile_source(slot, SOLUTION, Entry(("total",)), policy=True)


TOKEN = b"0123456789abcdef"
FRAGMENTS = st.sampled_from(
    [
        *(TOKEN, RIGHT_REPLY, TOKEN + RIGHT_REPLY, b"\n", b"[" * 5000, b"9" * 5000, b"1e999"),
        *(TOKEN + b'{"kind":"returned","nanoseconds":1,"value":', b'"\\ud800"', b'"\xff"', b"}\n"),
        TOKEN + b'{"kind":"raised","frames":',
        b'File "<solution>", line 3 in f\n',
    ]
)


@given(st.lists(FRAGMENTS | st.binary(max_size=12), max_size=8).map(b"".join))
def test_only_whole_replies_count_as_finishing(data):
    job = protocol.Job(protocol.CallJob(b"", True, (), (), None, (b"[]", b"[]")), TOKEN, 1, 64)
    run = protocol.RawOutcome(
        protocol.NOT_STOPPED, protocol.FINISHED_STATUS, 0, 0, 0, 0, len(data), data, b""
    )
    outcome = read_outcome(run, job)
    lines = data.split(b"\n")
    assert len(outcome.replies) <= 2
    assert all(line.startswith(TOKEN) for line in lines[: len(outcome.replies)])
    if outcome.ending is Ending.FINISHED:
        assert lines[len(outcome.replies) :] == [b""]
    else:
        assert outcome.ending is Ending.GARBLED
