import json

import msgspec
import pytest

from judge.recording.records import Compound
from judge.sandbox.inside.analysis.recording import heap, output, tracer
from judge.submission.reading import OwnModule
from tests.explain.recordings import SHAPES, Recorder, final_object, final_state, story
from tests.support.engines import started_engine

SUM = """
def total(numbers):
    result = 0
    for each in numbers:
        result += each
        print(each)
    return result
"""


def test_each_step_has_its_line_its_changes_and_its_prints(backend, toy_set):
    with started_engine() as engine:
        recording = Recorder(engine, toy_set)(SUM)
    steps = recording.run.steps
    assert story(recording) == "c1 l2 l3 l4 l5 l3 l4 l5 l3 l6 r6"
    assert [s.frames[0].variables.get("result") for s in steps if s.frames] == [None, 0, 0, 2, 2, 5]
    assert {at: s.printed for at, s in enumerate(steps) if s.printed} == {5: "2\n", 8: "3\n"}
    assert (steps[-1].value, recording.run.ending) == (5, "finished")
    plain = json.loads(json.dumps(msgspec.to_builtins(recording), allow_nan=False))
    assert plain["run"]["steps"][0]["objects"]["1"]["items"] == [2, 3]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("return sum([n for n in numbers] + list(n for n in ()))", "l2 r2"),
        ("return sum(\n    sorted(numbers, key=lambda n: -n)\n)", "l2 r2"),
        ("f = lambda: 5\nreturn f()", "l2 l3 c2 l2 r2 r3"),
        ("for n in numbers: pass", "l2 l2 l2 r2"),
        ("class A:\n    x = 1\nreturn A.x", "l2 l4 r4"),
        ("def g():\n    yield 1\nfor n in g():\n    pass", "l2 l4 c2 l3 y3 l5 l4 c3 r3 r4"),
    ],
)
def test_the_steps_are_statements_on_any_python(recorded, body, expected):
    source = "def total(numbers):\n    " + body.replace("\n", "\n    ")
    assert story(recorded(source)) == f"c1 {expected}"


def test_scratch_work_while_loading_is_not_recorded(recorded):
    recording = recorded(f"{SUM}LIMIT = 9\nprint(total([7, 7, 7]))\nfrom math import *\n")
    state = final_state(recording)
    assert (state.printed, state.globals) == ("2\n3\n", {"LIMIT": 9})


def test_an_exception_is_followed_up_the_stack(recorded):
    recording = recorded("""
        def pick(numbers):
            return numbers[9]
        def total(numbers):
            try:
                return pick(numbers)
            finally:
                numbers.clear()
    """)
    events = [(step.event, step.line, step.depth) for step in recording.run.steps[-3:]]
    assert events == [("raise", 2, 2), ("raise", 5, 1), ("line", 7, 1)]
    assert recording.run.steps[-2].error == "IndexError: list index out of range"
    assert recording.run.ending == "failed"


def test_recording_runs_none_of_the_solutions_code(recorded):
    recording = recorded(
        """
        ran = []
        def spy(*_):
            ran.append(1)
            return 0
        names = "repr str eq len iter getitem getattribute bool lt format index".split()
        spies = {f"__{name}__": spy for name in names} | {"__hash__": spy}
        Meta = type("Meta", (type,), spies)
        spies |= dict.fromkeys(["size", "__class__", "__dict__"], property(spy))
        spies |= dict.fromkeys(["keys", "items", "values"], spy)
        bases = object, list, dict, set, deque, tuple, str, int, OrderedDict, Exception
        made = [Meta("Spy", (base,), spies)() for base in bases]
        ordered = OrderedDict({made[0]: 1})
        sorted_one = type("Sorted", (SortedList,), {"__iter__": spy})([2, 1])
        def total(numbers):
            ran.clear()
            held = made, ordered, sorted_one
            try:
                raise KeyError(made[0])
            except KeyError:
                return len(ran)
        """,
        policy=False,
    )
    state = final_state(recording)
    assert recording.run.steps[-1].value == 0
    assert state.object_of(state.globals["sorted_one"]).items == [1, 2]
    assert state.object_of(state.globals["made"]).length == 10


def test_recording_keeps_nothing_alive_and_uses_nothing_up(recorded):
    recording = recorded("""
        class Noisy:
            def __del__(self):
                print("freed")
        def total(numbers):
            items, noisy, counts = iter(numbers), [Noisy()], defaultdict(int)
            noisy.clear()
            print("after")
            return sum(items) + len(counts)
    """)
    assert (final_state(recording).printed, recording.run.steps[-1].value) == ("freed\nafter\n", 5)


