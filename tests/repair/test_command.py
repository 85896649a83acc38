"""How `judge submit` shows a repair."""

import json
import shutil
import signal
import subprocess
import textwrap

import pytest

import judge
from tests.repair.solutions import FROM_ONE, HOPELESS, TOTAL
from tests.support.command import run_judge, start_judge

LAYOUTS = {
    "tabs": lambda text: text.replace("    ", "\t"),
    "a margin": lambda text: textwrap.indent(text, "    "),
    "a fence": lambda text: f"My answer:\n```python\n{text}```\nThanks\n",
    "no last line feed": lambda text: text.removesuffix("\n"),
    "accents": lambda text: text.replace("    result = ", '    _ = "é→"; result = '),
}


def test_the_line_comes_after_the_verdict_and_the_patch_only_with_fix(solution, toy_set):
    file = solution(FROM_ONE)
    plain, fixed = (run_judge("submit", file, "--set", toy_set, *more) for more in ([], ["--fix"]))
    assert plain.stdout.index("Wrong answer") < plain.stdout.index("Look at line 2.")
    assert "2 │ result = 1" in plain.stdout
    assert "result = 0" not in plain.stdout
    assert "-    result = 1\n    +    result = 0\n" in fixed.stdout
    assert (plain.returncode, fixed.returncode, file.read_text()) == (1, 1, FROM_ONE)


def test_json_has_the_repair_or_null(solution, toy_set):
    wrong, right = (
        json.loads(run_judge("submit", solution(each), "--set", toy_set, "--json").stdout)
        for each in (FROM_ONE, TOTAL)
    )
    assert (list(wrong["repair"]), right["repair"]) == (["lines", "message", "patch"], None)


@pytest.mark.skipif(not shutil.which("git"), reason="git applies the patch")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_patch_applies_to_the_file_as_it_was_saved(layout, solution, toy_set):
    saved_as = LAYOUTS[layout]
    file = solution(saved_as(FROM_ONE))
    patch = judge.submit(file, problem_set=toy_set).repair.patch
    subprocess.run(["git", "apply", "-p0"], input=patch.encode(), cwd=file.parent, check=True)
    assert file.read_text("utf-8") == saved_as(TOTAL)


def test_a_quoted_line_stays_text(solution, toy_set):
    file = solution(FROM_ONE.replace("result = 1", "result = 1  # \x1b[2J\x07"))
    for more in [], ["--fix"]:
        shown = run_judge("submit", file, "--set", toy_set, *more).stdout
        assert "[2J" in shown
        assert not {"\x1b", "\x07"} & set(shown)


def test_ctrl_c_skips_the_search_and_keeps_the_report(solution, toy_set):
    with start_judge("submit", solution(HOPELESS), "--set", toy_set) as started:
        assert b"Wrong answer" in started.stdout.readline()
        started.send_signal(signal.SIGINT)
        output, errors = started.communicate(timeout=60)
    assert (started.returncode, errors) == (1, b"")
    assert b"Run it again" in output
    assert b"Look at" not in output
