"""A student's page holds all of a failing input, in a form that runs."""

import contextlib
import html
import re
import sqlite3
import subprocess
import sys

import pytest

import judge
from judge.classroom.marking import store
from judge.classroom.marking.whole_input import is_written_as_method, whole_input
from judge.problem.problem_set import ProblemSet
from judge.storage.cache import Cache
from tests.classroom.toy import CASES, SPEC, function, generated_numbers, numbers_in, write_toy
from tests.support.sets import REPOSITORY

SHAPES = REPOSITORY / "examples/shapes"
# No smaller input shows this, so it is not shrunk.
GREEDY = function("if len(numbers) > 99: [0] * 2**28", "return sum(numbers)")


def printed_by(source, given=""):
    command = [sys.executable, "-c", "import sys; exec(sys.argv[1])", source]
    return subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout


def example_of(problem, as_method=False):
    loaded = ProblemSet(SHAPES, Cache()).get(problem)
    example = loaded.spec.examples[0]
    model = (loaded.folder / "solution.py").read_text()
    return model, whole_input(loaded.spec, example.args, as_method), example


@pytest.fixture
def long_lists(tmp_path):
    spec = SPEC.replace("max_length: 500", "max_length: 3000")
    return write_toy(tmp_path / "set", spec, cases=CASES.replace("200", "3000"))


def test_a_large_input_is_copied_whole_and_runs(grade, out, long_lists, open_page, tmp_path):
    results = grade({"a": GREEDY, "b": f"{GREEDY}# another"}, problem_set=long_lists)
    page = open_page(out / "feedback/a.html", width=390)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])

    page.get_by_text("The whole input").click()
    page.get_by_role("button", name="Copy").click()
    page.get_by_role("button", name="Copied").wait_for()

    copied = page.evaluate("navigator.clipboard.readText()")
    assert printed_by(f"total = len\n{copied}") == "3000\n"
    assert printed_by(f"total = sum\n{copied}").strip() == page.inner_text("code.good")
    assert not numbers_in(copied) & generated_numbers(long_lists, results.seed)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    # The class has one copy of it.
    assert len(results.inputs) == 1
    assert (out / "results.json").read_text().count(copied[-15:-4]) == 1


@pytest.mark.slow
def test_a_large_input_outlasts_a_rerun_and_its_loss(grade, out, long_lists, monkeypatch):
    grade({"a": GREEDY, "b": GREEDY}, problem_set=long_lists)
    first = (out / "feedback/a.html").read_text()
    (out / "feedback/a.html").unlink()
    monkeypatch.setattr(store, "PORTION_BYTES", 1)

    again = grade({}, problem_set=long_lists)
    assert (again.judged_now, again.warnings) == (0, ())
    assert (out / "feedback/a.html").read_text() == first

    with contextlib.closing(sqlite3.connect(out / "state.sqlite3")) as database, database:
        database.execute("DELETE FROM inputs")
    assert grade({}, problem_set=long_lists).inputs == again.inputs


def test_only_an_input_that_is_cut_is_given_again(grade, out):
    method = "class Solution:\n    def addUp(self, numbers):\n        return sum(numbers[:180])\n"
    grade({"cut": method, "small": function("return 1")})

    box = re.search(
        r"<textarea.*?>\n(.*)</textarea>", (out / "feedback/cut.html").read_text(), re.S
    )
    text = html.unescape(box[1])
    assert text.startswith("print(Solution().addUp([") and printed_by(method + text)
    assert "<textarea" not in (out / "feedback/small.html").read_text()


def test_a_file_with_both_forms_is_called_by_its_function(toy):
    spec = ProblemSet(toy, Cache()).get("total").spec
    assert not is_written_as_method(spec, f"class Solution: pass\n{GREEDY}")


@pytest.mark.parametrize("problem", ["merge-intervals", "rotate-matrix"])
def test_a_call_prints_the_answer(problem):
    model, whole, example = example_of(problem)
    assert printed_by(f"{model}\n{whole.text}") == f"{example.expected}\n"


def test_a_class_prints_each_result():
    model, whole, example = example_of("lru-cache")
    assert printed_by(f"{model}\n{whole.text}").split() == list(map(str, example.expected))


def test_a_program_gets_its_standard_input():
    model, whole, example = example_of("range-sums")
    assert printed_by(model, whole.text).split() == example.expected.split()


@pytest.mark.parametrize("problem", ["list-cycle", "tree-codec"])
def test_nodes_go_to_the_judge_which_builds_them(problem, tmp_path):
    _, whole, example = example_of(problem)
    (cases := tmp_path / "case.jsonl").write_text(whole.text)
    model = SHAPES / "reference" / problem / "solution.py"
    report = judge.run(model, problem=problem, cases=cases, problem_set=SHAPES)
    assert [each.call.args for each in report.cases] == [example.args]
    assert f"--problem {problem} --cases case.jsonl" in whole.how_to_run
