"""`judge debug`, with pdb's commands on standard input."""

import json
import textwrap

import pytest

import judge
from tests.shapes.answers import ECHO, RIGHT, WRONG, write_mixed_set
from tests.support.command import run_judge

slow = pytest.mark.slow
DUPLICATE = """\
class Solution:
    def containsDuplicate(self, nums: List[int]) -> bool:
        counts = Counter(nums)
        return max(counts.values()) > 2
"""
PAIR = ("--args", '{"nums": [7, 7]}')


def test_it_warns_and_stops_at_the_first_line_on_the_smallest_failing_input(debug, tmp_path):
    before = judge.progress().attempts
    commands = ["p len(nums), nums[0] == nums[1]", "p deque, TreeNode(1)", "where", "s", "c"]
    start, nums, names, stack, stepped, end = debug(DUPLICATE, commands)
    assert start.startswith("The debugger runs this file unconfined")
    assert "Smallest failing input" in start and "expected True\n  got      False" in start
    stop = f"> {tmp_path / 'attempt.py'}(3)containsDuplicate()\n-> counts = Counter(nums)\n"
    assert start.endswith(stop) and stack == stop
    assert (nums, names) == ("(2, True)\n", "(<class 'collections.deque'>, TreeNode(1))\n")
    assert "(4)containsDuplicate()" in stepped
    assert "Wrong answer" in end and "expected True\n  got      False" in end
    assert judge.progress().attempts == before


def test_an_error_gives_a_post_mortem(debug):
    source = "def contains_duplicate(nums):\n    at = len(nums)\n    return nums[at]\n"
    start, error, at, up, end = debug(source, ["c", "p at", "up", "q"], *PAIR)
    assert "Your input\n  contains_duplicate([7, 7])" in start
    assert error.startswith("IndexError: list index out of range\nPost-mortem")
    assert error.endswith("-> return nums[at]\n")
    assert (at, up) == ("2\n", "*** Oldest frame\n")
    assert "Runtime error" in end and "expected True" in end


def test_scratch_work_that_the_sandbox_passed_over_does_not_run(debug, tmp_path):
    scratch = (
        "import os, heapq\nos.mkdir('made')\nopen('written', 'w')\nname = input()\n"
        "!pip install numpy\nexit()\nif __name__ == '__main__':\n    open('main', 'w')\n"
    )
    start, value, end = debug(scratch + DUPLICATE, ["p nums, heapq.__name__", "c"], *PAIR)
    assert "(11)containsDuplicate()" in start and value == "([7, 7], 'heapq')\n"
    assert "Wrong answer" in end
    assert [each.name for each in tmp_path.iterdir()] == ["attempt.py"]


@slow
def test_scratch_work_that_never_ends_is_left_out(debug):
    assert "(5)containsDuplicate()" in debug(f"while True:\n    pass\n{DUPLICATE}", [], *PAIR)[0]


@slow
def test_an_accepted_solution_is_debugged_on_an_example(debug):
    start, nums, end = debug(DUPLICATE.replace("> 2", "> 1"), ["p nums", "c"])
    assert "this is an example" in start and "Right answer" in end
    assert json.loads(nums) == judge.show("contains-duplicate").examples[0].args["nums"]


@slow
@pytest.mark.parametrize("commands", [["q"], []], ids=["quit", "end of input"])
def test_quitting_ends_the_run_even_if_the_solution_catches_everything(debug, commands):
    source = (
        "def contains_duplicate(nums):\n    try:\n        return 0\n"
        "    except BaseException:\n        print('caught')\n"
    )
    *_, stop, end = debug(source, ["n", *commands], *PAIR)
    assert stop.endswith("-> return 0\n") and end.strip() == ""


NOTEBOOK = {
    "cells": [
        {"cell_type": "markdown", "source": "# Mine"},
        {"cell_type": "code", "source": ["%pip install x\n", DUPLICATE]},
    ]
}


