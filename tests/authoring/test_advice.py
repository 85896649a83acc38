"""Advice says how a sound set could be stronger, and fails only a pedantic verification."""

import json
import os
from xml.etree import ElementTree

import pytest

import judge
from judge.authoring.sizes import sizes_of
from judge.problem.signature import Parameter, Signature
from tests.authoring.faults import ADVICE, HARDEST_DRAWN, checker, in_sweep
from tests.authoring.sound_set import CASES, SPEC, add, checked, place, swap, write_files
from tests.support.command import run_judge

EVERY_BIT = """
def every(rng):
    for floor in range({floors}):
        yield from ({{"numbers": [number], "floor": floor}} for number in (0, 1))
"""


@pytest.mark.parametrize(
    ("check", "weakness"), [(check, weakness) for check in ADVICE for weakness in ADVICE[check]]
)
def test_a_weakness_gets_advice_and_no_finding(tmp_path, check, weakness):
    edits, file, text, cause = ADVICE[check][weakness]
    result = checked(write_files(tmp_path, *edits), check)
    (advice,) = [each for each in result.advice if cause in each.cause]
    assert (advice.file, advice.line) == place(tmp_path, file, text)
    assert (advice.severity, result.findings, result.skipped) == ("advice", (), None)
    assert not result.failures(strict=True) and result.failures(strict=True, pedantic=True)


@pytest.mark.parametrize(
    ("check", "edits"),
    [
        ("seeds", HARDEST_DRAWN),
        ("duplicates", in_sweep('yield from [{"numbers": [0], "floor": 0}] * 2')),
        ("constants", checker("return None if got == expected else 'No.'")),
    ],
)
def test_a_strong_set_gets_none(tmp_path, check, edits):
    result = checked(write_files(tmp_path, *edits), check)
    assert (result.advice, result.findings, result.skipped) == ((), (), None)


@pytest.mark.parametrize(("floors", "pieces"), [(8, 0), (7, 1)])
def test_cases_that_hold_every_input_have_nothing_to_hide(tmp_path, floors, pieces):
    write_files(
        tmp_path,
        swap(SPEC, "max_length: 6", "max_length: 1"),
        swap(SPEC, "max: 9", "max: 1"),
        swap(SPEC, "type: int}", "type: int, constraints: {min: 0, max: 7}}"),
        swap(SPEC, "[1, 7], floor: 4", "[1], floor: 0"),
        swap(SPEC, "[9, 9, 9, 9, 9, 9]", "[1]"),
        swap(SPEC, "generator: sweep", "generator: every"),
        add(CASES, EVERY_BIT.format(floors=floors)),
    )
    result = checked(tmp_path, "seeds")
    assert (len(result.advice), result.skipped) == (pieces, None)


def test_a_case_is_measured_at_every_depth():
    types = {"x": "int", "y": "int", "rows": "dict[str, tuple[str, list[float] | None]]"}
    signature = Signature("f", "list[bool]", tuple(Parameter(*each) for each in types.items()))
    args = {"x": -4, "y": 1, "rows": {"a": ["abc", None], "b": ["", [0.5, -2.5]]}}
    assert list(sizes_of(signature, args, [True])) == [
        ("magnitude of `x` or `y`", 4),
        ("magnitude of `x` or `y`", 1),
        ("length of `rows`", 2),
        ("length of `rows[i][0]`", 3),
        ("length of `rows[i][1]`", 2),
        ("magnitude of `rows[i][1][k]`", 2.5),
        ("length of the answer", 1),
    ]


@pytest.mark.parametrize(
    ("flag", "status", "level", "element"),
    [("--strict", 0, "notice", "system-out"), ("--pedantic", 1, "error", "failure")],
)
def test_only_pedantic_fails_on_advice_in_every_format(tmp_path, flag, status, level, element):
    root = write_files(tmp_path, *HARDEST_DRAWN, *ADVICE["duplicates"]["in a sweep"][0])
    environment = {**os.environ, "GITHUB_ACTIONS": "true", "GITHUB_WORKSPACE": str(root)}
    done = run_judge("verify", flag, "--json", "--junit", "v.xml", cwd=root, env=environment)
    result = json.loads(done.stdout)
    (advice,) = [each for check in result["checks"] for each in check["advice"]]
    assert (done.returncode, result["ok"]) == (status, not status)
    assert (result["strict"], result["pedantic"]) == (True, bool(status))
    assert not any(check["findings"] for check in result["checks"])
    assert done.stderr == f"::{level} file={CASES},line={advice['line']}::{advice['cause']}\n"
    shown = ElementTree.parse(root / "v.xml").find(f"*/*[@name='duplicates']/{element}")
    assert advice["cause"] in shown.text


@pytest.mark.slow
def test_pedantic_fails_on_a_warning_too(tmp_path):
    stale = add(SPEC, "equivalent_mutants: [{reason: Gone., mutants: [return 7]}]\n")
    result = judge.verify(write_files(tmp_path, *HARDEST_DRAWN, stale), pedantic=True)
    assert (result.ok, result.advice, len(result.findings)) == (False, [], 1)
