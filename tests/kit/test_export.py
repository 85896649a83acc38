"""What `judge export kit` writes, and where it refuses to."""

import json
import shutil

import pytest

import judge
from tests.kit.toy import MODEL, RIGHT, STARTER, files_of, write_toy
from tests.support.command import run_judge
from tests.support.sets import SPEC, write_set


def test_it_holds_these_files_and_no_others(kit):
    files = files_of(kit)
    assert sorted(files) == [
        *("README.md", "kit.json", "problems/pick.yaml", "problems/total.yaml"),
        *("reference/pick/cases.py", "reference/pick/public/sweep.jsonl"),
        *("reference/pick/steps.json", "reference/shared.py"),
        *(f"reference/total/public/{group}.jsonl" for group in ("edges", "large", "sweep")),
        *("reference/total/steps.json", "starters/pick.py", "starters/total.py"),
    ]
    listed = sorted(files.keys() - {"kit.json"})
    assert json.loads(files["kit.json"]) == {"format": 1, "files": listed}
    assert files["starters/total.py"].decode() == STARTER
    assert "| Total | `total` | 60 | `adding.py` |" in files["README.md"].decode()


def test_the_command_writes_the_same_kit_each_time(assignment, kit, tmp_path):
    result = run_judge("export", "kit", "--assignment", assignment, "--out", tmp_path / "a/b")
    assert result.returncode == 0
    assert "63 public cases" in result.stdout and "reference/shared.py" in result.stdout
    assert files_of(tmp_path / "a/b") == files_of(kit)


def test_a_kit_is_replaced_only_if_asked_and_other_files_stay(assignment, kit, tmp_path):
    out = shutil.copytree(kit, tmp_path / "kit")
    (out / "mine.py").write_text("mine")
    before, options = files_of(out), {"problems": "total", "problem_set": assignment.parent / "set"}
    with pytest.raises(judge.InputError, match="Add --force"):
        judge.export_kit(out, **options)
    assert files_of(out) == before
    made = judge.export_kit(out, force=True, policy=False, **options)
    assert [name for name in files_of(out) if "pick" in name or "shared" in name] == []
    assert (out / "mine.py").read_text() == "mine"
    assert "also holds mine.py" in made.warnings[0]
    assert "submit total.py -p total --set . --policy off`" in (out / "README.md").read_text()


@pytest.mark.parametrize("out", ["set", "given.py", "."])
def test_what_is_no_kit_is_never_written_over(assignment, out):
    before = files_of(assignment.parent)
    with pytest.raises(judge.InputError, match="left alone"):
        judge.export_kit(assignment.parent / out, assignment=assignment, force=True)
    assert files_of(assignment.parent) == before


def test_a_list_of_files_removes_nothing_outside_the_kit(assignment, tmp_path):
    (tmp_path / "kit").mkdir()
    (tmp_path / "mine.txt").write_text("mine")
    (tmp_path / "kit/kit.json").write_text('{"format": 1, "files": ["../mine.txt"]}')
    judge.export_kit(tmp_path / "kit", assignment=assignment, force=True)
    assert (tmp_path / "mine.txt").exists()


def test_a_starter_that_is_an_answer_is_refused_or_doubted(tmp_path):
    assignment, out = write_toy(tmp_path), tmp_path / "kit"
    (tmp_path / "given.py").write_text(f"# Fill this in.\n{MODEL}")
    with pytest.raises(judge.InputError, match="holds the model answer"):
        judge.export_kit(out, assignment=assignment)
    assert not out.exists()
    (tmp_path / "given.py").write_text(RIGHT)
    (warning,) = judge.export_kit(out, assignment=assignment).warnings
    assert "starter of total passes every public case" in warning


def test_it_warns_of_a_starter_with_a_syntax_error(tmp_path):
    assignment = write_toy(tmp_path)
    (tmp_path / "given.py").write_text("def total(numbers:\n")
    (warning,) = judge.export_kit(tmp_path / "kit", assignment=assignment).warnings
    assert "starter of total cannot be run as it is. Line 1" in warning


@pytest.mark.parametrize("content, cause", [(None, "does not exist"), ("\n", "is empty")])
def test_a_starter_that_cannot_be_used_is_named_with_its_line(tmp_path, content, cause):
    assignment = write_toy(tmp_path)
    (tmp_path / "given.py").unlink()
    if content:
        (tmp_path / "given.py").write_text(content)
    with pytest.raises(judge.InputError, match=f"week1.yaml, line 5: .*given.py {cause}"):
        judge.export_kit(tmp_path / "kit", assignment=assignment)


def test_it_warns_if_most_points_are_for_cases_that_it_holds(tmp_path):
    root = write_set(tmp_path, SPEC.replace("- name: edges", "- name: edges\n    weight: 9"))
    (warning,) = judge.export_kit(tmp_path / "kit", problems="total", problem_set=root).warnings
    assert warning.startswith("75% of the points of total are for written cases (`edges`)")


def test_a_broken_set_is_not_exported(tmp_path):
    root = write_set(tmp_path, SPEC.replace("expected: 5", "expected: 6"))
    with pytest.raises(judge.JudgeError, match="Nothing was exported"):
        judge.export_kit(tmp_path / "kit", problems="total", problem_set=root)
    assert not (tmp_path / "kit").exists()
