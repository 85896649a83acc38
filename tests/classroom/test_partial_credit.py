import contextlib

import pytest

import judge
from tests.classroom.classes import RIGHT, grades_in, write_folder
from tests.classroom.container import Container
from tests.classroom.dask_cluster import Cluster
from tests.classroom.toy import SPEC, function, generated_numbers, numbers_in, write_toy
from tests.support import sets

ONE_GROUP = "groups: [{name: all, generator: cases}]\n"
# Ten cases, of which four have the answer 0.
TEN = SPEC.partition("groups:")[0] + ONE_GROUP
TEN_CASES = """\
def cases(rng):
    for count in (1, 0, 2, 0, 3, 0, 4, 0, 5, 6):
        yield {"numbers": [rng.randrange(10**11, 10**12) for _ in range(count)]}
"""


def right_unless(condition, otherwise="return -1"):
    return function(f"if {condition}:", f"    {otherwise}", "return sum(numbers)")


SOURCES = {
    "right": RIGHT,
    "one-wrong": right_unless("len(numbers) == 1"),
    "three-crash": right_unless("len(numbers) > 3", "return 1 // 0"),
    "banned-call": right_unless("len(numbers) > 5", "return eval('0')"),
    "best-constant": function("return 0"),
    "no-better": right_unless("not numbers or len(numbers) > 4"),
}


def assignment(folder, top="partial_credit: true", task="", problem="total"):
    path = folder / "assignment.yaml"
    path.write_text(f"format: 1\n{top}\nproblems: [{{id: {problem}, {task}}}]\n")
    return path


def counts(student):
    found = (each.counted for each in student.work[0].judged.groups if each.counted)
    return [(each.passed, each.cases, each.passed_by_constant) for each in found]


@pytest.fixture(scope="module")
def ten(tmp_path_factory):
    return write_toy(tmp_path_factory.mktemp("ten"), TEN, cases=TEN_CASES)


@pytest.fixture(scope="module")
def graded(tmp_path_factory, ten):
    folder = tmp_path_factory.mktemp("partial")
    download, out = write_folder(folder / "class", SOURCES), folder / "out"
    return judge.grade(download, out, assignment=assignment(folder), problem_set=ten), out


def test_only_cases_beyond_the_best_constant_earn(graded):
    results, out = graded
    assert grades_in(out) == {
        "right": "100",
        "one-wrong": "83.33",
        "three-crash": "50",
        "banned-call": "0",
        "best-constant": "0",
        "no-better": "0",
    }
    assert {each.student: counts(each) for each in results.students} == {
        "right": [],
        "one-wrong": [(9, 10, 4)],
        "three-crash": [(7, 10, 4)],
        "banned-call": [],
        "best-constant": [(4, 10, 4)],
        "no-better": [(4, 10, 4)],
    }


def test_the_page_explains_the_points_and_shows_no_hidden_case(graded, ten):
    results, out = graded
    told = (out / "feedback/one-wrong.html").read_text("utf-8")
    assert "Passed 9 of 10 cases. A fixed answer passes 4, so this earns 5/6 of" in told
    hidden = generated_numbers(ten, results.seed)
    assert hidden & numbers_in((out / "index.html").read_text("utf-8"))
    assert not hidden & numbers_in(told + (out / "mail-merge.csv").read_text("utf-8"))


def test_it_is_off_unless_asked_for_and_each_way_has_its_own_results(grade, tmp_path, ten):
    def run(*keys):
        sources = {"a": SOURCES["one-wrong"]}
        results = grade(sources, assignment=assignment(tmp_path, *keys), problem_set=ten)
        return results.students[0].total, results.judged_now

    assert run("") == (0, 1)
    assert run("", "partial_credit: true") == (83.33, 1)
    assert run("partial_credit: true", "partial_credit: false") == (0, 0)
    # Five sixths of it would round to the whole.
    assert run("partial_credit: true", "points: 0.02") == (0.01, 0)


def test_a_constant_earns_nothing_even_where_it_passes_a_whole_group(grade, tmp_path):
    sources = {"constant": function("return 0"), "honest": function("return len(numbers)")}
    constant, honest = grade(sources, assignment=assignment(tmp_path)).students
    assert (constant.total, honest.total) == (0, 25)
    assert "the same answer whatever the input" in constant.work[0].remarks[0]


@pytest.mark.slow
def test_a_failure_outside_the_sample_still_costs(grade, tmp_path):
    cases = "def cases(rng):\n    yield from ({'numbers': [n]} for n in range(1000))\n"
    root = write_toy(
        tmp_path / "set", TEN.replace("cases}", "cases, sweep: {always: 5}}"), cases=cases
    )
    sources = {"one": right_unless("numbers == [1]"), "half": right_unless("sum(numbers) >= 500")}
    half, one = grade(sources, assignment=assignment(tmp_path), problem_set=root).students
    assert (one.total, counts(one)) == (99.5, [(199, 200, 1)])
    assert half.total == pytest.approx(50, abs=1)