@pytest.mark.parametrize(
    ("expression", "kind", "keys", "items"),
    [
        ("deque([1, 'a', None])", "deque", [], [1, "a", None]),
        ("{30, 8, 100}", "set", [], [8, 30, 100]),
        (
            "[True, inf, 2**60]",
            "list",
            [],
            [Compound(literal=f"{e}") for e in (True, 1e999, 2**60)],
        ),
        ("Counter('aba')", "dict", ["a", "b"], [2, 1]),
        ("moved(OrderedDict(a=1, b=2))", "dict", ["b", "a"], [2, 1]),
        ("SortedDict({2: 0, 1: 5})", "dict", [1, 2], [5, 0]),
        ("SortedSet([2, 1])", "list", [], [1, 2]),
        ("{(0, 1): 2}", "dict", [Compound(parts=[0, 1])], [2]),
        ("Slotted()", "object", ["x", "shared"], [1, 7]),
        ("queued(4)", "deque", [], [4]),
    ],
)
def test_what_a_value_holds(recorded, expression, kind, keys, items):
    recording = recorded(f"""
        import queue
        class Slotted:
            __slots__ = "x", "unset"
            shared = 7
            def __init__(self):
                self.x = 1
        def moved(pairs):
            pairs.move_to_end("a")
            return pairs
        def queued(item):
            made = queue.Queue()
            made.put(item)
            return made
        def total(numbers):
            value = {expression}
    """)
    found = final_object(recording, "value")
    assert (found.kind, found.keys, found.items) == (kind, keys, items)


@pytest.mark.parametrize(
    ("body", "ending", "steps"),
    [
        ("while True:\n  try: numbers[0] += 1\n  except: pass", "too_long", tracer.MAX_STEPS),
        ("while numbers: pass", "too_long", tracer.MAX_STEPS),
        ("return total(numbers)", "too_deep", 2 * tracer.MAX_DEPTH),
        ("return len([0] * 10**10)", "failed", 3),
        pytest.param("return sum(count())", "stopped", 2, marks=pytest.mark.slow),
    ],
)
def test_an_endless_run_is_cut(recorded, body, ending, steps):
    run = recorded(f"def total(numbers):\n {body}").run
    assert (run.ending, len(run.steps)) == (ending, steps)


def test_large_values_are_cut_and_say_so(recorded):
    recording = recorded("""
        def total(numbers):
            long, text, huge = list(range(50_000)), "ab" * 9000, 7**9000
            chain = reduce(lambda rest, n: ListNode(n, rest), range(5000), None)
            print(text)
    """)
    state, long = final_state(recording), final_object(recording, "long")
    assert (len(long.items), long.length) == (heap.MAX_ITEMS, 50_000)
    assert state.stack[0].variables["text"].length == 18_000
    assert state.stack[0].variables["huge"].literal == "<int of 25,267 bits>"
    assert (len(state.objects), len(state.printed)) == (heap.MAX_OBJECTS, output.MAX_PER_STEP)
    assert [step.is_abridged for step in recording.run.steps] == [False, False, True, True, True]


@pytest.mark.slow
def test_a_run_that_changes_much_makes_a_recording_of_bounded_size(recorded):
    recording = recorded("""
        def total(numbers):
            for turn in count():
                grid = [[str(turn) * 99] * 99 for _ in range(99)]
    """)
    assert recording.run.ending == "too_long"
    assert len(msgspec.json.encode(recording)) < 2 * tracer.MAX_BYTES


def test_lines_of_the_authors_own_module_are_numbered_on(recorded):
    helper = OwnModule("helper.py", "def add(numbers):\n    return sum(numbers)\n")
    source = "from helper import add\ndef total(numbers):\n    return add(numbers)\n"
    recording = recorded(source, modules=(helper,))
    assert story(recording) == "c2 l3 c5 l6 r6 r3"
    assert [(e.name, e.offset) for e in recording.files] == [("attempt.py", 0), ("helper.py", 4)]


@pytest.mark.parametrize("problem", sorted(each.stem for each in SHAPES.glob("problems/*.yaml")))
def test_every_convention_is_recorded(recorded, problem):
    run = recorded(
        (SHAPES / "reference" / problem / "solution.py").read_text(), f"shapes/{problem}"
    ).run
    assert run.ending == "finished"
    assert run.steps[-1].event in ("return", "end") and run.steps[-1].depth == 1


def test_a_programs_output_is_told_where_it_is_written(recorded):
    recording = recorded(
        """
        import sys
        first = input().split()
        print("text", flush=True)
        sys.stdout.buffer.write(b"bytes")
        sys.exit()
        """,
        "shapes/range-sums",
    )
    assert story(recording) == "l1 l2 l3 l4 l5 e5"
    assert [step.printed for step in recording.run.steps] == ["", "", "", "text\n", "bytes", ""]
    assert list(final_state(recording).globals) == ["first"]


def test_the_halves_of_a_round_trip_share_nothing_as_when_judged(recorded):
    recording = recorded(
        """
        kept = []
        class TreeNode:
            def __init__(self, val):
                self.val, self.left, self.right = val, None, None
        class Codec:
            def serialize(self, root):
                kept.append(root)
                return "text"
            def deserialize(self, data):
                return kept[0]
        """,
        "shapes/tree-codec",
    )
    assert story(recording) == "c6 l7 l8 r8 c9 l10 r10"
    assert recording.run.steps[4].frames[0].variables["data"] == "text"
    assert recording.run.steps[-1].error.startswith("IndexError")


def test_the_policy_holds_while_recording(recorded):
    recording = recorded("def total(numbers):\n    import os\n    return len(os.listdir('/'))")
    assert (story(recording), recording.run.ending) == ("c1 l2 r2", "failed")
    assert recording.run.steps[-1].event == "raise"


def test_forged_steps_are_not_believed(recorded):
    source = """
        import sys
        def total(numbers):
            child = sys._getframe(2).f_locals["self"]
            child.tell({"part": "step", "event": "line", "line": 1, "depth": 9})
    """
    assert story(recorded(source, policy=False)) == "c2 l3 l4"
