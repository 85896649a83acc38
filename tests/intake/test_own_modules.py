"""A student's file comes with the modules that it imports from the same hand-in."""

import pytest

from tests.intake.downloads import zipped

MAIN = "from my_heap import add\ndef total(numbers): return add(numbers)\n"
OLD, NEW = "def add(n): return 0\n", "def add(n): return sum(n)\n"
DUE = "due: 2026-03-01 23:59\nzone: UTC\nlate_penalty: {percent_per_day: 10}\n"


def attempt(day, file):
    return f"Homework 1_ann_attempt_2026-03-0{day}-12-00-00_{file}"


def fates(handin):
    return sorted(each.fate for each in handin.fates)


@pytest.mark.parametrize(
    "files",
    [
        {"ann/total.py": MAIN, "ann/my_heap.py": NEW, "bob/my_heap.py": OLD},
        {"ann/work.zip": zipped({"src/total.py": MAIN, "src/my_heap.py": NEW}), "bob/x.py": OLD},
        {"ann/src/total.py": MAIN, "ann/lib/my_heap.py": NEW, "bob/x.py": OLD},
        {"ann_11_901_total.py": MAIN, "ann_11_902_my_heap.py": NEW},
        {"ann_11_901_total-2.py": MAIN, "ann_11_902_my_heap-1.py": NEW},
        {"ann_11_901_total.py": MAIN, "ann_11_902_my_heap.py.txt": NEW},
        {
            f"Ann_11_assignsubmission_file/{n}": s
            for n, s in {"a.py": MAIN, "my_heap.py": NEW}.items()
        },
        {attempt(1, "total.py"): MAIN, attempt(1, "my_heap.py"): NEW},
    ],
)
def test_the_module_is_graded_with_the_file(take_zip, files):
    handin = take_zip(files).handins[0]
    assert handin.chosen["total"].submission.code == (MAIN, "my_heap.py", NEW)
    assert fates(handin) == ["graded", "graded"]


def test_another_students_file_is_never_imported(take):
    for files in {"ann/total.py": MAIN, "bob/my_heap.py": NEW}, {"ann.py": MAIN, "my_heap.py": NEW}:
        assert take(files).handins[0].chosen["total"].submission.modules == ()


def test_the_nearest_of_two_is_taken(take):
    files = {"ann/new/total.py": MAIN, "ann/new/my_heap.py": NEW, "ann/a/my_heap.py": OLD}
    handin = take(files | {"bob/total.py": MAIN}).handins[0]
    assert handin.chosen["total"].submission.modules[0].source == NEW


def test_a_package_keeps_its_init_file(take):
    source = MAIN.replace("my_heap", "lib")
    files = {"ann/total.py": source, "ann/lib/__init__.py": NEW, "bob/total.py": MAIN}
    assert fates(take(files).handins[0]) == ["graded", "graded"]


def test_two_answers_are_rivals_even_if_one_imports_the_other(take):
    files = {"ann/a.py": MAIN, "ann/my_heap.py": NEW + "def total(n): ...", "bob/a.py": MAIN}
    assert len(take(files).handins[0].ambiguous["total"]) == 2


@pytest.mark.parametrize(("path", "count"), [("ann/queue.py", 1), ("ann/week1/queue.py", 0)])
def test_only_a_file_beside_it_stands_for_a_standard_module(take, path, count):
    files = {"ann/a.py": MAIN.replace("my_heap", "queue"), path: NEW, "bob/a.py": MAIN}
    assert len(take(files).handins[0].chosen["total"].submission.modules) == count


def test_a_driver_does_not_displace_the_module_that_holds_the_answer(take):
    answer = "def total(numbers): return 5\n"
    files = {"ann/total.py": "from work import total\n", "ann/work.py": answer, "bob/a.py": MAIN}
    assert take(files).handins[0].chosen["total"].submission.source == answer


def test_a_misnamed_function_is_still_the_only_file_beside_its_module(take):
    files = {"ann/hw.py": MAIN.replace("total", "solve"), "ann/my_heap.py": NEW, "bob/a.py": MAIN}
    assert fates(take(files, problems=["total"]).handins[0]) == ["graded", "graded"]


@pytest.mark.parametrize(
    ("second", "total"),
    [
        ({"my_heap.py": NEW}, 90),
        ({"my_heap.py": NEW, "total.py": MAIN}, 90),
        ({"my_heap.py": OLD, "total.py": MAIN}, 100),
    ],
    ids=["the module alone", "both", "both, unchanged"],
)
def test_work_is_as_late_as_its_last_changed_part(mark, second, total):
    files = {attempt(1, "total.py"): MAIN, attempt(1, "my_heap.py"): OLD}
    results, _ = mark(files | {attempt(2, name): text for name, text in second.items()}, DUE)
    assert results["ann"].work[0].modules == {"my_heap.py": second["my_heap.py"]}
    assert results["ann"].total == total
