"""Solutions that are written unlike any variant. `verify` tries the variants themselves.

They are in tests/fixtures/diagnosis/<problem>/<mistake, or "unrelated">/*.py.
"""

import re
import shutil

import pytest

import judge
from tests.support.engines import THOROUGH_GROWTH, submit_with
from tests.support.sets import REPOSITORY, SPEC, write_set

FIXTURES = REPOSITORY / "tests/fixtures/diagnosis"
UNRELATED = "unrelated"
TOO_COSTLY = ("expands-repeats", "compares-all-pairs", "searches-a-list")
SHORT_LIMIT_SECONDS = 0.3
GROWTH_DOUBLINGS = 4


def written_with_a_mistake():
    for file in sorted(FIXTURES.glob("*/*/*.py")):
        problem, mistake_id, _ = file.parts[-3:]
        if mistake_id != UNRELATED:
            marks = [pytest.mark.slow] * (problem != "chain-transform" or mistake_id in TOO_COSTLY)
            yield pytest.param(problem, mistake_id, file, id=f"{problem}/{mistake_id}", marks=marks)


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
    if mistake_id in TOO_COSTLY:
        report = submit_with(THOROUGH_GROWTH, file, problem, impatient_set)
    else:
        report = judge.submit(file, problem)
    assert report.diagnosis, (report.verdict, report.notes, report.growth)
    assert report.diagnosis.id == mistake_id


@pytest.mark.slow
def test_a_searched_list_is_named_from_the_few_sizes_that_a_slow_machine_finishes(
    impatient_set, tmp_path
):
    root = shutil.copytree(impatient_set, tmp_path / "set")
    spec = root / "problems/knight-moves.yaml"
    spec.write_text(spec.read_text("utf-8").replace("largest: 16}", "largest: 8}"), "utf-8")
    file = FIXTURES / "knight-moves/searches-a-list/a.py"
    report = submit_with(THOROUGH_GROWTH, file, "knight-moves", root)
    assert report.growth.points[-1].size == 8
    assert report.diagnosis.id == "searches-a-list"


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


@pytest.mark.slow
def test_a_count_that_never_goes_up_is_told_only_what_its_answers_show():
    file = FIXTURES / "number-of-islands/finds-no-land/never_counts.py"
    message = judge.submit(file, "number-of-islands").diagnosis.message
    assert message.startswith("Your answer is always 0.")
    assert "count goes up" in message and "compare" not in message


@pytest.mark.slow
def test_a_mistake_is_named_although_its_wrong_answer_is_very_large(tmp_path, solution):
    spec = SPEC.replace("returns: int", "returns: list[int]").replace(
        "expected: 5", "expected: [5]"
    )
    spec = spec.replace("expected: 0", "expected: [0]")
    spec += 'mistakes: [{id: repeats, message: It repeats., edit: "* 1 => * 50_000"}]\n'
    model = "def total(numbers):\n    return [sum(numbers)] * 1\n"
    root = write_set(tmp_path, spec, solution=model)
    file = solution("def total(a):\n    return 50_000 * [sum(a)]\n")
    assert judge.submit(file, problem_set=root).diagnosis.id == "repeats"
