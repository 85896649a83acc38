"""The portable back end, with fork and without: jobs leave nothing behind, and limits hold."""

import contextlib
import json
import textwrap
from collections import defaultdict

import psutil
import pytest

import judge
from judge.sandbox.inside import protocol
from judge.sandbox.interpreter import Interpreter
from judge.sandbox.outcome import Ending
from judge.sandbox.portable_backend import PortableForkBackend
from judge.sandbox.program import Entry, Limits, compile_source
from judge.sandbox.spawn_backend import SpawnBackend
from tests.classroom.classes import write_folder
from tests.support.processes import is_alive, wait_until
from tests.support.sets import SOLUTION

pytestmark = pytest.mark.slow

# What a job can see, and how it changes that for whoever might come after it.
UNDONE = {
    "a global": ("seen", "seen.append(1)"),
    "a module": ("math.pi", "math.pi = 3"),
    "a library's class": ("Counter('aab').total()", "Counter.total = lambda self: 0"),
    "a new attribute of a class": ("hasattr(TreeNode, 'memo')", "TreeNode.memo = {}"),
    "a library's table": (
        "len(re.RegexFlag._member_map_)",
        "re.RegexFlag._member_map_['X2'] = 1",
    ),
    "the arguments": ("sys.argv", "sys.argv.append('x')"),
    "random numbers": ("random.random(), random.gauss(0, 1)", "random.seed(5); random.gauss(0, 1)"),
    "decimal's precision": ("decimal.getcontext().prec", "decimal.getcontext().prec = 3"),
    "standard output": ("print('seen')", "sys.stdout.close()"),
    "caches": ("str(List[int]), re.match('a+', 'aa')[0]", "Dict[int, str]; re.compile('b')"),
}
# After these, the interpreter may be replaced.
NOT_UNDONE = {
    "an attribute of a function": ("hasattr(copy.deepcopy, 'x')", "copy.deepcopy.x = 1"),
    "a library's object": ("List._inst", "List._inst = not List._inst"),
    "a class's name": ("Counter.__name__", "Counter.__name__ = 'Other'"),
    "a function's name": ("copy.deepcopy.__name__", "copy.deepcopy.__name__ = 'other'"),
    "an abstract class": ("isinstance(1, Sized)", "collections.abc.Sized.register(int)"),
    "decimal's default": ("decimal.Context().prec", "decimal.DefaultContext.prec = 3"),
    "the longest int": ("sys.get_int_max_str_digits()", "sys.set_int_max_str_digits(700)"),
    "a finaliser": (
        "Counter.__name__",
        "seen.append(type('A', (), {'__del__': lambda _: setattr(Counter, '__name__', 'B')})())",
    ),
}


@pytest.fixture(scope="module")
def spawning():
    with contextlib.closing(SpawnBackend()) as backend:
        yield backend


@pytest.fixture(scope="module")
def forking():
    with contextlib.closing(PortableForkBackend(None)) as backend:
        yield backend


@pytest.fixture(scope="module")
def warm_slot(spawning):
    with contextlib.closing(spawning.open_slot()) as slot:
        yield slot


@pytest.fixture(params=["forking", "spawning"])
def slot(request):
    with contextlib.closing(request.getfixturevalue(request.param).open_slot()) as slot:
        yield slot


def program_of(slot, body, policy=True):
    source = f"import decimal, time\nseen = []\ndef f():\n{textwrap.indent(body, '    ')}\n"
    return compile_source(slot, source, Entry(("f",)), policy)


def call(slot, program, seconds=20):
    return program.call(slot, [b"[]"], Limits(seconds, 128))


def answer(slot, program):
    outcome = call(slot, program)
    assert outcome.ending is Ending.FINISHED
    return json.loads(bytes(outcome.replies[0].value)), outcome.prints


def process_of(slot):
    return psutil.Process(slot._interpreter._process.pid)


