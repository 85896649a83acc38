"""Which problem a file is for, where not every problem asks for a function."""

import pytest

import judge
from judge.classroom.intake.archives import folder_entries
from judge.classroom.intake.assignment import load_assignment
from judge.classroom.intake.handins import HandIn
from judge.classroom.intake.layouts import Owner
from judge.problem.detection import detect_problem
from judge.problem.matching import HEADER
from judge.problem.problem_set import ProblemSet
from judge.storage.cache import Cache
from tests.shapes.answers import ADD, ECHO, RIGHT, write_mixed_set

HEADED = f"# {HEADER} sums\n"


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    return write_mixed_set(tmp_path_factory.mktemp("mixed"))


def detected(root, name, source):
    return detect_problem(ProblemSet(root, Cache()), name, source).spec.id


@pytest.mark.parametrize(
    ("name", "source", "problem"),
    [
        ("a.py", RIGHT["tally"], "tally"),
        ("a.py", "class Tally: ...", "tally"),
        ("a.py", "class TALLY: ...", "tally"),
        ("a.py", RIGHT["codec"], "codec"),
        ("a.py", RIGHT["codec"].replace("Codec", "Solution"), "codec"),
        ("a.py", f"{RIGHT['tally']}\n{ADD}", "next-up"),
        ("a.py", f"def pack(): ...\n{ADD}", "next-up"),
        ("a.py", f"{ADD}print(add(int(input())))", "next-up"),
        ("a.py", HEADED + ADD, "next-up"),
        ("a.py", HEADED, "sums"),
        ("a.py", f"{HEADED}add = input()", "sums"),
        ("My Sums (2).py", "add = input()", "sums"),
        ("echo.py", HEADED + ECHO, "echo"),
    ],
)
def test_the_problem_is_found(mixed, name, source, problem):
    assert detected(mixed, name, source) == problem


def test_an_unnamed_program_is_for_the_only_candidate(mixed, tmp_path):
    with pytest.raises(judge.InputError, match="could be for echo or sums"):
        detected(mixed, "a.py", ECHO)
    assert detected(write_mixed_set(tmp_path, with_echo=False), "a.py", ECHO) == "sums"
    with pytest.raises(judge.InputError, match="Neither the name"):
        detected(tmp_path, "a.py", "# no input() here\nprint(1)")


def test_a_driver_that_imports_its_answer_is_no_program(tmp_path, solution):
    solution(ADD, "mine.py")
    file = solution("from mine import add\nprint(add(int(input())))")
    root = write_mixed_set(tmp_path / "set", with_echo=False)
    assert judge.run(file, problem_set=root).problem == "next-up"


@pytest.mark.parametrize(
    ("broken", "name", "source"),
    [
        ("tally", "a.py", RIGHT["tally"]),
        ("codec", "a.py", RIGHT["codec"]),
        ("sums", "a.py", HEADED),
    ],
)
def test_a_broken_spec_stops_only_its_own_files(tmp_path, broken, name, source):
    with (write_mixed_set(tmp_path) / "problems" / f"{broken}.yaml").open("a") as spec:
        spec.write("oops: [\n")
    with pytest.raises(judge.InputError, match=f"{broken}.yaml"):
        detected(tmp_path, name, source)
    assert detected(tmp_path, "a.py", ADD) == "next-up"
    assert detected(tmp_path, "a.py", f"# {HEADER} echo\n{ECHO}") == "echo"


@pytest.mark.parametrize(
    ("problems", "files", "chosen"),
    [
        ("sums tally", {"a.py": ECHO, "b.py": RIGHT["tally"]}, {"sums": "a.py", "tally": "b.py"}),
        (
            "tally next-up",
            {"a.py": f"{RIGHT['tally']}\n{ADD}"},
            {"tally": "a.py", "next-up": "a.py"},
        ),
        ("sums echo", {"a.py": ECHO, "b.py": HEADED + ECHO}, {"sums": "b.py"}),
        ("sums next-up", {"sums.py": "add = input()"}, {"sums": "sums.py"}),
        ("sums tally", {"sums.py": HEADED, "mine.py": ECHO}, {"sums": "mine.py"}),
        ("sums tally", {"sums.py": ECHO, "scratch.py": "input()"}, {"sums": "sums.py"}),
        ("sums tally", {"main.py": "import fast", "fast.py": ECHO}, {"sums": "main.py"}),
        ("sums tally", {"a.py": ECHO, "b.py": "input()"}, {}),
        ("sums", {"echo.py": ECHO}, {}),
    ],
)
def test_a_students_files_are_matched(mixed, tmp_path, problems, files, chosen):
    for name, source in files.items():
        (tmp_path / name).write_text(source)
    handin = HandIn("ada", load_assignment(None, problems.split(), mixed, Cache()), {})
    entries = folder_entries(tmp_path, 10, skipped=tmp_path / "out")
    handin.take((entry, Owner("ada", "", entry.path)) for entry in entries)
    assert {problem: each.path for problem, each in handin.chosen.items()} == chosen


def test_a_class_that_is_called_solution_is_known_by_its_methods(tmp_path):
    spec = write_mixed_set(tmp_path) / "problems" / "tally.yaml"
    spec.write_text(spec.read_text().replace("class: Tally", "class: Solution"))
    assert detected(tmp_path, "a.py", RIGHT["tally"].replace("Tally", "Solution")) == "tally"
    assert detected(tmp_path, "solution.py", "class Solution:\n  def addone(s): ...") == "next-up"
