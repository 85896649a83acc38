"""Driven by tests/fixtures/diagnosis/<problem>/<mistake, or "unrelated">/*.py."""

import re
import shutil

import pytest
import yaml

import judge
from tests.support.engines import THOROUGH_GROWTH, submit_with
from tests.support.sets import REPOSITORY

FIXTURES = REPOSITORY / "tests/fixtures/diagnosis"
UNRELATED = "unrelated"
MISTAKES = {
    (spec.stem, mistake["id"]): mistake
    for spec in sorted((REPOSITORY / "problems").glob("*.yaml"))
    for mistake in yaml.load(spec.read_text("utf-8"), yaml.BaseLoader).get("mistakes", [])
}
SHORT_LIMIT_SECONDS = 0.3
GROWTH_DOUBLINGS = 4


def is_only_slow(mistake):
    return set(mistake["verdicts"]) <= {"time_limit", "memory_limit"}


def known_file(problem, mistake_id):
    return REPOSITORY / "reference" / problem / "mistakes" / f"{mistake_id.replace('-', '_')}.py"


def written_with_a_mistake():
    for (problem, mistake_id), mistake in MISTAKES.items():
        files = {file.stem: file for file in sorted(FIXTURES.glob(f"{problem}/{mistake_id}/*.py"))}
        for name, file in {"known": known_file(problem, mistake_id), **files}.items():
            marks = [pytest.mark.slow] if name != "known" or is_only_slow(mistake) else []
            label = f"{problem}/{mistake_id}/{name}"
            yield pytest.param(problem, mistake_id, file, id=label, marks=marks)


@pytest.fixture(scope="module")
def impatient_set(tmp_path_factory):
    """The bundled problems with short time limits and few growth sizes."""

    def fewer_sizes(sizes):
        smallest, largest = map(int, sizes.groups())
        return f"smallest: {smallest}, largest: {min(largest, smallest << GROWTH_DOUBLINGS)}"

    root = tmp_path_factory.mktemp("impatient")
    for folder in "problems", "reference":
        shutil.copytree(REPOSITORY / folder, root / folder)
    for spec in root.glob("problems/*.yaml"):
        text = spec.read_text("utf-8")
        text = re.sub(r"cpu_seconds: [\d.]+", f"cpu_seconds: {SHORT_LIMIT_SECONDS}", text)
        spec.write_text(re.sub(r"smallest: (\d+), largest: (\d+)", fewer_sizes, text), "utf-8")
    return root


@pytest.mark.parametrize(("problem", "mistake_id", "file"), list(written_with_a_mistake()))
def test_a_mistake_is_named_however_it_is_written(problem, mistake_id, file, impatient_set):
    slow = is_only_slow(MISTAKES[problem, mistake_id])
    if slow:
        report = submit_with(THOROUGH_GROWTH, file, problem, impatient_set)
    else:
        report = judge.submit(file, problem)
    assert report.diagnosis, (report.verdict, report.notes, report.growth)
    assert report.diagnosis.id == mistake_id


@pytest.mark.slow
@pytest.mark.parametrize(
    "file",
    sorted(FIXTURES.glob(f"*/{UNRELATED}/*.py")),
    ids=lambda file: f"{file.parts[-3]}/{file.stem}",
)
def test_an_unrelated_bug_gets_no_diagnosis(file, impatient_set):
    report = judge.submit(file, file.parts[-3], problem_set=impatient_set)
    assert report.verdict in ("wrong_answer", "runtime_error", "time_limit", "memory_limit")
    assert report.diagnosis is None
    assert not [note for note in report.notes if "feedback is missing" in note]


def test_a_count_that_never_goes_up_is_told_only_what_its_answers_show():
    file = FIXTURES / "number-of-islands/finds-no-land/never_counts.py"
    message = judge.submit(file, "number-of-islands").diagnosis.message
    assert message.startswith("Your answer is always 0.")
    assert "count goes up" in message and "compare" not in message


@pytest.mark.parametrize("problem", sorted({problem for problem, _ in MISTAKES}))
def test_each_wrong_answer_mistake_has_two_fixtures(problem):
    counts = {
        folder.name: len(list(folder.glob("*.py"))) for folder in FIXTURES.glob(f"{problem}/*/")
    }
    wrong = {
        mistake_id
        for (owner, mistake_id), mistake in MISTAKES.items()
        if owner == problem and not is_only_slow(mistake)
    }
    assert counts.pop(UNRELATED) >= 2
    assert {name for name, count in counts.items() if count >= 2} >= wrong
