"""What is repaired, and what is never called a repair."""

import pytest

import judge
from judge.feedback.options import ON_ANY_FAILURE, FeedbackSteps
from judge.feedback.repair.patches import patched
from tests.feedback.known_mistakes import write_mistake
from tests.repair.solutions import FROM_ONE, HOPELESS, SEARCH, STACK, TOTAL, spoilt
from tests.support.engines import request_for, started_engine
from tests.support.sets import REPOSITORY, SPEC, write_set

WITH_REPAIR = ON_ANY_FAILURE | FeedbackSteps.REPAIR


@pytest.fixture
def submit(solution, toy_set):
    def run(source, problem="total", **options):
        problem_set = options.pop("problem_set", toy_set if problem == "total" else None)
        return judge.submit(solution(source), problem, problem_set=problem_set, **options)

    return run


@pytest.mark.parametrize(
    ("right", "wrong", "lines"),
    [
        pytest.param("at < len", "at <= len", (4,), id="an error"),
        pytest.param("result +=", "result =+", (5,), id="=+"),
        pytest.param("    return", "        return", (7,), id="indented too far"),
        pytest.param("numbers[at]", "at", (5,), id="an index for its item"),
        pytest.param("    return result\n", "", (6,), id="no return"),
        pytest.param("        at += 1", "    at += 1", (6,), id="endless"),
    ],
)
def test_the_repair_undoes_the_slip(right, wrong, lines, submit):
    source = spoilt(TOTAL, right, wrong)
    repair = submit(source).repair
    assert (repair.lines, patched(source, repair.patch)) == (lines, TOTAL)


def test_on_either_back_end(backend, submit):
    repair = submit(FROM_ONE).repair
    assert repair.message == "Look at line 2. One small change there passes every case."
    assert patched(FROM_ONE, repair.patch) == TOTAL


@pytest.mark.slow
def test_the_same_slip_twice(submit):
    source = spoilt(spoilt(SEARCH, "middle + 1", "middle"), "middle - 1", "middle")
    repair = submit(source, "binary-search").repair
    assert repair.message == "Look at lines 9 and 11. Small changes there pass every case."
    assert patched(source, repair.patch) == SEARCH


@pytest.mark.parametrize(("side", "line"), [("left", 5), ("right", 4)])
@pytest.mark.slow
def test_of_two_twin_lines_the_one_at_odds_with_its_name_is_blamed(side, line, submit):
    source = (
        "def maxDepth(root):\n    if not root:\n        return 0\n"
        f"    left = maxDepth(root.{side})\n    right = maxDepth(root.{side})\n"
        "    return 1 + max(left, right)\n"
    )
    assert submit(source, "maximum-depth-of-binary-tree").repair.lines == (line,)


@pytest.mark.slow
def test_a_case_that_takes_the_model_far_fewer_steps_does_not_rule_out_the_repair(submit):
    right = (
        "def coinChange(coins, amount):\n    dp = [0] + [inf] * amount\n"
        "    for a in range(1, amount + 1):\n        for c in coins:\n            if c <= a:\n"
        "                dp[a] = min(dp[a], dp[a - c] + 1)\n"
        "    return dp[amount] if dp[amount] < inf else -1\n"
    )
    source = spoilt(right, "min(dp[a], dp[a - c] + 1)", "dp[a - c] + 1")
    assert patched(source, submit(source, "coin-change").repair.patch) == right


def test_a_module_of_ones_own_is_said_not_to_be_searched(submit, solution):
    solution("def start():\n    return 1\n", "starts.py")
    source = "from starts import start\n" + spoilt(TOTAL, "result = 0", "result = start()")
    assert "other files were not searched" in submit(source).repair.message


@pytest.mark.slow
def test_a_forgotten_statement_in_a_class(submit):
    source = spoilt(STACK, "        self.lows.pop()\n", "")
    repair = submit(source, "min-stack").repair
    assert "One small addition near it" in repair.message
    assert sorted(patched(source, repair.patch).split("\n")) == sorted(STACK.split("\n"))


@pytest.mark.slow
def test_two_different_slips_keep_their_own_line_numbers(submit):
    source = spoilt(spoilt(SEARCH, "low <= high", "low < high"), "return -1", "return None")
    repair = submit(source, "binary-search").repair
    assert (repair.lines, patched(source, repair.patch)) == ((4, 12), SEARCH)


def test_scratch_work_is_neither_run_nor_changed(submit):
    scratch = "import numpy\nprint(total([1]))\nassert total([2]) == 2\nname = input()\n!ls\n"
    repair = submit(FROM_ONE + scratch).repair
    assert patched(FROM_ONE + scratch, repair.patch) == TOTAL + scratch


