"""Every check passes a sound set, and fails a broken one for the right reason."""

from pathlib import Path

import pytest

import judge
from judge.authoring.verification import CHECKS, SET_CHECK, SPEC_CHECK
from judge.sandbox import calibration
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.slots import Slots
from judge.storage.cache import Cache
from tests.authoring.faults import ADVICE, FAULTS, checker, in_sweep
from tests.authoring.sound_set import (
    ACCEPTED,
    BRUTE,
    CASES,
    FEEDBACK,
    FILES,
    FOLDER,
    MISTAKE,
    MODEL,
    SPEC,
    add,
    begin_with,
    checked,
    place,
    remove,
    swap,
    write_files,
)


def test_a_sound_set_passes_every_check_and_each_has_a_broken_set(tmp_path):
    statuses = []
    edits = checker("return None if got == expected else 'Miscounted.'")
    result = judge.verify(write_files(tmp_path, *edits), strict=True, progress=statuses.append)
    assert (result.ok, result.findings) == (True, [])
    assert [check.name for check in result.checks] == [SET_CHECK, SPEC_CHECK, *CHECKS]
    assert {check.name for check in result.checks} == {*FAULTS, *ADVICE}
    assert "tally: mutants 1 of 4" in statuses


@pytest.mark.parametrize(
    ("check", "fault"), [(check, fault) for check in FAULTS for fault in FAULTS[check]]
)
def test_a_fault_is_reported_with_its_file_line_and_cause(tmp_path, check, fault):
    edits, file, text, cause = FAULTS[check][fault]
    (finding,) = checked(write_files(tmp_path, *edits), check).findings
    assert cause in finding.cause
    assert (finding.file, finding.line) == place(tmp_path, file, text)
    assert finding.severity == "error"


def test_two_specs_with_one_id_are_both_reported(tmp_path):
    findings = checked(
        write_files(tmp_path, add("problems/tally.yml", FILES[SPEC])), "set"
    ).findings
    assert [Path(each.file).name for each in findings] == ["tally.yaml", "tally.yml"]
    assert all("the same id" in each.cause for each in findings)


@pytest.mark.parametrize(
    ("check", "edits"),
    [
        ("files", [add(f"{FOLDER}/a.py", "from .b import B"), add(f"{FOLDER}/b.py", "B = 1")]),
        ("files", [add(f"{FOLDER}/a.py", "open('data/w.txt')"), add(f"{FOLDER}/data/w.txt", "")]),
        ("files", [add(f"{FOLDER}/a.py", ""), add(CASES, "def (:\n")]),
        ("set", [add(f"{FOLDER}/a.py", "import reference.b"), add("reference/b.py", "")]),
        ("set", [add(f"{FOLDER}/a.py", "from ..b import B"), add("reference/b.py", "B = 1")]),
        ("accepted", [add(f"{FOLDER}/{name}.py", "") for name in ("a", "accepted/__init__")]),
        ("accepted", [add(f"{FOLDER}/{name}.py", "") for name in ("a", "accepted/._editor")]),
    ],
)
def test_helpers_data_and_editors_files_are_no_fault(tmp_path, check, edits):
    result = checked(write_files(tmp_path, add(CASES, "from . import a\n"), *edits), check)
    assert (result.findings, result.skipped) == ((), None)


def test_state_in_a_generator_shows_when_its_cases_come_from_the_cache(tmp_path):
    write_files(tmp_path, *in_sweep("calls.append(1); rng.seed(len(calls))"))
    assert [len(checked(tmp_path, "repeatable").findings) for _ in range(2)] == [1, 1]


def present_scale():
    with Sandbox(Cache()) as sandbox, Slots(sandbox, width=1) as slots, slots.borrow() as slot:
        return sandbox.time_scale(slot)


def burning(share_of_limit):
    seconds = share_of_limit * 0.2 * present_scale()
    return (
        f"import time; end = time.process_time() + {seconds} * (len(numbers) == 6)\n"
        "    while time.process_time() < end: pass"
    )


def seem_slower(monkeypatch, slowness):
    """What is burnt is a time, so the machine's real speed must play no part."""
    seconds = calibration.REFERENCE_SECONDS * present_scale() * slowness
    monkeypatch.setattr(calibration, "measure", lambda slot, rounds: seconds)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("share_of_limit", "slowness", "faults"),
    [(0.6, 1, 1), (0.6, 0.5, 1), (0.6, 1.6, 0), (0.9, 10, 1), (0.35, 0.5, 0)],
)
def test_a_right_solution_must_pass_in_half_the_limit(
    tmp_path, monkeypatch, share_of_limit, slowness, faults
):
    write_files(tmp_path, begin_with(ACCEPTED, burning(share_of_limit)))
    seem_slower(monkeypatch, slowness)
    findings = checked(tmp_path, "accepted").findings
    assert ["over half the time limit" in each.cause for each in findings] == [True] * faults
    assert {(each.file, each.line) for each in findings} <= {place(tmp_path, ACCEPTED, "def tally")}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("share_of_limit", "slowness", "faults"),
    [(1.6, 1, 1), (1.6, 1.6, 1), (1.6, 0.65, 0), (0.95, 0.1, 1), (2.5, 1.6, 0)],
)
def test_a_slow_mistake_must_fail_at_twice_the_limit(
    tmp_path, monkeypatch, share_of_limit, slowness, faults
):
    slow = swap(MISTAKE, ">=", ">"), begin_with(MISTAKE, burning(share_of_limit))
    write_files(tmp_path, swap(SPEC, "wrong_answer", "time_limit"), *slow)
    seem_slower(monkeypatch, slowness)
    causes = [each.cause for each in checked(tmp_path, "mistakes").findings]
    assert ["twice the time limit, but gets accepted" in each for each in causes] == [True] * faults


def test_faults_in_many_checks_and_problems_are_reported_at_once(tmp_path):
    write_files(
        tmp_path,
        add("problems/broken.yaml", "format: ["),
        add("reference/spare.py", ""),
        remove(MISTAKE),
        swap(SPEC, "min: 0", "min: -1"),
        swap(SPEC, "max: 9", "max: 10"),
        swap(BRUTE, "<", "<="),
        swap(ACCEPTED, ">", ">="),
        add(FEEDBACK, "def witness(*_): 1 / 0\ndef shrink(*_): 1 / 0\n"),
    )
    result = judge.verify(tmp_path)
    assert not result.ok
    assert [check.name for check in result.checks for _ in check.findings] == [
        *("set", "spec", "files", "bounds", "bounds"),
        *("brute-force", "feedback", "feedback", "accepted"),
    ]


def test_an_invalid_written_case_does_not_hide_an_invalid_generator(tmp_path):
    invalid = swap(SPEC, "generator:", "cases: [{args: {numbers: [], floor: 0}}], generator:")
    write_files(tmp_path, invalid, *in_sweep('yield {"numbers": [-1], "floor": 0}'))
    files = [each.file for each in checked(tmp_path, "constraints").findings]
    assert files == [str(tmp_path / SPEC), str(tmp_path / CASES)]


def test_checks_that_need_the_cases_are_skipped_and_paths_are_spelt_as_given(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, add(MODEL, "def (:\n")))
    result = judge.verify(".")
    assert not result.ok
    assert {(each.file, each.line) for each in result.findings} == {(MODEL, 4)}
    assert result.checks[-1].skipped == "its cases cannot be built"
