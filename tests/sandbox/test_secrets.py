"""What a child must not learn is nowhere in its memory."""

import contextlib
import ctypes
import os

import pytest

from tests.support.processes import judge_at_work
from tests.support.sets import SOLUTION, SPEC, write_set

ANSWER, SEED = 918273645546, 564738291012
# Only root may read a process that cannot be dumped.
pytestmark = pytest.mark.skipif(os.geteuid() != 0, reason="reads another process's memory")


def memory_of(pid):
    with open(f"/proc/{pid}/maps") as maps, open(f"/proc/{pid}/mem", "rb", buffering=0) as memory:
        for line in maps:
            span, permissions = line.split()[:2]
            low, high = (int(address, 16) for address in span.split("-"))
            if permissions.startswith("rw"):
                with contextlib.suppress(OSError):
                    memory.seek(low)
                    yield memory.read(high - low)


def test_answers_seeds_references_and_the_environment_never_enter(solution, tmp_path, monkeypatch):
    monkeypatch.setenv("CANARY", "environment-canary")
    spec = SPEC.replace("expected: 5", f"expected: {ANSWER}").replace("0.5", "30")
    problems = write_set(tmp_path / "set", spec, solution=f"{SOLUTION}NOTE = 'reference-canary'\n")
    file = solution("def total(numbers):\n    while 'own-canary' != numbers:\n        pass\n")
    with judge_at_work("submit", file, "--set", problems, "--seed", SEED) as (judge, _, child):
        in_child, in_judge = b"".join(memory_of(child.pid)), b"".join(memory_of(judge.pid))
    assert b"own-canary" in in_child
    for secret in b"%d" % ANSWER, b"%d" % SEED, b"environment-canary":
        assert secret in in_judge
        assert secret not in in_child
    assert b"reference-canary" not in in_child
    assert bytes(ctypes.c_int64(ANSWER)) not in in_child
