"""A class that uses the bundled problems, where one's function is often another's helper."""

import pytest

from judge.classroom.intake.assignment import load_assignment
from judge.classroom.intake.download import take_in
from judge.storage.cache import Cache
from tests.intake.downloads import zipped

TWO, MANY = "merge-two-sorted-lists", "merge-k-sorted-lists"
MERGES_TWO = "def mergeTwoLists(list1, list2):\n    return list1\n"
MERGES_MANY = "def mergeKLists(lists):\n    return mergeTwoLists(*lists)\n"
ROBS = "def rob(nums):\n    return {}\n"


@pytest.fixture
def chosen(new_path):
    def choose(problems, files):
        tasks = ", ".join(f"{{id: {problem}}}" for problem in problems)
        path = new_path("assignment.yaml", f"format: 1\nproblems: [{tasks}]\n")
        files = {f"a/{name}": source for name, source in files.items()} | {"b/x.py": ""}
        download = new_path("class.zip", zipped(files))
        intake = take_in(download, load_assignment(path, (), None, Cache()), new_path("out"), None)
        return {problem: each.path[2:] for problem, each in intake.handins[0].chosen.items()}

    return choose


def test_an_answer_outranks_its_copy_that_serves_another_answer(chosen):
    files = {"q1.py": MERGES_TWO, "q2.py": MERGES_TWO + MERGES_MANY}
    assert chosen([TWO, MANY], files) == {TWO: "q1.py", MANY: "q2.py"}


def test_one_file_answers_both_when_one_calls_the_other(chosen):
    assert chosen([TWO, MANY], {"hw.py": MERGES_TWO + MERGES_MANY}) == {TWO: "hw.py", MANY: "hw.py"}


def test_file_names_tell_a_problem_from_its_sequel(chosen):
    problems = ["house-robber", "house-robber-ii"]
    files = {"house_robber.py": ROBS.format(1), "house_robber_ii.py": ROBS.format(2)}
    assert chosen(problems, files) == dict(zip(problems, files, strict=True))
    assert chosen(problems, {"hw.py": ROBS.format(1)}) == {}


def test_a_function_is_for_the_one_problem_of_its_name_that_was_set(chosen):
    assert chosen(["house-robber-ii", TWO], {"hw.py": ROBS.format(1)}) == {
        "house-robber-ii": "hw.py"
    }


@pytest.mark.parametrize(
    ("source", "is_graded"),
    [
        ("def search(a, b):\n    pass\n", True),
        ("def is_valid(word):\n    pass\ndef go(a):\n    is_valid(a)\n", True),
        (MERGES_TWO, False),
    ],
)
def test_a_lone_file_is_graded_unless_it_is_plainly_for_another_problem(chosen, source, is_graded):
    assert bool(chosen(["chain-transform"], {"hw.py": source})) == is_graded
