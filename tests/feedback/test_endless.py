"""Code that never ends is told from code that is only slow, and is shrunk like any failure."""

import math
import textwrap

import click
import pytest

from judge.feedback.options import ON_ANY_FAILURE, Budgets, FeedbackSteps
from judge.grading.listed_cases import ListedCases
from judge.grading.results import Verdict
from judge.report.verdict_text import render_run, render_submit
from tests.feedback.known_mistakes import write_mistake
from tests.support.engines import request_for, started_engine
from tests.support.sets import REPOSITORY, SPEC, write_set

COUNTS_ALONE = Budgets(
    probing=math.inf, shrinking_endless=math.inf, shrinking_candidate=5, watching=30, unwatched=0.1
)
BRUTE = "def total(numbers):\n    return sum(each for each in numbers)\n"
LIMITS = Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT


@pytest.fixture(scope="module")
def judged(tmp_path_factory):
    spec = SPEC.replace("cpu_seconds: 0.5", "cpu_seconds: 0.2")
    root = write_set(tmp_path_factory.mktemp("endless"), spec, brute=BRUTE)
    with started_engine(COUNTS_ALONE) as engine:

        def judge(body, feedback=FeedbackSteps.ENDLESS, plan=None):
            source = "def total(numbers):\n" + textwrap.indent(textwrap.dedent(body[1:]), "    ")
            return engine.judge(request_for(source, root, plan=plan, feedback=feedback)).report

        yield judge


def lines_of(report):
    return [each.line for each in report.endless.lines]


SKIPS_NO_NEGATIVE = """
    at = result = turns = 0
    while at < len(numbers):
        turns += 1
        if numbers[at] < 0:
            continue
        result += numbers[at]
        at += 1
    return result
"""


def test_a_repeated_state_is_proof_and_gets_no_advice_on_speed(judged):
    report = judged(SKIPS_NO_NEGATIVE, ON_ANY_FAILURE)
    assert report.verdict is report.counterexample.verdict is Verdict.TIME_LIMIT
    assert report.counterexample.args == {"numbers": [-1]}
    assert (report.endless.kind, report.endless.proven) == ("loop", True)
    assert lines_of(report) == [3, 4, 5, 6]
    assert report.growth is None
    text = click.unstyle(render_submit(report, ["judge", "run", "a.py"]))
    assert "This never ends." in text
    assert "  5 │     if numbers[at] < 0:" in text
    assert "constant factor" not in text


def test_run_shows_it_for_an_input_that_is_already_smallest(judged):
    report = judged(SKIPS_NO_NEGATIVE, plan=ListedCases({"numbers": [-1]}, None, None))
    assert report.counterexample.reduced_from is None
    assert "These lines repeat" in render_run(report, ["judge", "run", "a.py"])


GROWS = """
    kept = []
    while numbers:
        kept.append([0] * 2000)
    return 0
"""
PRINTS = """
    while numbers:
        print("still here", "." * 2000)
    return 0
"""
PASSES_ITS_END = """
    at = 0
    while at != len(numbers):
        at += 2
    return sum(numbers)
"""
EXTENDS_ITS_LIST = """
    for each in numbers:
        numbers.append(each)
    return 0
"""
CATCHES_EVERYTHING = """
    while numbers:
        try:
            for each in numbers:
                pass
        except:
            pass
    return 0
"""
SAME_ARGUMENTS = """
    if not numbers:
        return 0
    return numbers[0] + total(numbers[0:])
"""
PASSES_ITS_BASE_CASE = """
    def count(left):
        if left == 0:
            return 0
        return count(left - 2)
    return sum(numbers) + count(len(numbers))
"""
MUTUAL = """
    def there(at):
        return at < 0 or back(at)
    def back(at):
        there(-1)
        return there(at)
    return there(0) if numbers else 0
"""


@pytest.mark.parametrize(
    ("body", "verdicts", "kind", "proven", "lines"),
    [
        (GROWS, LIMITS, "loop", True, [3, 4]),
        (PRINTS, [Verdict.OUTPUT_LIMIT], "loop", True, [2, 3]),
        (PASSES_ITS_END, LIMITS, "loop", False, [3, 4]),
        (SAME_ARGUMENTS, None, "recursion", True, [1, 2, 4]),
        *(
            pytest.param(*each, marks=pytest.mark.slow)
            for each in [
                (EXTENDS_ITS_LIST, LIMITS, "loop", False, [2, 3]),
                (CATCHES_EVERYTHING, LIMITS, "loop", True, [2, 3, 4, 5]),
                (PASSES_ITS_BASE_CASE, None, "recursion", False, [2, 3, 5]),
                (MUTUAL, None, "recursion", True, [2, 3, 4, 5, 6]),
            ]
        ),
    ],
)
def test_each_way_of_never_ending(judged, body, verdicts, kind, proven, lines):
    report = judged(body)
    assert report.verdict in (verdicts or (Verdict.RUNTIME_ERROR, *LIMITS))
    assert report.counterexample.args == {"numbers": [0]}
    assert (report.endless.kind, report.endless.proven, lines_of(report)) == (kind, proven, lines)
    assert report.counterexample.prints.count("\n") <= 7


