"""A report fits its terminal, and no word of it is broken."""

import click
import pytest
from msgspec.structs import replace

import judge
from judge.grading.results import Diagnosis, Growth, GrowthPoint, HotLine, Repair
from judge.problem.display.characters import width
from judge.report.text import prose
from judge.report.verdict_text import render_submit

LONG_NAME = "the_running_total_of_all_numbers"
SOURCE = f"""\
def total(numbers):
    {LONG_NAME} = 0
    sorted(numbers)
    if len(numbers) > 60:
        print("well-known words " * 12)
        return {LONG_NAME} + {LONG_NAME} + numbers[len(numbers)]
    return sum(numbers)
"""
ADVICE = "A breadth-first search visits well-known neighbours, 一つずつ, ring by ring. " * 4
POINTS = tuple(GrowthPoint(16 << k, 0.001 * 2**k, 1) for k in range(12))


@pytest.fixture(scope="module")
def report(toy_set, tmp_path_factory):
    file = tmp_path_factory.mktemp("wide") / "attempt.py"
    file.write_text(SOURCE)
    found = judge.submit(file, problem_set=toy_set)
    hot = HotLine(6, SOURCE.split("\n")[5].strip(), 0.9)
    return replace(
        found,
        counterexample=replace(found.counterexample, witness=" → ".join(["word"] * 40)),
        diagnosis=Diagnosis("a-mistake", ADVICE),
        growth=Growth(2, 1, 2, False, ADVICE, "numbers", POINTS, POINTS, hot),
        repair=Repair((1,), f"Look at line 1. {ADVICE}", f"@@ -1 +1 @@\n-{hot.code}\n+pass\n"),
        notes=(ADVICE,),
    )


@pytest.mark.parametrize("columns", [80, 72, 100])
def test_every_line_fits_but_the_command_to_copy(report, columns, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(columns))
    text = click.unstyle(render_submit(report, ["judge", "run", "a.py"]))
    too_wide = [line.split()[:2] for line in text.split("\n") if width(line) > columns]
    assert too_wide == [["judge", "run"]]
    assert " ".join(text.split()).count(ADVICE.strip()) == 4


def test_a_word_longer_than_the_line_stays_whole(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    path = "/very-long" * 10
    assert prose(f"See {path} now.\n  quoted") == ["  See", f"  {path}", "  now.", "    quoted"]