@pytest.mark.parametrize("name", UNDONE | NOT_UNDONE)
def test_a_job_sees_nothing_of_the_one_before(name, warm_slot):
    look, change = (UNDONE | NOT_UNDONE)[name]
    looking = program_of(warm_slot, f"return repr(({look}))")
    changing = program_of(warm_slot, f"{change}\nreturn 0")
    before, process = answer(warm_slot, looking), process_of(warm_slot)
    answer(warm_slot, changing)
    assert answer(warm_slot, looking) == before
    assert process_of(warm_slot) == process or name in NOT_UNDONE


def test_no_job_inherits_a_swollen_interpreter(warm_slot):
    program = program_of(warm_slot, "return len([(n,) for n in range(600_000)])")
    process = process_of(warm_slot)
    assert answer(warm_slot, program) == (600_000, "")
    assert not is_alive(process)


def test_an_interpreter_serves_one_job_without_the_policy(warm_slot):
    program = program_of(warm_slot, "import os\nreturn os.getpid()", policy=False)
    assert answer(warm_slot, program) != answer(warm_slot, program)


def test_an_interpreter_ends_with_its_slot(spawning):
    with contextlib.closing(spawning.open_slot()) as slot:
        program_of(slot, "return 1")
        process = process_of(slot)
    assert not is_alive(process)


def test_a_finaliser_that_never_ends_costs_only_its_interpreter(slot):
    body = "class A:\n    def __del__(self):\n        while True: pass\nseen.append(A())\nreturn 1"
    program = program_of(slot, body)
    assert answer(slot, program) == answer(slot, program) == (1, "")


def test_each_job_has_only_its_own_prints_and_time(slot):
    busy = "end = time.thread_time() + 0.3\nwhile time.thread_time() < end: pass"
    late = "class A:\n    def __del__(self): print('late')\nseen.append(A())"
    first = call(slot, program_of(slot, f"{late}\nprint('x' * 100_000)\n{busy}"))
    second = call(slot, program_of(slot, "print('y')"))
    assert (first.printed_bytes, second.prints) == (100_001, "y\n")
    assert second.cpu_seconds < 0.25 < first.cpu_seconds


@pytest.mark.parametrize(
    ("body", "ending"),
    [
        ("while True: pass", Ending.OUT_OF_TIME),
        ("sum(range(10**12))", Ending.OUT_OF_TIME),
        ("time.sleep(100)", Ending.SLEPT),
        ("while True: seen.append(b'x' * (1 << 20))", Ending.OUT_OF_MEMORY),
        ("while True: print('x' * 10_000)", Ending.PRINTED_TOO_MUCH),
    ],
)
def test_limits_hold_and_the_slot_goes_on(body, ending, slot):
    seconds = 0.2 if ending in (Ending.OUT_OF_TIME, Ending.SLEPT) else 20
    assert call(slot, program_of(slot, body), seconds).ending is ending
    assert answer(slot, program_of(slot, "return 1")) == (1, "")


def test_recursion_through_c_has_a_deep_stack(slot):
    body = "def go(n): return n and 1 + sum(go(m) for m in [n - 1])\nreturn go(50_000)"
    assert answer(slot, program_of(slot, body)) == (50_000, "")


def test_a_killed_fork_server_is_replaced():
    with contextlib.closing(PortableForkBackend(None)) as backend:
        slot = backend.open_slot()
        program = program_of(slot, "return 1")
        server = psutil.Process(backend._server._process.pid)
        server.kill()
        wait_until(lambda: not is_alive(server))
        assert answer(slot, program) == (1, "")
        slot.close()


def test_no_interpreter_serves_two_students(toy_set, tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_BACKEND", "portable")
    monkeypatch.setenv("JUDGE_NO_FORK", "1")
    students, run, seen = (b"first_student", b"second_student"), Interpreter.run, defaultdict(set)

    def noting(interpreter, job):
        seen[interpreter].update(each for each in students if each in protocol.encode_job(job))
        return run(interpreter, job)

    monkeypatch.setattr(Interpreter, "run", noting)
    sources = {each.decode(): SOLUTION.replace("numbers", each.decode()) for each in students}
    folder = write_folder(tmp_path / "class", sources)
    judge.grade(
        folder, tmp_path / "out", problems="total", problem_set=toy_set, allow_weak_sandbox=True
    )
    assert set(map(tuple, filter(None, seen.values()))) == {(each,) for each in students}
