"""Mistakes that a spec writes as edits, and signs that it declares, for each shape of problem."""

import pytest
import yaml

from judge.authoring.verification import run_one_check
from judge.errors import LocatedError
from judge.feedback.options import FeedbackSteps
from judge.problem.problem_set import ProblemSet
from judge.storage.cache import Cache
from tests.authoring.sound_set import (
    ACCEPTED,
    CASES,
    FEEDBACK,
    MISTAKE,
    SPEC,
    add,
    checked,
    mistake,
    place,
    swap,
    write_files,
)
from tests.support.engines import THOROUGH_SHRINKING, request_for, started_engine
from tests.support.sets import write_set

NUMBERS = {"name": "numbers", "type": "list[int]"}
FIND = "def f(numbers):\n    return numbers.index(0) if 0 in numbers else -1\n"
HEIGHT = "def f(root):\n    return 1 + max(f(root.left), f(root.right)) if root else 0\n"
STACK = """\
class Stack:
    def __init__(self):
        self.items = []
    def push(self, x):
        self.items.append(x)
    def pop(self):
        return self.items.pop() if self.items else -1
"""
STACK_METHODS = [
    {"name": "push", "returns": "None", "parameters": [{"name": "x", "type": "int"}]},
    {"name": "pop", "returns": "int", "parameters": []},
]
COUNT = "words = input().split()\nprint('words:', len(words))\n"
# For each: the signature, the model, an example, more inputs, and its mistakes.
PROBLEMS = {
    "find": (
        {"function": "f", "returns": "int", "parameters": [NUMBERS]},
        FIND,
        ({"numbers": [1, 0]}, 1),
        [{"numbers": [*range(-n, 2), *[0] * (n % 2)]} for n in range(-2, 12)],
        {
            "from-one": {"edit": "index(0) => index(0) + 1", "sign": "off_by(1)"},
            "no-sentinel": {"edit": "-1 => 0", "sign": "answers(0, None, inf, instead_of=-1)"},
            "short": {"edit": "in numbers => in numbers[:9]", "sign": "gives_up(-1, beyond=4)"},
            "backwards": {
                "edit": "numbers.index => numbers[::-1].index",
                "variants": [{"edit": "numbers.index => sorted(numbers)[::-2].count"}],
            },
        },
    ),
    "height": (
        {"function": "f", "returns": "int", "parameters": [{"name": "root", "type": "TreeNode"}]},
        HEIGHT,
        ({"root": []}, 0),
        [{"root": [*range(n)]} for n in range(1, 14)],
        {"edges": {"edit": "else 0 => else -1", "sign": "off_by(-1)"}},
    ),
    "stack": (
        {"class": "Stack", "parameters": [], "methods": STACK_METHODS},
        STACK,
        ({"calls": [["pop"]]}, [-1]),
        [{"calls": [["push", n], ["push", 1], *[["pop"]] * (n % 4)]} for n in range(13)],
        {
            "queue": {"edit": "items.pop() => items.pop(0)"},
            "no-sentinel": {"edit": "-1 => 0", "sign": "answers(0, None, instead_of=-1)"},
        },
    ),
    "count": (
        {"program": True},
        COUNT,
        ({"input": "a b\n"}, "words: 2\n"),
        [{"input": "a " * n + "\n"} for n in range(13)],
        {"spaces": {"edit": "len(words) => len(words) - 1", "sign": "off_by(-1)"}},
    ),
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("edited")
    for name, (signature, model, (args, expected), inputs, mistakes) in PROBLEMS.items():
        spec = {
            "format": 1,
            "id": name,
            "title": name,
            "statement": name,
            "signature": signature,
            "derive": False,
            "examples": [{"args": args, "expected": expected}],
            "groups": [{"name": "all", "cases": [{"args": each} for each in inputs]}],
            "mistakes": [{"id": key, "message": key, **keys} for key, keys in mistakes.items()],
        }
        write_set(root, yaml.safe_dump(spec), name, solution=model)
    return root


@pytest.fixture(scope="module")
def engine():
    with started_engine(THOROUGH_SHRINKING) as engine:
        yield engine


def named(engine, root, problem, source):
    request = request_for(source, root, problem, feedback=FeedbackSteps.MISTAKE_IN_ANSWERS)
    report = engine.judge(request).report
    assert not report.accepted and not [each for each in report.notes if "is missing" in each]
    return report.diagnosis and report.diagnosis.id


@pytest.mark.parametrize(
    ("problem", "old", "new", "diagnosis"),
    [
        ("find", "numbers.index", "list(reversed(numbers)).index", "backwards"),
        ("find", "numbers.index", "sorted(numbers, reverse=True)[::2].count", "backwards"),
        ("find", "index(0)", "index(0) + (numbers[0] != 0)", "from-one"),
        ("find", "index(0)", "index(0) + (len(numbers) > 5)", None),
        ("find", "index(0)", "index(0) + 2", None),
        ("find", "-1", "None", "no-sentinel"),
        ("find", "-1", "float('inf')", "no-sentinel"),
        ("find", "-1", "False", None),
        ("find", "-1", "1 / 0", None),
        ("find", "in numbers", "in numbers[:7]", "short"),
        ("find", "in numbers", "in numbers[:3]", None),
        ("find", "in numbers", "in numbers[:7] + numbers[9:]", None),
        ("height", "1 + max", "bool(root.left or root.right) + max", "edges"),
        ("height", "max", "min", None),
        ("stack", "append(x)", "insert(0, x)", "queue"),
        ("stack", "-1", "None", "no-sentinel"),
        ("stack", "items.pop()", "items[-1]", None),
        ("count", "len(words)", "len(words[1:])", "spaces"),
        ("count", "'words:', len(words)", "'gaps:', len(words[1:])", None),
    ],
)
def test_a_variant_or_a_sign_names_the_mistake(engine, root, problem, old, new, diagnosis):
    assert named(engine, root, problem, PROBLEMS[problem][1].replace(old, new)) == diagnosis


@pytest.mark.slow
@pytest.mark.parametrize("problem", PROBLEMS)
def test_verify_finds_the_diagnoses_sound(root, problem):
    check = run_one_check(root, root / f"problems/{problem}.yaml", "diagnosis", seed=0)
    assert (check.findings, check.advice, check.skipped) == ((), (), None)


def test_a_file_and_an_edit_of_another_base_are_variants_that_follow_their_files(engine, tmp_path):
    edit = add(SPEC, "    base: accepted/by_filter.py\n    edit: len( => len(SPARE + \n")
    source = "def tally(numbers, floor):\n    return {} + sum(each {} floor for each in numbers)"
    for spare in 1, 2:
        write_files(tmp_path, edit, add(ACCEPTED, f"SPARE = [0] * {spare}\n"))
        ways = (0, ">="), (spare, ">"), (3 - spare, ">")
        names = [named(engine, tmp_path, "tally", source.format(*each)) for each in ways]
        assert names == ["counts-ties", "counts-ties", None]


def test_a_mutant_that_is_alike_only_on_the_probes_is_shown_with_a_case(tmp_path):
    rare = "(numbers[0] == 8) * (floor == 8)"
    write_files(
        tmp_path,
        swap(MISTAKE, "return", f"return {rare} +"),
        swap(
            CASES,
            '"floor": rng.randint(1, 8)}',
            '"floor": 3}\n    yield {"numbers": [8], "floor": 8}',
        ),
    )
    (advice,) = checked(tmp_path, "diagnosis").advice
    assert "number >= floor" in advice.cause and "answers tally([8], 8) unlike" in advice.cause


@pytest.mark.slow
@pytest.mark.parametrize(("sign", "faults"), [("growth(2)", 0), ("growth(3)", 1)])
def test_verify_tries_a_growth_sign_on_the_steps(tmp_path, sign, faults):
    pairs = "for _ in range(floor) for _ in range(floor * 20)"
    write_files(
        tmp_path,
        add(FEEDBACK, "def sized(rng, size):\n    return {'numbers': [1], 'floor': size}\n"),
        swap(SPEC, "9], floor: 2", "9], floor: 99999"),
        mistake(
            "slow", "verdicts: [time_limit]", f"sign: {sign}", f"edit: len => sum(0 {pairs}) + len"
        ),
        add(SPEC, "growth: {generator: sized, unit: floors, smallest: 4, largest: 32}\n"),
    )
    causes = [each.cause for each in checked(tmp_path, "diagnosis").findings]
    assert ["steps grow with an exponent of" in each for each in causes] == [True] * faults


@pytest.mark.parametrize(
    ("sign", "cause"),
    [
        ("off by one", "is not a sign. Name a function"),
        ("of_by(1)", "Did you mean"),
        ("off_by(1, 2)", "Write it as off_by(1)"),
        ("answers(0)", "Write it as answers(0, instead_of=-1)"),
        ("growth(n)", "Write it as growth(2)"),
        ("growth(3, 2)", "Write it as growth(2)"),
    ],
)
def test_a_malformed_sign_gets_its_line_and_cause(tmp_path, sign, cause):
    write_files(tmp_path, mistake("other", f"sign: {sign}"))
    with pytest.raises(LocatedError) as caught:
        ProblemSet(tmp_path, Cache()).get("tally")
    assert cause in caught.value.cause
    assert caught.value.line == place(tmp_path, SPEC, "sign:")[1]