@pytest.mark.slow
def test_a_constant_that_only_the_checker_knows_to_be_good_earns_nothing(grade, tmp_path):
    check = """
def check(args, expected, got):
    if got != expected and 0 < got < 10**6:
        return None if len(args["numbers"]) < 5 else "No."
    return None if got == expected else "No."
"""
    spec = TEN + "comparison: {checker: check}\n"
    root = write_toy(tmp_path / "set", spec, cases=TEN_CASES + check)
    sources = {"constant": function("return 7"), "one-wrong": SOURCES["one-wrong"]}
    constant, nearly = grade(sources, assignment=assignment(tmp_path), problem_set=root).students
    assert (constant.total, counts(constant)) == (0, [(8, 10, 8)])
    assert nearly.total == 83.33


SHAPES = {
    "in place": (
        """\
  function: total
  returns: None
  answer: {argument: numbers}
  parameters:
    - name: numbers
      type: list[int]
      constraints: {min_length: 0, max_length: 9, items: {min: 0, max: 9}}
examples: [{args: {numbers: [2, 1]}, expected: [1, 2]}]
""",
        "[{'numbers': each} for each in ([1], [2], [1, 2], [3, 1], [4, 1], [5, 1], [3, 2, 1])]",
        function("numbers.sort()"),
        function("pass"),
        function("if len(numbers) < 3: numbers.sort()"),
    ),
    "class": (
        """\
  class: Total
  parameters: []
  methods:
    - {name: big, returns: bool, parameters: [{name: x, type: int, constraints: {min: 0, max: 9}}]}
  calls: {min_length: 1, max_length: 9}
examples: [{args: {calls: [[big, 7]]}, expected: [true]}]
""",
        "[{'calls': [['big', x]] * n} for n, x in enumerate((1, 2, 3, 6, 7, 8, 9), 1)][::-1]",
        "class Total:\n    def big(self, x): return x > 5\n",
        "class Total:\n    def big(self, x): return True\n",
        "class Total:\n    def big(self, x): return x > 2\n",
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize(("shape", "earned"), [("in place", 75), ("class", 66.67)])
def test_code_that_ignores_its_input_earns_nothing_in_any_shape(shape, earned, grade, tmp_path):
    signature, cases, model, constant, nearly = SHAPES[shape]
    spec = f"{SPEC.partition('  function:')[0]}{signature}derive: false\n{ONE_GROUP}"
    cases = f"def cases(rng):\n    yield from {cases}\n"
    root = sets.write_set(tmp_path / "set", spec, cases=cases, solution=model)
    sources = {"constant": constant, "nearly": nearly}
    results = grade(sources, assignment=assignment(tmp_path), problem_set=root)
    assert [each.total for each in results.students] == [0, earned]


@pytest.mark.slow
def test_an_endless_loop_is_stopped_by_a_count(grade, tmp_path, ten):
    sources = {"a": right_unless("True", "while True: pass")}
    (student,) = grade(sources, assignment=assignment(tmp_path), problem_set=ten).students
    assert (student.total, counts(student)[0][:2], student.work[0].flags) == (0, (0, 6), ())


@pytest.mark.slow
def test_an_early_stall_does_not_cost_the_cases_already_passed(grade, tmp_path):
    # This total allows one further stall, and the spread meets case 5 second.
    spec = TEN.replace("cpu_seconds: 0.15", "cpu_seconds: 0.3, total_seconds: 2.7")
    cases = "def cases(rng):\n    yield from ({'numbers': [n]} for n in range(10))\n"
    root = write_toy(tmp_path / "set", spec, cases=cases)
    sources = {"a": right_unless("numbers in ([4], [5])", "while True: pass")}
    (student,) = grade(sources, assignment=assignment(tmp_path), problem_set=root).students
    assert (student.total, counts(student)) == (33.33, [(4, 10, 1)])


@pytest.mark.slow
def test_a_group_that_uses_up_the_total_earns_nothing_and_is_flagged(grade, tmp_path):
    spec = TEN.replace("cpu_seconds: 0.15", "cpu_seconds: 2, total_seconds: 0.05")
    root = write_toy(tmp_path / "set", spec, cases=TEN_CASES)
    slow = function("if len(numbers) == 1: return -1", "time.sleep(0.2)", "return sum(numbers)")
    sources = {"a": f"import time\n{slow}"}
    (student,) = grade(sources, assignment=assignment(tmp_path), problem_set=root).students
    assert (student.total, counts(student)) == (0, [])
    assert student.work[0].flags == ("ran out of its total time, so some cases were not run",)


@pytest.mark.slow
def test_gradescope_gives_the_same_points_less_those_by_hand(tmp_path, ten):
    file = assignment(tmp_path, task="points: 70, by_hand: 10")
    container = Container(tmp_path / "container", assignment=file, problem_set=ten)
    (test,) = container.grade(SOURCES["one-wrong"])["tests"]
    assert (test["score"], test["max_score"]) == (50, 60)
    assert "all: Wrong answer. Passed 9 of 10 cases." in test["output"]
    assert "leaves out the 10 points that are marked by hand" in container.export.warnings[0]


@pytest.mark.slow
def test_a_cluster_gives_the_same_points(grade, graded, tmp_path, out, ten):
    with contextlib.closing(Cluster(tmp_path)) as cluster:
        cluster.start_scheduler()
        with cluster.workers(1):
            grade(
                SOURCES, assignment=assignment(tmp_path), problem_set=ten, scheduler=cluster.address
            )
    assert grades_in(out) == grades_in(graded[1])
