"""Which groups a spec has, and what the derived ones hold."""

import subprocess
import sys
from collections import Counter

import pytest

from judge.authoring.verification import run_one_check
from judge.errors import InputError, JudgeError
from judge.feedback.growth import GrowthInputs, growth_plan
from judge.problem.problem_set import ProblemSet
from judge.storage.cache import Cache
from tests.generation.problems import PROBLEMS
from tests.generation.writing import Problem, function, numbers, write_problem
from tests.support.engines import started_engine

WRITTEN = "groups: [{name: own, cases: [{args: {nums: [7]}}]}]\n"
DERIVED = ["edges", "sweep", "large"]


def total(rest="", more="", cases=""):
    nums = f"list[int] {numbers(1, 200, -50, 50, more)}"
    spec = function("int", "{nums: [2, 4]}", "6", rest, nums=nums)
    return Problem(spec, "def f(nums):\n    return sum(nums)", cases=cases)


def loaded(root, problem):
    return ProblemSet(write_problem(root, "drawn", problem), Cache()).get("drawn")


@pytest.mark.parametrize(
    ("problem", "names"),
    [
        (total(), DERIVED),
        (total(WRITTEN), ["own"]),
        (total(WRITTEN + "derive: true"), [*DERIVED, "own"]),
        (total(WRITTEN, "sorted: true"), [*DERIVED, "own"]),
        (total(WRITTEN + "derive: false", "sorted: true"), ["own"]),
    ],
)
def test_a_spec_that_the_first_release_could_read_keeps_its_groups(tmp_path, problem, names):
    assert [each.name for each in loaded(tmp_path, problem).spec.all_groups[1:]] == names


@pytest.mark.parametrize(
    ("rest", "line", "cause"),
    [
        ("derive: false", 1, "There are no `groups`"),
        ("groups: [{name: large}]", 7, "`large` is empty"),
        ("groups: [{name: a, files: '*.in'}]", 7, "only for a program"),
    ],
)
def test_a_spec_with_no_source_of_cases_is_refused(tmp_path, rest, line, cause):
    with pytest.raises(InputError, match=f"drawn.yaml, line {line}: .*{cause}"):
        loaded(tmp_path, total(rest))


def test_an_authors_group_adds_to_the_derived_one(tmp_path, derived):
    group = "{name: edges, weight: 3, generator: own, cases: [{args: {nums: [41, 42]}}]}"
    problem = total(
        f"derive: true\ngroups: [{group}]", cases="def own(rng):\n    yield {'nums': [43, 44]}"
    )
    assert [each.weight for each in loaded(tmp_path, problem).spec.all_groups] == [0, 3, 1, 1]
    first, *middle, last = derived(problem, "edges")
    assert (first[1], last[1], middle) == (83, 87, derived(total(), "edges"))


def test_large_cases_depend_on_the_seed_alone(derived):
    first, again, other = (derived(total(), "large", seed) for seed in (1, 1, 2))
    assert first == again
    longest = [case for case in first if len(case[0]["nums"]) == 200]
    assert len([case for case in longest if case not in other]) >= 10


def test_a_rare_answer_is_common_in_the_sweep(derived):
    cases = derived(PROBLEMS["brackets"], "sweep")
    assert Counter(answer for _, answer in cases)[True] > len(cases) // 6
    assert cases[0][0] == {"s": "("}


def test_a_small_space_is_swept_whole(derived):
    assert [args["n"] for args, _ in derived(PROBLEMS["stairs"], "sweep")] == [*range(1, 46)]


def test_prepare_changes_or_drops_an_input_and_the_rules_filter_the_rest(derived):
    cases = """
def even(rng, nums):
    return None if len(nums) == 3 else {"nums": [x - x % 2 for x in nums]}
def no_zero(nums):
    return 0 not in nums"""
    swept = derived(total("prepare: even\nrules: {no_zero: No zero.}", cases=cases), "sweep")
    assert len(swept) > 200
    assert not any(len(a["nums"]) == 3 or any(x % 2 or not x for x in a["nums"]) for a, _ in swept)


@pytest.mark.parametrize(
    ("rest", "body", "message"),
    [
        ("rules: {g: Never.}", "False", r'yaml, line 7: No valid input.*"Never".*`prepare`'),
        ("prepare: g", "{'nums': []}", r"cases.py.*No valid input.*len\(nums\) is 0.*Have `g`"),
        ("prepare: g", "[1]", "cases.py.*`g` gave a list. It must return a dict"),
        ("prepare: g", "{'num': [1]}", "cases.py.*`num`, which is no argument. Use nums"),
        ("prepare: h", "{}", "cases.py.*names `h`, but no such function"),
    ],
)
def test_inputs_that_cannot_be_drawn_are_explained(derived, rest, body, message):
    with pytest.raises(JudgeError, match=message):
        derived(total(rest, cases=f"def g(*given):\n    return {body}"), "edges")


def test_growth_inputs_double_and_make_the_model_read_them_all(tmp_path):
    problem = loaded(tmp_path, PROBLEMS["brackets"])
    with started_engine() as engine, engine.context(problem) as context:
        plan = growth_plan(problem.spec)
        inputs = GrowthInputs(context, plan)
        lengths = [len(inputs.of_size(size)) - len('[""]') for size in inputs.sizes()]
    assert (plan.unit, lengths) == ("characters", [19 << each for each in range(10)])
    assert growth_plan(loaded(tmp_path, PROBLEMS["stairs"]).spec) is None


@pytest.mark.slow
def test_a_brute_force_is_asked_only_what_it_can_answer(tmp_path):
    stairs = PROBLEMS["stairs"]
    write_problem(tmp_path, "stairs", stairs, brute=stairs.slow[0].replace("n < 2", "n < 3"))
    spec = tmp_path / "problems" / "stairs.yaml"
    (finding,) = run_one_check(tmp_path, spec, "brute-force", 0).findings
    assert "For f(3) it gives 2, but 3 is expected" in finding.cause


def test_running_the_examples_loads_no_generator(tmp_path, solution):
    write_problem(tmp_path, "drawn", total())
    script = (
        "import sys, judge\n"
        "assert judge.run(sys.argv[1], problem_set=sys.argv[2]).accepted\n"
        "print([name for name in sys.modules if name.startswith('judge.generation')])"
    )
    command = [sys.executable, "-c", script, solution(total().model), tmp_path]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "[]\n"


@pytest.mark.slow
@pytest.mark.skipif((3, 12) <= sys.version_info < (3, 14), reason="C calls have a fixed limit")
def test_a_model_may_recurse_down_a_chain_through_a_builtin(derived):
    spec = function("int", "{root: [1]}", "1", root="TreeNode {max_length: 50000}")
    model = "def f(root):\n    return 1 + max(map(f, (root.left, root.right))) if root else 0"
    assert max(answer for _, answer in derived(Problem(spec, model), "large")) == 50_000