@slow
@pytest.mark.parametrize(
    ("name", "content", "line"),
    [
        ("a.ipynb", json.dumps(NOTEBOOK), 4),
        ("a.md", f"Here it is:\n```python\n{DUPLICATE}```\nThanks", 5),
        ("indented.py", textwrap.indent(DUPLICATE, "    "), 3),
        ("Zoë's copy.py", f"# é\n{DUPLICATE}".replace("\n", "\r\n").encode("utf-16"), 4),
    ],
    ids=["notebook", "fenced", "indented", "utf-16"],
)
def test_files_are_read_as_people_save_them(debug, name, content, line):
    commands = ["ll", "list", f"b {line + 1}", "c", "c"]
    start, whole, around, _, stop, end = debug(content, commands, *PAIR, name=name)
    assert start.endswith(f"{name}({line})containsDuplicate()\n-> counts = Counter(nums)\n")
    for listing in whole, around:
        assert f"{line}  ->\t        counts = Counter(nums)\n" in listing
    assert stop.endswith("-> return max(counts.values()) > 2\n") and "Wrong answer" in end


@slow
def test_an_own_module_has_its_own_name_and_lines(debug, solution, tmp_path):
    (tmp_path / "work").mkdir()
    solution("import os\nos.mkdir('made')\ndef most(items):\n    return 1\n", "work/counting.py")
    source = "from counting import most\ndef contains_duplicate(nums):\n    return most(nums) > 1\n"
    commands = ["b counting.py:4", "c", "up", "c"]
    _, _, stop, caller, _ = debug(source, commands, *PAIR, name="work/a.py")
    assert stop.endswith("counting.py(4)most()\n-> return 1\n")
    assert "a.py(3)contains_duplicate()" in caller and not (tmp_path / "made").exists()


@slow
@pytest.mark.parametrize(
    ("problem", "expression", "value"),
    [
        ("mirror", "root.right.left", "TreeNode(3)"),
        ("reverse", "head.next", "ListNode(2)"),
        ("heads", "lists", "[ListNode(4), None, ListNode(6)]"),
        ("clone", "isinstance(node.neighbors[0], Node)", "True"),
        ("copy", "head.next.random is head", "True"),
        ("ancestor", "q is root.left.left.right", "True"),
        ("cycle", "head.next.next.next.next.next is head.next.next", "True"),
        ("transpose", "matrix[0]", "[1, 2, 3]"),
        ("groups", "sizes[-3], skip", "(2, {4})"),
    ],
)
def test_arguments_are_made_and_answers_read_as_in_the_judge(
    debug, shapes_set, problem, expression, value
):
    args = json.dumps(judge.show(problem, problem_set=shapes_set).examples[0].args)
    options = "-p", problem, "--set", shapes_set, "--args", args
    start, shown, end = debug(RIGHT[problem], [f"p {expression}", "c"], *options)
    assert ")f()\n-> " in start and shown == f"{value}\n" and "Right answer" in end


@slow
def test_a_class_stops_in_its_constructor_and_at_the_call_that_fails(debug, shapes_set):
    args = json.dumps({"n": 2, "calls": [["add", 4], ["add", 5], ["total"], ["kept"]]})
    options = "-p", "tally", "--set", shapes_set, "--args", args
    start, _, first, failing, items, end = debug(
        WRONG["tally"], ["n", "n", "c", "p self.items", "c"], *options
    )
    assert "pdb also stops at call 3" in start and "(3)__init__()" in start
    assert first.startswith("--Call 1--") and "(5)add()" in first
    assert failing.startswith("--Call 3--") and "(8)total()" in failing
    assert items == "[4, 5]\n" and "Call 3, total(): the result is 2, but should be 9." in end


@slow
def test_a_round_trip_stops_in_each_half_and_not_in_its_own_node_class(debug, shapes_set):
    node = (
        "class TreeNode:\n    def __init__(self, val, left=None, right=None):\n"
        "        self.val, self.left, self.right = val, left, right\n"
    )
    options = "-p", "codec", "--set", shapes_set, "--args", '{"root": [1, 2]}'
    start, back, text, end = debug(node + WRONG["codec"], ["c", "p text", "c"], *options)
    assert "(7)pack()" in start and "(11)unpack()" in back
    assert text == "'[1, [2, null, null], null]'\n"
    assert "expected [1, 2]\n  got      [1]" in end


