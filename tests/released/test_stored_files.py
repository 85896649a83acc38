"""What a release stored opens whole, and still works."""

import contextlib
import json
import shutil
import sqlite3

import msgspec
import pytest

import judge
from judge.classroom.records import ClassResults, Judged
from tests.classroom.container import Container
from tests.released.pin import SAMPLES


@pytest.fixture(params=sorted(SAMPLES.iterdir()), ids=lambda folder: folder.name)
def stored(request, tmp_path, monkeypatch):
    """A copy, which is also the judge's home and the working folder."""
    folder = shutil.copytree(request.param, tmp_path / "stored")
    monkeypatch.setenv("JUDGE_HOME", str(folder))
    monkeypatch.chdir(folder)
    return folder


def rows_of(database, table):
    with contextlib.closing(sqlite3.connect(database)) as connection:
        connection.row_factory = sqlite3.Row
        return [dict(row) for row in connection.execute(f"SELECT * FROM {table}")]


def holds(new, old):
    """Whether all of the old JSON is in the new, which may have more keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def as_data(result):
    return json.loads(judge.to_json(result))


def test_a_history_opens_whole(stored):
    rows = rows_of("history.sqlite3", "attempts")
    then, now = json.loads((stored / "progress.json").read_text()), as_data(judge.progress())

    assert holds(now["attempts"], then["attempts"]) and len(rows) == 3
    assert holds(now["recurring_mistakes"], then["recurring_mistakes"])
    standings = {each["id"]: each for each in now["problems"]}
    for old in then["problems"]:
        assert all(standings[old["id"]][key] == old[key] for key in ("status", "attempts", "hints"))
    assert [judge.past_attempt(row["number"]).source for row in rows] == [
        row["source"] for row in rows
    ]


def test_a_history_takes_more(stored):
    before = rows_of("history.sqlite3", "attempts")
    judge.submit(judge.start("gene-mutation"))
    assert holds(rows_of("history.sqlite3", "attempts")[:-1], before)
    assert len(judge.hint("knight-moves").hints) == 3


def test_results_open_whole(stored):
    written = (stored / "results/results.json").read_bytes()
    assert holds(as_data(msgspec.json.decode(written, type=ClassResults)), json.loads(written))
    results = [row["result"] for row in rows_of("results/state.sqlite3", "judged")]
    assert len(results) == 3
    for each in results:
        assert holds(as_data(msgspec.json.decode(each, type=Judged)), json.loads(each))


def test_an_assignment_is_graded_again_in_its_folder_to_the_same_grades(stored):
    out = stored / "results"
    files, grades = sorted(out.rglob("*")), (out / "grades.csv").read_bytes()
    seed = json.loads((out / "seed.json").read_text())["seed"]
    kept = rows_of(out / "state.sqlite3", "judged")

    results = judge.grade("download", out, assignment="assignment.yaml", roster="roster.csv")

    assert (results.seed, results.warnings) == (seed, ())
    assert (out / "grades.csv").read_bytes() == grades
    assert set(files) <= set(out.rglob("*")) and not list(out.rglob("*.edited-*"))
    assert holds(rows_of(out / "state.sqlite3", "judged")[: len(kept)], kept)


def test_a_problem_set_still_passes_strictly(stored):
    verification = judge.verify("set", strict=True)
    assert (verification.ok, verification.findings) == (True, [])


@pytest.mark.slow
def test_an_autograders_settings_still_grade(stored):
    container = Container(stored / "container", problems="pinned", problem_set="set")
    shutil.copy("autograder.json", container.root / "source")
    scores = [
        container.grade((stored / "download" / name).read_text(), name)["score"]
        for name in ("right.py", "overridden.py")
    ]
    assert scores == [20, 0]
