"""Mutants that survive are hunted, and what is printed about them can be pasted."""

import textwrap

import pytest
import yaml

import judge
from judge.authoring import differential
from tests.authoring.sound_set import (
    CASES,
    FEEDBACK,
    MODEL,
    SPEC,
    add,
    begin_with,
    checked,
    place,
    swap,
    write_files,
)

NEVER_A_TIE = swap(CASES, '"floor": rng.randint(1, 8)', '"floor": rng.choice([0, 9])')
IDLE_STATEMENT = begin_with(MODEL, "numbers = list(numbers)")


@pytest.fixture(autouse=True)
def few_draws(monkeypatch):
    monkeypatch.setattr(differential, "MAX_DRAWS", 180)


def pasted_as_case(finding):
    return swap(SPEC, "    cases:\n", f"    cases:\n{textwrap.indent(finding.paste, ' ' * 6)}\n")


def recorded(name):
    return add(SPEC, f"equivalent_mutants:\n  - reason: It is so.\n    mutants: ['{name}']\n")


def test_a_weakened_generator_is_a_gap_that_the_printed_case_closes(tmp_path):
    check = checked(write_files(tmp_path, NEVER_A_TIE), "mutants")
    (gap,) = check.findings
    assert (gap.severity, check.strength.gaps, check.strength.killed) == ("warning", 1, 3)
    assert "Gap in the tests" in gap.cause and "number >= floor" in gap.cause
    assert (gap.file, gap.line) == place(tmp_path, MODEL, "return")
    (case,) = yaml.safe_load(gap.paste)
    assert (case["args"]["numbers"], case["expected"]) == ([case["args"]["floor"]], 0)

    closed = checked(write_files(tmp_path, NEVER_A_TIE, pasted_as_case(gap)), "mutants")
    assert (closed.findings, closed.strength.killed) == ((), 4)


def test_a_printed_case_can_be_pasted_whatever_its_characters(tmp_path):
    alphabet = r'"\x7f\x85\u2028\U000e0001"'
    label = f"{{name: label, type: str, constraints: {{min_length: 1, alphabet: {alphabet}}}}}"
    edits = [
        NEVER_A_TIE,
        swap(SPEC, "type: int}\n", f"type: int}}\n    - {label}\n"),
        lambda files: files.update(
            {SPEC: files[SPEC].replace("args: {", f"args: {{label: {alphabet}, ")}
        ),
        swap(CASES, '{"numbers"', f'{{"label": {alphabet}, "numbers"'),
        swap(MODEL, "floor):", "floor, label):"),
    ]
    (gap,) = checked(write_files(tmp_path, *edits), "mutants").findings
    assert gap.paste.isascii()
    assert checked(write_files(tmp_path, *edits, pasted_as_case(gap)), "mutants").findings == ()


def test_neither_a_record_nor_broken_shrink_steps_hide_a_gap(tmp_path):
    record = recorded("return len([number for number in numbers if number >= floor])")
    write_files(tmp_path, NEVER_A_TIE, record, add(FEEDBACK, "def shrink(*_): return [1]\n"))
    (gap,) = checked(tmp_path, "mutants").findings
    assert "Gap in the tests" in gap.cause


def test_the_model_is_blamed_where_the_brute_force_sides_with_a_mutant(tmp_path):
    write_files(tmp_path, NEVER_A_TIE, swap(MODEL, ">", ">="), swap(CASES, "[0, 9]", "[0, 9, 99]"))
    (finding,) = checked(tmp_path, "mutants").findings
    assert (finding.severity, finding.paste) == ("error", None)
    assert "the model gives 1 and the brute force 0" in finding.cause


def test_an_unexplained_survivor_is_a_warning_until_its_reason_is_pasted(tmp_path):
    result = judge.verify(write_files(tmp_path, IDLE_STATEMENT))
    (warning,) = result.findings
    assert result.ok and result.checks[-1].failures(strict=True) == [warning]
    assert "possibly equivalent" in warning.cause
    assert (warning.file, warning.line) == place(tmp_path, MODEL, "list(numbers)")

    unfilled = f"equivalent_mutants:\n{warning.paste}\n"
    (refusal,) = checked(write_files(tmp_path, add(SPEC, unfilled)), "spec").findings
    assert "a reason, in words" in refusal.cause

    filled = add(SPEC, unfilled.replace("...", "A copy."))
    check = checked(write_files(tmp_path, IDLE_STATEMENT, filled), "mutants")
    assert (check.findings, check.strength.killed) == ((), 4)
    assert [each.reason for each in check.strength.possibly_equivalent] == ["A copy."]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("return 7", "is not a mutant of the model"),
        ("return len([number for number in numbers])", "is killed by a case"),
    ],
)
def test_a_stale_record_is_a_warning(tmp_path, name, cause):
    check = checked(write_files(tmp_path, recorded(name)), "mutants")
    (warning,) = check.failures(strict=True)
    assert cause in warning.cause and not check.failures(strict=False)
    assert (warning.file, warning.line) == place(tmp_path, SPEC, name)


def test_a_mutant_that_does_not_compile_or_never_ends_is_no_kill(tmp_path):
    model = """\
def tally(numbers, floor):
    above = []
    def take():
        nonlocal above
        above = above + [each for each in [numbers.pop()] if each > floor]
    while numbers:
        take()
    return len(above)
"""
    write_files(tmp_path, lambda files: files.update({MODEL: model}))
    strength = checked(tmp_path, "mutants").strength
    assert (strength.not_compiled, strength.timed_out, strength.killed) == (1, 2, 7)


def test_a_model_that_fails_is_not_mutated(tmp_path):
    check = checked(write_files(tmp_path, swap(SPEC, "expected: 1", "expected: 2")), "mutants")
    assert (check.skipped, check.strength) == ("the model answer is not accepted", None)
