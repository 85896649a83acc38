"""Students whose code fails alike are grouped, though the problem foresees no mistake."""

import pytest
from msgspec.structs import replace

import judge
from judge.classroom.marking.common_failures import common_failures
from judge.classroom.marking.masking import masked_message, masked_patch
from judge.feedback.repair.patches import unified_diff
from judge.grading.results import Diagnosis
from judge.report.class_text import render_class
from tests.classroom.classes import RIGHT, write_folder
from tests.classroom.toy import function

# Students with one name but for its number belong together, and with nobody else.
CLASS = {
    "right": RIGHT,
    "high1": function("return sum(numbers) + 1"),
    "high2": function("n = 1", "for x in numbers: n += x", "return n"),
    "high3": function("return sum(numbers, 1)"),
    "skips1": function("return sum(numbers[1:])"),
    "skips2": function("return sum(numbers[i] for i in range(1, len(numbers)))"),
    "empty1": function("return numbers[0] + sum(numbers[1:])"),
    "empty2": function("n = numbers[-1]", "return n + sum(numbers[:-1])"),
    "past1": function("n = 0", "for i in range(len(numbers) + 1):", "    n += numbers[i]"),
    "past2": function("s = k = 0", "while k <= len(numbers):", "    s += numbers[k]", "    k += 1"),
    "long1": function("return sum(numbers[:100])"),
    "long2": function("return sum(x for i, x in enumerate(numbers) if i < 100)"),
    "colon1": "def total(numbers)\n    return 0\n",
    "colon2": function("if numbers", "    pass"),
    "none1": function("print(sum(numbers))"),
    "none2": function("n = sum(numbers)"),
    # Each of these has the verdict, the error or the failing cases of one of the others.
    "alone-last": function("return sum(numbers[:-1])"),
    "alone-index": function("return sum(numbers) + [][0]"),
    "alone-longer": function("return sum(numbers[:150])"),
    "alone-bracket": function("return sum(numbers"),
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory, toy):
    folder = tmp_path_factory.mktemp("alike")
    download = write_folder(folder / "class", CLASS)
    return folder / "out", judge.grade(download, folder / "out", problems="total", problem_set=toy)


def judged_in(results):
    return {each.student: each.work[0].judged for each in results.students}


def test_like_failures_are_together_and_unlike_ones_apart(graded):
    found = {each.students: each.kind for each in graded[1].common_failures}
    assert found == {
        ("high1", "high2", "high3"): "answers",
        ("skips1", "skips2"): "answers",
        ("empty1", "empty2"): "answers",
        ("past1", "past2"): "error",
        ("long1", "long2"): "first_failures",
        ("colon1", "colon2"): "never_ran",
        ("none1", "none2"): "blanket",
        ("alone-bracket", "alone-index", "alone-last", "alone-longer"): "other",
    }


def test_the_report_shows_each_group_with_an_example(graded, open_page):
    page = open_page(graded[0] / "index.html", width=390)
    first, *_, last = page.locator(".failure").all()

    text = " ".join(first.inner_text().split())
    assert text.startswith("3 Answers 1 too high, on all 12 small public cases in total")
    assert "total([]) gives 1, not 0" in text and "For example, high1" in text
    assert first.locator(".members a").all_inner_texts() == ["high1", "high2", "high3"]
    assert "a way of their own" in last.inner_text() and not last.locator(".example").count()
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_the_terminal_names_the_commonest(graded):
    out, results = graded
    assert "3 in total: Answers 1 too high" in render_class(results, out)


def test_no_student_is_told_of_another(graded):
    page = (graded[0] / "feedback/high1.html").read_text()
    assert "high2" not in page and "too high" not in page


def test_a_known_mistake_outranks_every_likeness(graded):
    judged = judged_in(graded[1])
    feedback = replace(judged["high1"].feedback, diagnosis=Diagnosis("starts-at-one", ""))
    judged["high1"] = replace(judged["high1"], feedback=feedback)
    found = {each.students: each.title for each in common_failures("total", judged)}
    assert found["high1",] == "Starts at one" and ("high2", "high3") in found


def test_thousands_of_students_are_not_compared_in_pairs(graded):
    """In pairs, these would take minutes."""
    judged = judged_in(graded[1])
    copies = {f"{name} {copy}": each for name, each in judged.items() for copy in range(500)}
    found = common_failures("total", copies)
    assert sum(len(each.students) for each in found) == 500 * (len(CLASS) - 1)
    assert max(len(each.students) for each in found) == 1500


@pytest.mark.slow
def test_one_repair_joins_code_whose_answers_differ(grade, assignment_with):
    loop = "{0} = {1}", "for x in numbers[{2}:]:", "    {0} -= x", "return {0}"
    sources = {
        "a": function(*(each.format("n", 0, 0) for each in loop)),
        "b": function(*(each.format("so_far", "sum(numbers[:1])", 1) for each in loop)),
        "c": function("return sum(numbers) + 1"),
    }
    results = grade(sources, assignment=assignment_with("line"))
    assert [(each.kind, each.students) for each in results.common_failures] == [
        ("repair", ("a", "b")),
        ("other", ("c",)),
    ]


@pytest.mark.parametrize(
    ("one", "other", "is_alike"),
    [
        (("while a < b:", "while a <= b:"), ("\twhile lo<hi: # go", "\twhile lo<=hi: # go"), True),
        (("while a < b:", "while a <= b:"), ("if a < b:", "if a <= b:"), False),
        (("x = a", "x = b"), ("x = a", "x = x"), False),
        (("q.pop()", "q.popleft()"), ("q.pop()", "q.pop(0)"), False),
        (("    return n", "return n"), ("\t\treturn s", "\treturn s"), True),
        (("    return n", "return n"), ("return n", "    return n"), False),
    ],
)
def test_repairs_are_compared_without_names_and_layout(one, other, is_alike):
    masks = {masked_patch(unified_diff("f.py", f"{a}\n", f"{b}\n")) for a, b in (one, other)}
    assert (len(masks) == 1) == is_alike


@pytest.mark.parametrize(
    ("one", "other", "is_alike"),
    [
        ("KeyError: 'cat'", "KeyError: (1, 2)", True),
        ("Call 3, get(1): KeyError: 1", "Call 1,200, put(2, 3): KeyError: 2", True),
        ("NameError: name 'a' is not defined", "NameError: name 'bb' is not defined", True),
        ("'int' object is not iterable", "'NoneType' object is not iterable", False),
    ],
)
def test_errors_are_compared_without_their_values(one, other, is_alike):
    assert (masked_message(one) == masked_message(other)) == is_alike
