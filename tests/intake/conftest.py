import itertools

import pytest

from judge.classroom.intake.assignment import load_assignment
from judge.classroom.intake.download import take_in
from judge.classroom.intake.identity import Directory
from judge.classroom.intake.roster import read_roster
from judge.classroom.marking.points import Marking
from judge.classroom.records import Judged
from judge.grading.results import Verdict
from judge.storage.cache import Cache
from tests.intake.downloads import write_folder, zipped
from tests.support.sets import SPEC, write_set


@pytest.fixture(scope="session")
def problem_set(tmp_path_factory):
    """`total` and `quick-sum` share a function's name."""
    root = write_set(tmp_path_factory.mktemp("set"))
    largest = SPEC.replace("total", "largest").replace("addUp", "findLargest")
    write_set(root, largest, "largest")
    return write_set(root, SPEC.replace("id: total", "id: quick-sum"), "quick-sum")


@pytest.fixture
def new_path(tmp_path):
    numbers = itertools.count()

    def make(name, content=None):
        path = tmp_path / str(next(numbers)) / name
        path.parent.mkdir()
        if content is not None:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return make


@pytest.fixture
def assignment(problem_set, new_path):
    """Reads an assignment file whose `terms` start on line 3. A problem may be `id, key: value`."""

    def read(terms="", problems=("total", "largest")):
        tasks = ", ".join(f"{{id: {problem}}}" for problem in problems)
        path = new_path("assignment.yaml", f"format: 1\nproblems: [{tasks}]\n{terms}")
        return load_assignment(path, (), problem_set, Cache())

    return read


@pytest.fixture
def take_path(assignment, tmp_path):
    def take(source, problems=("total", "largest"), layout=None):
        return take_in(source, assignment(problems=problems), tmp_path / "out", layout)

    return take


@pytest.fixture
def take_zip(take_path, new_path):
    def take(files, **options):
        data = files if isinstance(files, bytes) else zipped(files)
        return take_path(new_path("class.zip", data), **options)

    return take


@pytest.fixture(params=["folder", "zip"])
def take(request, take_path, take_zip, new_path):
    """Takes in the same files as a folder, and as a zip."""
    if request.param == "zip":
        return take_zip
    return lambda files, **options: take_path(write_folder(new_path("class"), files), **options)


@pytest.fixture
def mark(assignment, new_path):
    """Results by student, and warnings, as if the judge had given each file this score."""

    def marked(files, terms="", roster=None, problems=("total",), score=1.0, verdict="accepted"):
        rules = assignment(terms, problems)
        intake = take_in(new_path("class.zip", zipped(files)), rules, new_path("out"), None)
        known = Directory(each.student for each in intake.handins).find
        members = []
        if roster:
            path = new_path("roster.csv", roster)
            members = read_roster(path, rules.zone, known, rules.date_order, rules.due)
        judged = Judged(verdict=Verdict(verdict), score=score, message="")
        findings = {
            problem: {each.student: judged for each in intake.handins if problem in each.chosen}
            for problem in rules.problems
        }
        marking = Marking(rules, intake.handins, members)
        results = marking.results(findings, {problem: {} for problem in rules.problems})
        return {each.student: each for each in results}, marking.warnings

    return marked
