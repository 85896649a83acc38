"""Time is counted in fuel, so nothing about a run depends on the load or the moment."""

import pytest

from judge.errors import JudgeError
from judge.sandbox import calibration
from judge.sandbox.outcome import Ending
from judge.sandbox.slots import Slots
from judge.sandbox.wasm import backend
from tests.support.engines import started_engine
from tests.wasm.calls import outcome_of, value_of

pytestmark = pytest.mark.slow
CHANCY = """
    import os, time, uuid
    objects = {object(): n for n in range(200)}
    order = [objects[each] for each in set(objects)], list({str(n) for n in range(200)})
    drawn = random.random(), random.Random().random(), os.urandom(4).hex(), str(uuid.uuid4())
    started, turns = time.perf_counter(), 0
    while time.perf_counter() - started < 0.001:
        turns += 1
    return order, drawn, turns, time.time(), str(datetime.datetime.now())
"""


def test_every_run_is_the_same_to_the_last_unit_of_fuel(engine):
    with started_engine(backend="wasm") as other:
        first, *rest = (outcome_of(each, CHANCY) for each in (engine, engine, other))
    assert first.ending is Ending.FINISHED and b"2026-01-01" in bytes(first.replies[0].value)
    assert rest == [first, first]


def test_the_hash_seed_is_not_left_to_the_build(engine):
    assert value_of(engine, "return hash('a'), sys.flags.hash_randomization") == [-468864544, 0]


def test_a_second_of_fuel_is_near_one_where_limits_are_set(engine):
    with Slots(engine.sandbox) as slots, slots.borrow() as slot:
        assert engine.sandbox.time_scale(slot) == 1
        assert 0.5 < calibration.measure(slot, 1) / calibration.REFERENCE_SECONDS < 1.5


@pytest.mark.parametrize(
    ("body", "ending"),
    [
        ("while True: pass", Ending.OUT_OF_TIME),
        ("return 3 ** 10**8", Ending.OUT_OF_TIME),
        ("a = [0] * 10**6\nwhile True: a.append(a.pop(0))", Ending.OUT_OF_TIME),
        ("import time\nwhile True: time.time()", Ending.OUT_OF_TIME),
        ("import os\nos.urandom(10**7)", Ending.OUT_OF_TIME),
        ("import time\ntime.sleep(10**30)", Ending.SLEPT),
        ("import queue\nqueue.Queue().get()", Ending.SLEPT),
    ],
)
def test_it_is_stopped_at_exactly_its_limit(body, ending, engine):
    outcome = outcome_of(engine, body, seconds=0.02)
    assert (outcome.ending, outcome.seconds) == (ending, pytest.approx(0.02))


def test_sleep_counts_and_moves_the_clock(engine):
    body = "import time\ntime.sleep(3000)\nreturn time.monotonic() // 1, time.thread_time() // 1"
    outcome = outcome_of(engine, body, seconds=4000)
    assert (bytes(outcome.replies[0].value), outcome.slept_seconds) == (b"[3000.0,0.0]", 3000)


def test_the_clock_behind_the_fuel_gives_no_verdict(engine, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(backend, "PATIENCE_SECONDS", 0)
        patch.setattr(backend, "PATIENCE_FACTOR", 0)
        with pytest.raises(JudgeError, match="review the file yourself"):
            outcome_of(engine, "while True: pass", seconds=1000)
    assert value_of(engine, "return 1") == 1
