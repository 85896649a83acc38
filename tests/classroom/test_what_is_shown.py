"""Slips, endless code and an error's values, on each face of a graded class."""

import html

import pytest

import judge
from tests.classroom.classes import write_folder
from tests.classroom.container import Container
from tests.classroom.toy import function, generated_numbers, numbers_in

CLASS = {
    "slip1": function("n = 0", "for x in numbers:", "    n == n + x", "return n"),
    "slip2": function("s = 1", "s == 0", "return s + sum(numbers)"),
    "index": function("at = len(numbers)", "return numbers[at]"),
    "loop1": function("at = 0", "while at < len(numbers):", "    pass", "return 0"),
    "loop2": function("k = 2", "while k < len(numbers):", "    k += 0", "return sum(numbers)"),
}
SHOWN = {
    "slip1": ["A likely slip", "n == n + x"],
    "loop1": ["never ends", "repeat"],
    "index": ["at = 0", "numbers = []"],
}


def text_of(path):
    return html.unescape(path.read_text().partition("<main>")[2])


@pytest.fixture(scope="module")
def graded(tmp_path_factory, toy):
    folder = tmp_path_factory.mktemp("shown")
    download = write_folder(folder / "class", CLASS)
    return folder, judge.grade(download, folder / "out", problems="total", problem_set=toy)


@pytest.mark.slow
def test_one_slip_or_one_loop_makes_a_group(graded):
    found = {each.students: each.title for each in graded[1].common_failures}
    assert found["slip1", "slip2"] == "A slip: compares to assign"
    assert found["loop1", "loop2"] == "An endless loop of the same form"


@pytest.mark.slow
def test_students_see_them_only_with_the_failing_input(graded, toy, assignment_with):
    folder, _ = graded
    for level in "verdicts", "full":
        options = {"assignment": assignment_with(level), "problem_set": toy}
        judge.grade(folder / "class", folder / "out", **options)
        for student, (sign, *more) in SHOWN.items():
            page = text_of(folder / f"out/feedback/{student}.html")
            assert (sign in page) == (level == "full") and sign in text_of(
                folder / "out/index.html"
            )
            assert level != "full" or all(each in page for each in more)


@pytest.mark.slow
def test_an_errors_values_are_from_a_public_case(grade, out, toy):
    source = function(
        "first = numbers[0] if len(numbers) > 2 else 0", "return {0: sum(numbers)}[first]"
    )
    results = grade({"a": source, "b": source})
    hidden = generated_numbers(toy, results.seed)
    page = text_of(out / "feedback/a.html")
    assert page.count(">numbers = ") == 1 and not numbers_in(page) & hidden
    assert numbers_in(results.students[0].work[0].judged.message) & hidden


@pytest.mark.slow
@pytest.mark.parametrize("level", ["verdicts", "full"])
def test_gradescope_shows_them_too(level, tmp_path, toy, assignment_with):
    container = Container(tmp_path / "grader", assignment=assignment_with(level), problem_set=toy)
    for student, signs in SHOWN.items():
        output = container.grade(CLASS[student])["tests"][0]["output"]
        assert {output.count(each) for each in signs} == {int(level == "full")}


@pytest.mark.slow
def test_gradescope_gives_a_cut_input_whole(tmp_path, toy):
    container = Container(tmp_path / "grader", problems="total", problem_set=toy)
    output = container.grade(function("return sum(numbers[:180])"))["tests"][0]["output"]
    whole = output.partition("The whole input.")[2]
    assert whole.count(", ") >= 181 and whole.endswith("]))\n") and "…" not in whole