@pytest.mark.slow
def test_a_program_is_repaired(submit):
    shapes = REPOSITORY / "examples/shapes"
    model = (shapes / "reference/range-sums/solution.py").read_text("utf-8")
    source = spoilt(model, "first - 1", "first")
    assert patched(source, submit(source, "range-sums", problem_set=shapes).repair.patch) == model


def test_it_is_the_same_on_one_core_and_on_several(toy_set):
    source = spoilt(TOTAL, "        at += 1\n", "        at += 2\n")
    with started_engine() as engine:
        requests = (
            request_for(source, toy_set, feedback=WITH_REPAIR, in_parallel=each)
            for each in (True, False)
        )
        first, second = (engine.judge(each).report.repair for each in requests)
    assert first == second is not None


@pytest.mark.parametrize(
    "source",
    [
        "def total(numbers):\n    pass\n",
        "def total(numbers):\n    return 0\n",
        "def total(numbers):\n    '''Add up all of the numbers in the list.'''\n    return 0\n",
        spoilt(TOTAL, "result += numbers[at]\n        at += 1", "...").replace(
            "while at < len(numbers)", "for at in numbers"
        ),
        pytest.param(HOPELESS, marks=pytest.mark.slow),
    ],
)
def test_no_solution_is_written_for_the_learner(source, submit):
    report = submit(source)
    assert (report.verdict, report.repair) == ("wrong_answer", None)


@pytest.mark.slow
def test_an_edit_that_passes_only_the_small_cases_is_no_repair(submit):
    limits = (
        f"    if len(numbers) > {each}:\n        raise ValueError\n" for each in range(50, 54)
    )
    source = spoilt(FROM_ONE, "    at = 0\n", f"    at = 0\n{''.join(limits)}")
    # The likeliest edit, of `result = 1` alone, leaves it failing on the large case.
    repair = submit(source).repair
    assert repair is None or submit(patched(source, repair.patch)).accepted
    assert repair is None or "sum(" not in repair.patch


def test_an_edit_that_passes_only_the_judged_cases_is_no_repair(submit, tmp_path):
    """The judgement's seed draws only 7s, and any other also draws 8s."""
    cases = (
        "import random\n\n\ndef sweep(rng):\n"
        "    is_judged = rng.getstate() == random.Random('0 sweep').getstate()\n"
        "    yield {'numbers': [7]}\n    yield {'numbers': [7, 7 if is_judged else 8]}\n\n\n"
        "def large(rng):\n    yield {'numbers': [7] * 9}\n"
    )
    problem_set = write_set(tmp_path / "set", SPEC, cases=cases)
    blind = "        if numbers[at] in {8}:\n            raise ValueError\n"
    right = spoilt(TOTAL, "        result +=", f"{blind}        result +=")
    assert submit(right, problem_set=problem_set).accepted
    source = spoilt(right, "result = 0", "result = 1")
    repair = submit(source, problem_set=problem_set).repair
    assert repair is None or patched(source, repair.patch) != right


@pytest.mark.slow
def test_an_edit_cannot_lead_past_the_policy(submit, tmp_path, monkeypatch):
    """Without the kernel layer, only the policy guards the disk."""
    monkeypatch.setenv("JUDGE_BACKEND", "portable")
    mark = tmp_path / "mark"
    escape = f"    if len(numbers) < 0:\n        print.__self__.open({str(mark)!r}, 'w')\n"
    source = spoilt(FROM_ONE, "    at = 0\n", f"    at = 0\n{escape}")
    assert submit(source).repair
    assert not mark.exists()


def test_an_accepted_solution_is_not_searched(submit):
    statuses = []
    assert submit(TOTAL, progress=statuses.append).repair is None
    assert not [each for each in statuses if "line" in each]


@pytest.mark.slow
def test_a_diagnosis_that_agrees_with_the_repair_stays():
    report = judge.submit(REPOSITORY / "examples/ladder.py")
    assert (report.diagnosis.id, report.repair.lines) == ("depth-first", (10,))


def test_a_diagnosis_that_the_repair_contradicts_is_dropped(tmp_path, solution):
    mistake = "mistakes:\n  - {id: counts, message: You count., edit: sum => len, sign: too_much}\n"
    feedback = "def too_much(evidence):\n    return True\n"
    problem_set = write_set(tmp_path / "set", SPEC + mistake, feedback=feedback)
    early = []
    report = judge.submit(solution(FROM_ONE), problem_set=problem_set, on_verdict=early.append)
    assert [each.diagnosis.id for each in early] == ["counts"]
    assert (report.diagnosis, report.repair.lines) == (None, (2,))


@pytest.mark.slow
def test_a_known_mistake_keeps_its_name_beside_its_repair(tmp_path):
    report = judge.submit(write_mistake(tmp_path, "coin-change", "uses-an-item-once"))
    assert report.repair
    assert report.diagnosis.id == "uses-an-item-once"
