"""A solution may import its author's other files, under the same policy and limits."""

import pytest

import judge
from judge.submission.own_modules import read_with_own_modules
from tests.support.sets import SPEC, write_set

ADDER = "def add(numbers):\n    return sum(numbers)\n"


def main(start, call="add"):
    return f"{start}\ndef total(numbers):\n    return {call}(numbers)\n"


LAYOUTS = {
    "a name": {"main.py": main("from adder import add"), "adder.py": ADDER},
    "the module": {"main.py": main("import heapq, adder", "adder.add"), "adder.py": ADDER},
    "an alias": {"main.py": main("import adder as a", "a.add"), "adder.py": ADDER},
    "a star": {"main.py": main("from adder import *"), "adder.py": ADDER},
    "brackets": {"main.py": main("from adder import (\n  add,  # it\n)"), "adder.py": ADDER},
    "a relative import": {"main.py": main("from .adder import add"), "adder.py": ADDER},
    "a relative module": {"main.py": main("from . import adder", "adder.add"), "adder.py": ADDER},
    "inside the function": {
        "main.py": "def total(numbers):\n    from adder import add\n    return add(numbers)",
        "adder.py": ADDER,
    },
    "the answer itself": {"main.py": "from work import total", "work.py": main(ADDER)},
    "a chain": {"main.py": main("from a import add"), "a.py": "from b import *", "b.py": ADDER},
    "a cycle": {
        "main.py": main("from a import add"),
        "a.py": "import b\n" + ADDER,
        "b.py": "import a",
    },
    "a folder": {"main.py": main("import lib.adder", "lib.adder.add"), "lib/adder.py": ADDER},
    "a folder and an alias": {
        "main.py": main("import lib.sums as s", "s.add"),
        "lib/sums.py": ADDER,
    },
    "a package": {
        "main.py": main("from lib import adder", "adder.add"),
        "lib/__init__.py": "",
        "lib/adder.py": "from .deep.work import add",
        "lib/deep/work.py": "from .. import adder\n" + ADDER,
    },
    "a standard module's name": {"main.py": main("from queue import add"), "queue.py": ADDER},
    "an exercise with a standard module's name": {
        "main.py": main("from queue import Queue\nimport array\nQueue(), array.array", "sum"),
        "queue.py": "class MyQueue: ...",
        "array.py": "def rotate(): ...",
    },
    "a pre-imported module's name": {
        "main.py": main("from math import fsum", "(lambda n: int(fsum(n)))"),
        "math.py": "my notes",
    },
    "a dataclass": {
        "main.py": main("from adder import Sum", "(lambda n: Sum(sum(n)).value)"),
        "adder.py": "from dataclasses import dataclass\n@dataclass\nclass Sum:\n    value: 'int'",
    },
    "a file saved on Windows": {
        "main.py": main("from adder import add"),
        "adder.py": ("# Zoë\n" + ADDER).replace("\n", "\r\n").encode("utf-16"),
    },
    "a main guard": {
        "main.py": main("from adder import add"),
        "adder.py": ADDER + "if __name__ == '__main__':\n    add = None",
    },
}


@pytest.mark.parametrize("files", LAYOUTS.values(), ids=LAYOUTS)
def test_a_solution_in_several_files_is_accepted(submit_files, files):
    report = submit_files(files)
    assert (report.verdict, report.notes) == ("accepted", ()), report.message


def test_they_travel_as_source_with_the_policy_off_and_on_either_back_end(
    tmp_path, toy_set, backend
):
    (tmp_path / "adder.py").write_text("import os\n" + ADDER)
    (tmp_path / "main.py").write_text(main("from adder import add"))
    options = {"problem_set": toy_set, "policy": False, "allow_weak_sandbox": True}
    assert judge.run(tmp_path / "main.py", **options).accepted


def test_each_case_gets_the_modules_afresh(submit_files):
    helper = "seen = []\ndef add(numbers):\n    seen.extend(numbers)\n    return sum(seen)"
    report = submit_files({"main.py": main("from adder import add"), "adder.py": helper})
    assert report.accepted and report.notes[0].startswith("A second call goes wrong")


def test_an_error_names_the_file_and_its_own_line(submit_files):
    helper = "import os\n\ndef add(numbers):\n    return numbers[9]\n"
    report = submit_files({"main.py": main("from adder import add"), "adder.py": helper})
    assert [(each.file, each.line, each.code) for each in report.counterexample.traceback] == [
        (None, 3, "return add(numbers)"),
        ("adder.py", 4, "return numbers[9]"),
    ]
    assert report.notes[0].startswith("Line 1 of adder.py: This was passed over.")


