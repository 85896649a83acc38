"""Starters run under plain Python, and what they hold for that changes nothing in the judge."""

import ast
import json
import re
import subprocess
import sys

import pytest

import judge
from judge.grading.listed_cases import ListedCases
from judge.problem.detection import detect_problem
from judge.problem.problem_set import ProblemSet
from judge.problem.starter import starter_name, starter_source
from judge.problem.stubs import stub
from judge.storage.cache import Cache
from tests.shapes.answers import WRONG
from tests.shapes.conftest import shapes_set  # noqa: F401
from tests.shapes.problems import parameter, spec_of
from tests.support.engines import request_for, started_engine
from tests.support.sets import write_set

# One interpreter, which can import no installed package, runs every file as its main script.
RUN_EACH = """
import contextlib, io, json, sys
def run(source):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        try:
            exec(compile(source, "starter.py", "exec"), {"__name__": "__main__"})
        except Exception as error:
            print(repr(error))
    return printed.getvalue()
json.dump({name: run(source) for name, source in json.load(sys.stdin).items()}, sys.stdout)
"""
RESULT = re.compile(r"expected (.*?)( \((?:in any order|or another right answer)\))?\sgot +(.*)")


def printed_by(sources):
    command = [sys.executable, "-I", "-S", "-c", RUN_EACH]
    done = subprocess.run(command, input=json.dumps(sources), capture_output=True, text=True)
    return json.loads(done.stdout)


def filled_in(problem, answer=None):
    body = stub(problem.spec.signature, "raise NotImplementedError")
    before, _, after = starter_source(problem.spec).partition(body)
    assert after
    return before + (answer or model_of(problem)) + after


def model_of(problem):
    return (problem.folder / "solution.py").read_text("utf-8")


@pytest.fixture(scope="module")
def bundled(judge_home):
    return ProblemSet(None, Cache())


@pytest.fixture(scope="module")
def shapes(shapes_set):  # noqa: F811
    every = ProblemSet(shapes_set, Cache()).all()
    return [each for each in every if each.spec.signature.kind != "program"]


@pytest.fixture(scope="module")
def engine(judge_home):
    with started_engine() as started:
        yield started


def test_an_untouched_starter_gets_as_far_as_its_own_function(bundled, shapes):
    sources = {
        f"{each.spec.id} {as_class}": starter_source(each.spec, as_class)
        for each in (*bundled.all(), *shapes)
        for as_class in (False, True)
    }
    endings = {name: text.splitlines()[-1] for name, text in printed_by(sources).items()}
    assert endings == dict.fromkeys(sources, "NotImplementedError()")
    code = [line for each in sources.values() for line in each.split("\n")]
    assert [line for line in code if len(line) > 100 and "def " not in line] == []


def test_a_right_answer_prints_what_is_expected(bundled, shapes):
    problems = (*bundled.all(), *shapes)
    for name, text in printed_by({each.spec.id: filled_in(each) for each in problems}).items():
        results = RESULT.findall(text)
        assert results and len(results) == text.count("expected"), (name, text)
        for expected, remark, got in results:
            if "any order" in remark:
                assert sorted(expected) == sorted(got), name
            elif remark:
                assert type(ast.literal_eval(got)) is type(ast.literal_eval(expected)), name
            elif got != expected:
                # A set or a dict may print in another order, and a float as an int.
                assert ast.literal_eval(got) == ast.literal_eval(expected), name


def test_a_wrong_answer_prints_something_else(shapes):
    # A starter cannot tell a copy from its original.
    wrong = [each for each in shapes if each.spec.id not in ("clone", "copy")]
    sources = {each.spec.id: filled_in(each, WRONG[each.spec.id]) for each in wrong}
    for name, text in printed_by(sources).items():
        assert any(expected != got for expected, _, got in RESULT.findall(text)), name


def test_a_tree_with_a_cycle_can_be_printed(shapes):
    mirror = next(each for each in shapes if each.spec.id == "mirror")
    source = filled_in(mirror, "def f(root):\n    root.left = root\n    return root")
    assert "got      [1, 1, 2, 1, 2" in printed_by({"": source})[""]


def test_odd_text_is_written_as_it_is_and_a_large_example_is_left_out(tmp_path):
    signature = {"function": "f", "returns": "str", "parameters": [parameter("s", "str")]}
    texts = {"odd": 'a"\\\n\u2028\x1b é😀', "large": "x" * 2000}
    for name, text in texts.items():
        spec = spec_of(name, signature, [{"s": text}], text)
        write_set(tmp_path, spec, name, solution="def f(s):\n    return s\n")
    problems = ProblemSet(tmp_path, Cache())
    odd = texts["odd"]
    assert printed_by({"": filled_in(problems.get("odd"))})[""] == (
        f"expected {odd!r}\ngot      {odd!r}\n"
    )
    assert "__main__" not in starter_source(problems.get("large").spec)


def test_a_programs_starter_gives_an_example_to_type(shapes_set, tmp_path):  # noqa: F811
    source = judge.start("sums", tmp_path / "a.py", problem_set=shapes_set).read_text()
    assert (
        "type:\n#     2 3\n#     1 2 3\n#     4 5 6\n#\n# It should print:\n#     6 15\n" in source
    )


def test_a_filled_in_starter_is_detected_as_its_answer_alone_is(bundled):
    def detected(name, source):
        try:
            return detect_problem(bundled, name, source).spec.id
        except judge.InputError as error:
            return str(error)

    for problem in bundled.all():
        whole = filled_in(problem)
        assert detected("attempt.py", whole) == problem.spec.id
        without_header = re.sub(r"\A(#.*\n)+", "", whole)
        assert detected("attempt.py", without_header) == detected("attempt.py", model_of(problem))
        assert detected(starter_name(problem.spec.id), without_header) == problem.spec.id


def outcome_of(engine, problem, source):
    request = request_for(source, problem.root, problem.spec.id, ListedCases(), fingerprint=True)
    result = engine.judge(request)
    return result.report.verdict, result.report.message, result.report.notes, result.fingerprint


@pytest.mark.parametrize("which", ["shapes", pytest.param("bundled", marks=pytest.mark.slow)])
def test_a_filled_in_starter_is_judged_as_its_answer_alone_is(engine, bundled, shapes, which):
    for problem in shapes if which == "shapes" else bundled.all():
        alone = outcome_of(engine, problem, model_of(problem))
        assert alone[0] == "accepted" and alone[3]
        assert outcome_of(engine, problem, filled_in(problem)) == alone, problem.spec.id


@pytest.mark.parametrize(
    ("body", "message"),
    [("return matrx", "NameError"), ("return (matrix", "'(' was never closed"), ("", "indented")],
)
def test_a_slip_is_not_blamed_on_the_example(engine, shapes, body, message):
    problem = next(each for each in shapes if each.spec.id == "transpose")
    source = filled_in(problem, f"def f(matrix):\n    {body}")
    told = outcome_of(engine, problem, source)[1]
    assert message in told and "__main__" not in told