FINITE = {
    "counts up": "at = 0\nwhile at < 10**10:\n    at += 1",
    "counts down": "left = 10**10\nwhile left:\n    left -= 1",
    "long range": "for _ in range(10**10):\n    pass",
    "hidden place": "items = iter(repeat(1, 10**10))\nwhile next(items, 0):\n    pass",
    "wraps round": "at = 1\nwhile at:\n    at = (at + 1) % 2**40",
    "counts in an object": "box = [0]\nwhile box != [10**10]:\n    box[0] += 1",
    "counts in a closure": (
        "n = 0\ndef more():\n    nonlocal n\n    return n < 10**10\nwhile more():\n    n += 1"
    ),
    "waits for the clock": "import time\nend = time.time() + 9\nwhile time.time() < end:\n    pass",
    "waits for luck": "while random.randrange(10**10) not in (7,):\n    pass",
    "generator": ("def ones():\n    while True:\n        yield 1\nsum(islice(ones(), 10**10))"),
    "exponential stack": (
        "stack = [6 * len(numbers) + 24]\nwhile stack:\n    k = stack.pop()\n"
        "    stack += [k - 1, k - 2] * (k > 1)"
    ),
    "exponential calls": "def fib(k):\n    return k < 2 or fib(k - 1) + fib(k - 2)\nfib(60)",
    "deep recursion": "def down(k):\n    return k and down(k - 1)\ndown(10**6)",
    "vast search": (
        "seen, todo = set(), [(0,) * 40]\nwhile todo:\n    code = todo.pop()\n"
        "    if code not in seen:\n        seen.add(code)\n"
        "        todo += [(*code[1:], 0), (*code[1:], 1)]"
    ),
}
QUICK = ("counts up",)


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name not in QUICK)) for name in FINITE]
)
def test_slow_code_is_never_called_endless(judged, name):
    report = judged("\nif numbers:\n" + textwrap.indent(FINITE[name], "    ") + "\nreturn 0\n")
    assert report.verdict in (*LIMITS, Verdict.RUNTIME_ERROR)
    assert report.endless is None


@pytest.mark.slow
def test_a_program_that_reads_equal_lines_is_making_progress(tmp_path):
    spec = (
        "format: 1\nid: total\ntitle: Count\nstatement: Print how many lines there are.\n"
        "signature:\n  program: true\n  input: '{numbers:lines}'\n  parameters:\n"
        "    - {name: numbers, type: 'list[int]', constraints: {min_length: 1, max_length: 60}}\n"
        "limits: {cpu_seconds: 0.2}\n"
        f"examples:\n  - {{args: {{numbers: {[1] * 60}}}, expected: '60'}}\n"
        "groups:\n  - {name: edges, cases: [{args: {numbers: [1]}}]}\n"
    )
    root = write_set(tmp_path, spec, solution="print(len(open(0).readlines()))\n")
    slow = "while sys.stdin.readline():\n    pass\nfor _ in range(10**10):\n    pass\n"
    endless = "while sys.stdin.readline() != 'end':\n    pass\n"
    with started_engine(COUNTS_ALONE) as engine:
        requests = (
            request_for(each, root, feedback=FeedbackSteps.ENDLESS) for each in (slow, endless)
        )
        first, second = (engine.judge(each).report for each in requests)
    assert (first.verdict, first.endless) == (Verdict.TIME_LIMIT, None)
    assert (second.counterexample.args, lines_of(second)) == ({"numbers": [0]}, [1, 2])


@pytest.mark.slow
def test_a_known_mistake_that_never_ends_is_still_named(tmp_path):
    file = write_mistake(tmp_path, "chain-transform", "no-seen-set")
    with started_engine(COUNTS_ALONE) as engine:
        request = request_for(
            file.read_text(), REPOSITORY, "chain-transform", feedback=ON_ANY_FAILURE
        )
        report = engine.judge(request).report
    assert (report.endless.kind, report.diagnosis.id) == ("loop", "no-seen-set")
    assert len(report.counterexample.args["word_list"]) <= 3


RELAXES_ON_A_TIE = """\
def fewest_walls(grid):
    best = [[inf] * len(row) for row in grid]
    best[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        row, column = queue.popleft()
        for r, c in [(row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)]:
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
                if best[row][column] + grid[r][c] <= best[r][c]:
                    best[r][c] = best[row][column] + grid[r][c]
                    (queue.append if grid[r][c] else queue.appendleft)((r, c))
    return best[-1][-1]
"""
FLOOD = """\
def number_of_islands(grid):
    count = 0
    for row in range(len(grid)):
        for column in range(len(grid[0])):
            count += grid[row][column] == "1"
            stack = [(row, column)]
            while stack:
                r, c = stack.pop()
                if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == "1":
                    grid[r][c] == "0"
                    stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
    return count
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("problem", "source"),
    [("fewest-walls", RELAXES_ON_A_TIE), ("number-of-islands", FLOOD)],
    ids=["0-1 search", "flood"],
)
def test_a_search_that_never_ends_gets_a_tiny_grid(problem, source):
    with started_engine(COUNTS_ALONE) as engine:
        request = request_for(source, REPOSITORY, problem, feedback=FeedbackSteps.ENDLESS)
        report = engine.judge(request).report
    assert report.endless.kind == "loop"
    assert sum(map(len, report.counterexample.args["grid"])) == 2