@pytest.mark.parametrize(
    ("helper", "verdict", "start"),
    [
        ("\nimport os\ndef add(n): return os.sep", "forbidden", "Line 2 of adder.py"),
        ("def add(n): return add.__globals__", "forbidden", "Line 1 of adder.py"),
        ("\n\ndef add(n)\n    return 0", "compile_error", "Line 3 of adder.py"),
        ("def add(n):\n    x = 0\nx = 1\n    return x", "compile_error", "Line 4 of adder.py"),
        ("def plus(n): return 0", "runtime_error", "Line 1: This failed while"),
        (b"%PDF-1.4", "runtime_error", "Line 1"),
        (ADDER + "#" * (256 << 10) + "\n", "runtime_error", "Line 1"),
        ("def add(n): return [0] * 10**9", "memory_limit", "It needs more"),
    ],
    ids=["a module", "an attribute", "syntax", "an indent", "a name", "a PDF", "size", "memory"],
)
def test_the_same_rules_hold_there(submit_files, helper, verdict, start):
    report = submit_files({"main.py": main("from adder import add"), "adder.py": helper})
    assert (report.verdict, report.message[: len(start)]) == (verdict, start), report.message


def test_a_broken_function_there_is_not_taken_for_one_of_the_same_name(submit_files):
    files = {"main.py": main("import old\n" + ADDER), "old.py": "def add(n)\ndef total(n)"}
    assert submit_files(files).accepted


def test_a_broken_file_that_is_not_needed_costs_a_note(submit_files):
    report = submit_files({"main.py": main("import old", "sum"), "old.py": "return (\n"})
    assert report.accepted and "old.py" in report.notes[0]


@pytest.mark.parametrize(
    "route",
    [
        "import adder\nadder.__name__ = 'os'\nfrom adder import path as real",
        "import lib.path\nlib.__name__ = 'os'\ndel lib.path\nimport lib.path as real\nreal.sep",
        "from adder import *\nreal = __dict__",
        "import adder\nreal = adder.__builtins__",
        "import adder\nclass W: __dict__ = d = {}\nwraps(adder)(W())\nW.d['__builtins__']",
    ],
)
def test_an_own_module_is_no_way_round_the_policy(submit_files, route):
    steps = "".join(f"    {line}\n" for line in route.split("\n"))
    files = {"adder.py": "__all__ = ['__dict__']", "lib/path.py": "x = 0"}
    source = f"if True:\n{steps}    reached = sum\n" + main("", "reached")
    assert not submit_files({**files, "main.py": source}).accepted


def test_only_imported_files_beside_it_are_read(tmp_path):
    (tmp_path / "work").mkdir()
    for name in "above.py", "work/unused.py", "work/used.py", "work/queue.py":
        (tmp_path / name).write_text("x = 1")
    file = tmp_path / "work/queue.py"
    file.write_text(
        "import used, queue\nfrom .. import above\nfrom ..above import x\nimport ../above"
    )
    assert [each.file for each in read_with_own_modules(file).modules] == ["used.py"]


@pytest.mark.parametrize(
    "ban, is_taken",
    [("heapq", True), ("heappush", True), ("heapq.heappush", True), ("sorted", False)],
)
def test_a_file_outranks_an_imported_module_that_is_banned(tmp_path, ban, is_taken):
    (tmp_path / "heapq.py").write_text("")
    (file := tmp_path / "main.py").write_text("import heapq")
    assert not read_with_own_modules(file).modules
    assert len(read_with_own_modules(file, [ban]).modules) == is_taken


def test_a_library_function_is_never_taken_for_the_answer(solution, tmp_path):
    problems = write_set(tmp_path, SPEC.replace("method: addUp", "method: merge"))
    right = "from heapq import *\nclass Solution:\n    def total(self, n): return sum(n)"
    assert judge.run(solution(right), "total", problem_set=problems).accepted
    for source in "from heapq import merge", "from heapq import *", "x = 1":
        report = judge.run(solution(source), "total", problem_set=problems)
        assert (report.verdict, "defines no function" in report.message) == ("compile_error", True)


def test_the_history_keeps_the_modules(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_HOME", str(tmp_path / "home"))
    problems = write_set(tmp_path / "set")
    (tmp_path / "adder.py").write_text(ADDER)
    (tmp_path / "main.py").write_text(main("from adder import add"))
    judge.submit(tmp_path / "main.py", problem_set=problems)
    assert judge.past_attempt(1).modules == {"adder.py": ADDER}