@slow
def test_a_program_reads_its_case_while_pdb_reads_the_commands(debug, shapes_set):
    options = "-p", "sums", "--set", shapes_set, "--args", '{"rows": [[1, 2], [30, 4]]}'
    start, _, count, _, printed, end = debug(
        f"import sys\n{WRONG['sums']}", ["n", "p count", "n", "n", "c"], *options
    )
    assert "(2)<module>()" in start and count == "2\n" and printed.startswith("2\n> ")
    assert "Wrong answer" in end and "30" in end


@slow
def test_a_program_with_a_main_function_stops_in_it(debug, solution, tmp_path_factory):
    mixed = write_mixed_set(tmp_path_factory.mktemp("mixed"))
    source = f"def main():\n{textwrap.indent(ECHO, '    ')}if __name__ == '__main__':\n    main()\n"
    options = "-p", "echo", "--set", mixed, "--input", solution("1\nmine\n", "in.txt")
    start, end = debug(source, ["c"], *options)
    assert "(2)main()" in start and "Right answer" in end and "mine" in end


@slow
def test_it_passes_a_decorator_and_honours_breakpoint(debug):
    source = (
        "def logged(f):\n    @wraps(f)\n    def inner(nums):\n        return f(nums)\n"
        "    return inner\n@logged\ndef contains_duplicate(nums):\n    x = 1\n    y = 2\n"
        "    breakpoint()\n    return True\n"
    )
    start, stop, names, end = debug(source, ["c", "p sorted(locals())", "c"], *PAIR)
    assert "(8)contains_duplicate()" in start and "contains_duplicate()" in stop
    assert names == "['nums', 'x', 'y']\n" and "Right answer" in end


@slow
def test_a_set_has_the_order_that_it_had_in_the_sandbox(debug):
    source = "def longest_palindrome(s):\n    return ''.join(set(s))\n"
    args = "--args", '{"s": "abcdefghijklmnop"}', "-p", "longest-palindromic-substring"
    first, second = (
        next(line for line in part.split("\n") if line.startswith("  got"))
        for part in debug(source, ["c"], *args)
    )
    assert first == second


@slow
def test_an_endless_loop_is_debugged_on_a_tiny_input(debug):
    source = "def contains_duplicate(nums):\n    while nums:\n        nums[0] == 0\n"
    start, size, _ = debug(source, ["p len(nums)", "q"])
    assert "Smallest failing input" in start and size == "1\n"


@slow
def test_endless_recursion_gives_a_post_mortem_with_a_short_stack(debug):
    source = "@cache\ndef climb_stairs(n):\n    return climb_stairs(n - 1)\n"
    _, error, stack, _ = debug(source, ["c", "where", "q"], "--args", '{"n": 1}')
    assert error.startswith("RecursionError")
    assert "more calls" in stack and stack.count("\n") < 50


@slow
def test_a_list_that_grows_for_ever_gives_a_post_mortem(debug):
    source = "def climb_stairs(n):\n    rows = []\n    while n:\n        rows.append([0] * 99999)\n"
    _, error, count, _ = debug(source, ["c", "p len(rows) > 99", "q"], "--args", '{"n": 1}')
    assert error.startswith("MemoryError") and count == "True\n"


@slow
@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def contains_duplicate(nums:\n    pass\n", "Compile error"),
        ("def contains_duplicate(a, b):\n    pass\n", "yours takes (a, b)"),
        ("import os\ndef contains_duplicate(nums):\n    os.mkdir('made')\n", "`os` is not"),
    ],
)
def test_a_file_that_cannot_be_called_gets_its_verdict_and_no_prompt(solution, source, cause):
    file = solution(source)
    done = run_judge("debug", file, input="c\n", cwd=file.parent)
    assert done.returncode == 1 and cause in done.stdout and "(Pdb)" not in done.stdout


@slow
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--args", "[1"), "--args: a `[` is never closed"),
        (("--input", "-"), "Give --input a file"),
        (("--input", "in.txt", *PAIR), "not both"),
    ],
)
def test_bad_input_is_named(solution, options, cause):
    done = run_judge("debug", solution(DUPLICATE), *options, input="")
    assert done.returncode == 2 and cause in done.stderr
