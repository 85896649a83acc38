"""Nothing that a submission supplies can drive a terminal."""

import json
import re
import sys

import pytest

import judge
from judge.report.verdict_text import render_run, render_submit
from tests.support.command import run_judge

ESCAPES = "\x1b[2J\x1b]0;title\x07\x9b1m\u202e\x08"
MARKUP = "[bold red]<b>&amp;{0}%s"
TEXT = ESCAPES + MARKUP
OWN_COLOURS = re.compile(r"\x1b\[\d+m")
SOURCES = {
    "a print": f"def total(numbers): print({TEXT!r}, '\\r')",
    "an error": f"def total(numbers): raise ValueError({TEXT!r})",
    "an error's name": f"def total(numbers): raise type({TEXT!r}, (Exception,), {{}})",
    "a returned string": f"def total(numbers): return {{{TEXT!r}: 1}}",
    "a repr": f"class A:\n __repr__ = lambda _: {MARKUP + ESCAPES[:4]!r}\ntotal = lambda n: A()",
    "a line in a traceback": f"def total(numbers): 1 / 0  # {TEXT}",
    "a line that does not compile": f"def total(numbers) # {TEXT}",
}


def assert_inert(output):
    assert output.replace("\n", "").isprintable()
    # A line may be folded at the space.
    assert MARKUP in " ".join(output.split())


@pytest.mark.parametrize("place", SOURCES)
def test_escapes_and_markup_are_shown_as_text(run, place):
    report = run(SOURCES[place])
    assert_inert(OWN_COLOURS.sub("", render_run(report, ["judge", "run"])))
    assert_inert(OWN_COLOURS.sub("", render_submit(report, ["judge", "run"])))
    assert_inert(judge.to_json(report))


def test_json_keeps_the_prints_exactly(run):
    report = json.loads(judge.to_json(run(SOURCES["a print"])))
    assert report["counterexample"]["prints"] == f"{TEXT} \r\n"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no such file names")
@pytest.mark.parametrize(
    ("content", "options", "status"),
    [("def total(numbers): return 0", [], 1), ("", ["-p", "total"], 1), ("x = 1", [], 2)],
    ids=["in the command to run again", "in a verdict", "in an error"],
)
def test_a_file_name_is_shown_as_text(toy_set, solution, content, options, status):
    finished = run_judge("submit", solution(content, f"{TEXT}.py"), "--set", toy_set, *options)
    assert finished.returncode == status
    assert_inert(finished.stdout + finished.stderr)
    assert "\\x1b[2J" in finished.stdout + finished.stderr
