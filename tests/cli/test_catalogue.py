import json

import pytest

import judge
from tests.support.command import run_judge


def test_list_is_in_course_order():
    ids = [each["id"] for each in json.loads(run_judge("list", "--json").stdout)]
    assert ids[:3] == ["contains-duplicate", "valid-anagram", "two-sum"]
    rows = (line for line in run_judge("list").stdout.splitlines() if line.startswith(" "))
    assert [row.split()[-1] for row in rows] == ids


def test_show_takes_an_alias_and_lists_declared_constraints():
    shown = run_judge("show", "word-ladder").stdout
    assert "def word_ladder(start: str, end: str, word_list: list[str]) -> int:" in shown
    assert "1 <= len(word_list) <= 5,000" in shown


@pytest.mark.slow
@pytest.mark.parametrize("problem", [each.id for each in judge.list_problems()])
def test_a_starter_file_is_recognised_and_runs(problem, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    report = judge.run(judge.start(problem))
    assert (report.problem, report.message) == (problem, "NotImplementedError")


def test_start_never_overwrites(solution):
    mine = solution("my work")
    done = run_judge("start", "lock", mine)
    assert (done.returncode, mine.read_text()) == (2, "my work")
    assert "already exists" in done.stderr


def test_doctor_says_which_layers_are_off(backend):
    done = run_judge("doctor", "--json")
    assert done.returncode == 0
    assert json.loads(done.stdout)["layers_off"] == (["kernel"] if backend == "portable" else [])


def test_every_public_name_resolves():
    assert all(getattr(judge, name) is not None for name in judge.__all__)
