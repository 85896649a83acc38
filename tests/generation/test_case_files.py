"""A program's cases from files."""

import pytest

import judge
from judge.authoring.verification import run_one_check
from judge.errors import InputError
from judge.generation.case_files import case_files
from judge.problem.problem_set import ProblemSet
from judge.storage.cache import Cache
from tests.generation.writing import Problem, write_problem

MODEL = "print(2 * int(input()))"
FILES = {
    "10.in": b"10\n",
    "2.in": "2\r\n".encode("utf-16"),
    "2.ans": b"4\r\n",
    "3.in": b"3",
    "3.out": b"6",
}


def doubling(pattern="cases/*.in"):
    spec = "signature: {program: true}\nexamples: [{args: {input: '1'}, expected: '2'}]\n"
    return Problem(f"{spec}groups:\n  - name: data\n    files: '{pattern}'", MODEL)


@pytest.fixture
def folder(tmp_path):
    folder = write_problem(tmp_path, "drawn", doubling()) / "reference" / "drawn" / "cases"
    folder.mkdir()
    for name, data in FILES.items():
        (folder / name).write_bytes(data)
    return folder


@pytest.mark.parametrize("pattern", ["cases/*.in", "cases/*", "**/*.in"])
def test_an_answer_comes_from_a_file_or_else_from_the_model(folder, derived, pattern):
    cases = [(args["input"], answer) for args, answer in derived(doubling(pattern), "data")]
    assert cases == [("2\n", "4\n"), ("3", "6"), ("10\n", "20\n")]


def test_a_failure_names_its_file(folder, tmp_path, solution):
    report = judge.submit(solution("print(2 * int(input()[0]))"), "drawn", problem_set=tmp_path)
    assert (report.verdict, report.failure.name) == ("wrong_answer", "cases/10.in")


def test_the_files_in_use_are_listed(folder, tmp_path):
    (folder / "stray.ans").write_text("1")
    used = case_files(ProblemSet(tmp_path, Cache()).get("drawn"))
    assert sorted(file.name for file in used) == sorted(FILES)


def test_verify_compares_an_answer_file_with_the_model(folder, tmp_path):
    (folder / "3.out").write_text("7")
    check = run_one_check(tmp_path, tmp_path / "problems" / "drawn.yaml", "examples", 0)
    assert [(each.line, each.cause.split(":")[0]) for each in check.findings] == [(9, "cases/3.in")]


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("data/*.in", "matches no input"),
        ("../drawn/cases/*.in", "leads out of"),
        ("/cases/*.in", "leads out of"),
        (".", "is no pattern|matches no input"),
    ],
)
def test_a_bad_pattern_is_explained(folder, derived, pattern, cause):
    with pytest.raises(InputError, match=f"drawn.yaml, line 9: .*({cause})"):
        derived(doubling(pattern), "data")


def test_a_link_out_of_the_folder_is_refused(folder, tmp_path, derived):
    (tmp_path / "elsewhere.txt").write_text("5")
    (folder / "5.in").symlink_to(tmp_path / "elsewhere.txt")
    with pytest.raises(InputError, match=r"5\.in is a link that leads out"):
        derived(doubling(), "data")
