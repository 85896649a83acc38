# ruff: noqa: RUF001
import functools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import UNSET

import judge
from judge.errors import InputError
from judge.grading.pasted.literals import Scanner
from judge.grading.pasted.names import ArgumentNames
from judge.grading.pasted.reader import Reader
from judge.grading.pasted.writing import as_pasted
from judge.problem.display.calls import Got, display_of
from judge.problem.display.layout import display_lines
from judge.problem.problem_set import ProblemSet
from judge.report.catalogue_text import render_statement
from judge.storage.cache import Cache

PAIR = {"nums": [2, 7], "target": 9}
LADDER = {"start": "a", "end": "b", "word_list": ["b"]}
CACHE = {"capacity": 2, "calls": [["put", 1, 5], ["get", 1]]}
TWO_LISTS = '["LRUCache", "put", "get"]\n[[2], [1, 5], [1]]'


@functools.cache
def problems():
    return ProblemSet(None, Cache())


def read(problem, text, source=""):
    names = ArgumentNames(problems().get(problem).spec.signature, source)
    reader = Reader(text, names, lambda line: f"line {line}", "Advice.")
    return [(case.args, case.expected) for _, case in reader.cases()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("nums = [2,7], target = 9", UNSET),
        ("target=9,nums=(2, 7,)", UNSET),
        ("nums = [2,\n  7]\r\ntarget = 9;  # a comment", UNSET),
        ("nums: [2, 7] target: 9", UNSET),
        ("[2,7]\n9\n", UNSET),
        ("[2,7], 9", UNSET),
        ("[2,7]\t0b1001", UNSET),
        ("{'nums': [2, 7], 'target': 9}", UNSET),
        ("{nums: [2, 7], target: 9}", UNSET),
        ("\u200bnums\u00a0=\u00a0[2,\u00a07], target = 9", UNSET),
        ("two_sum([2, 7], 9)", UNSET),
        ("\x1b[36mtwo_sum([2, 7], 9)\x1b[0m", UNSET),
        ("print(Solution().twoSum([2, 7], target=9))", UNSET),
        ("assert two_sum([2, 7], 9) == [0, 1]", [0, 1]),
        ("two_sum([2, 7], 9)\n  expected [0, 1]   2 + 7 = 9\n  got      [1]", [0, 1]),
        ("two_sum([2, 7], 9)\n  expected [0, … 1 more]", UNSET),
        ("Input: nums = [2,7], target = 9 Output: [0,1]", [0, 1]),
        ("**Input:** `nums = [2,7], target = 9`\n**Output:** `[0,1]`", [0, 1]),
        ("```text\nInput: nums = [2,7], target = 9\nOutput: [0,1]\n```", [0, 1]),
        (
            "Example 1:\n\nInput: nums = [2,7], target = 9\nOutput: [0,1]\n"
            "Explanation: It's so.\nnums = [1], we say.\n\nConstraints:\n\n2 <= nums.length",
            [0, 1],
        ),
        ("Input\nnums =\n[2,7]\ntarget =\n9\nStdout\nhi\nOutput\n[0,0]\nExpected\n[0,1]", [0, 1]),
        ('{\n "args": {"nums": [2, 7], "target": 9},\n "expected": [0, 1]\n}', [0, 1]),
    ],
)
def test_a_case_reads_the_same_however_it_is_written(text, expected):
    assert read("1", text) == [(PAIR, expected)]


@pytest.mark.parametrize(
    "form",
    [
        "[2,7]\n9\n[1,3]\n4",
        "nums = [2,7], target = 9\nnums = [1,3], target = 4",
        "two_sum([2,7], 9) == [0, 1]\nnums = [1,3], target = 4",
        "two_sum([2,7], 9)\ntwo_sum([1,3], 4)",
        "✓ example 1  0 ms\n two_sum([2,7], 9)\n expected [0, 1]\n got [0, 1]\n\n"
        "✗ example 2  0 ms\n two_sum([1,3], 4)\n expected [0, 1]",
        "Input: [2,7], 9\nOutput: [0,1]\nExplanation: a\nb\n\nnums = [1,3], target = 4",
        '[{"args": {"nums": [2,7], "target": 9}},\n{"args": {"nums": [1,3], "target": 4}}]',
    ],
)
def test_several_cases_are_told_apart(form):
    assert [args for args, _ in read("1", form)] == [PAIR, {"nums": [1, 3], "target": 4}]


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ('endWord = "b", beginWord = "a", wordList = ["b"]', ""),
        ('begin_word = “a”, end_word = ‘b’, word_list = [“b"]', ""),
        ('{"beginWord": "a", "endWord": "b", "wordList": ["b"]}', ""),
        ("y = 'b', x = 'a', z = ['b']", "def word_ladder(x, y, z: dict[str, int] = {}): ..."),
        ("x = 'a', endWord = 'b', z = ['b']", "  def ladderLength(self,\n x,  # a, b\n y, z):"),
        # The solution's `end` is the problem's `start`.
        ("end = 'a', goal = 'b', words = ['b']", "def word_ladder(end, goal, words):"),
    ],
)
def test_arguments_go_by_other_names(text, source):
    assert read("chain-transform", text, source) == [(LADDER, UNSET)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (TWO_LISTS, UNSET),
        (
            f"Input\n{TWO_LISTS}\nOutput\n[null, null, 5]\n\nExplanation\n"
            "LRUCache lRUCache = new LRUCache(2);\nlRUCache.put(1, 5); // cache is {1=5}",
            [None, 5],
        ),
        (f"Input: {TWO_LISTS}\nOutput: [None, 5]", [None, 5]),
        ("cache = LRUCache(2)\ncache.put(1, 5)\ncache.get(key=1)", UNSET),
        ("LRUCache(2); put(1, 5); get(1) == 5", [None, 5]),
        ("capacity = 2, calls = [['put', 1, 5], ['get', 1]]", UNSET),
    ],
)
def test_a_class_takes_two_lists_or_its_calls(text, expected):
    assert read("146", text) == [(CACHE, expected)]


def test_where_a_cycle_begins_may_be_left_out():
    found = read("141", "[1,2]\n0\n[3]\n[4]\n\nhead = [5]")
    assert [tuple(args.values()) for args, _ in found] == [
        *(([1, 2], 0), ([3], -1), ([4], -1), ([5], -1))
    ]


def test_a_string_keeps_what_looks_like_syntax():
    text = r"""s = "Input: it’s “a” # b, t = \"c\" \/ \u00a0\ud83d\ude00", t = 'x\'\x41\d' """
    strings = {"s": 'Input: it’s “a” # b, t = "c" / \u00a0😀', "t": "x'A\\d"}
    assert read("242", text) == [(strings, UNSET)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("nums = [2,7]", "line 1: `target` has no value. The arguments are nums, target"),
        ("[2,7]\n\n[1,3]\n4", "line 1: `target` has no value"),
        ("nums = [2,7],\ntaget = 9", "line 2: `taget` is not an argument. Did you mean `target`?"),
        ("nums = [1], nums = [2]", "`nums` is given twice"),
        ("[2,7], 9, 1", "there are 3 values"),
        ("nums = [2,7\n", "`[` is never closed"),
        ("nums = [2 7], target = 9", "`7], target = 9` stands where a comma or `]` should be"),
        ("nums = [2,7], target =", "it ends where a value should be"),
        ("nums = [0] * 5, target = 9", "is an expression. Nothing is evaluated"),
        ("nums = [2,7], target = 10**9", "`10**9` is an expression"),
        ("nums = [2,7], target = 10 -1", "is an expression"),
        ("nums = list(range(3)), target = 1", "`list` begins an expression"),
        ("__import__('os').system('true')", "`__import__` is unknown. This problem calls"),
        ("nums = [a], target = 1", "a string needs quotes"),
        ('nums = ["a], target = 1', "a string is not closed"),
        ('nums = ["\\ud800"], target = 1', "a broken escape"),
        ("nums = [2,7], target = 011", "put 0b before a binary number"),
        ("nums = [2,7], target = 1e999", "too large"),
        ("nums = [2,7], target = NaN", "not a finite number"),
        ("two_sum([2, 7, … 98 more], 9)", "part of this was left out"),
        ("Output: [0,1]", "this answer has no input"),
        ("[2,7], 9\nOutput: [0,1] or [1,0]", "line 2: `or [1,0]` stands where the end"),
        ("[" * 5000, "nested over 20 deep"),
    ],
)
def test_an_error_names_its_line_and_cause(text, cause):
    with pytest.raises(InputError, match=r"^line \d+: .*\. Advice\.$") as caught:
        read("1", text)
    assert cause in str(caught.value)


def test_what_the_judge_prints_of_every_example_reads_back():
    for path in problems().spec_paths:
        spec = problems().get(path.stem).spec
        for example in spec.examples:
            wanted = [(example.args, example.expected)]
            shown = display_of(spec.signature, example.args, example.expected, room=10_000)
            judged = display_of(
                spec.signature, example.args, example.expected, Got(example.expected), 10_000
            )
            for display in shown, judged:
                assert read(spec.id, "\n".join(display_lines(display))) == wanted, spec.id
            assert read(spec.id, as_pasted(example.args, spec.signature))[0][0] == example.args


@pytest.mark.slow
def test_the_examples_of_every_statement_read_back():
    for path in problems().spec_paths:
        examples = problems().get(path.stem).spec.examples
        section = render_statement(judge.show(path.stem), False).partition("## Examples\n")[2]
        found = read(path.stem, section.partition("## Constraints")[0])
        assert found == [(each.args, each.expected) for each in examples], path.stem


def test_a_class_whose_calls_were_cut_short_is_refused():
    signature = problems().get("146").spec.signature
    display = display_of(signature, {"capacity": 1, "calls": [["get", 1]] * 20}, [-1] * 20)
    with pytest.raises(InputError, match="part of this was left out"):
        read("146", "\n".join(display_lines(display)))


PLAIN = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)  # fmt: skip


@settings(max_examples=40)
@given(PLAIN)
def test_any_value_reads_back_from_python_and_from_json(value):
    assert Scanner(repr(value)).value() == value
    signature = problems().get("1").spec.signature
    assert Scanner(as_pasted({"x": value}, signature).removeprefix("x = ")).value() == value


PIECES = [*"[](){},:=\n \"'-.#`1", "nums", "calls", "Input:", "Output:", "expected ", "LRUCache("]
PIECES += ["two_sum(", "get(", '["LRUCache"]', "[[2]]", '"args"', "<node ", "…", "Explanation:"]


@given(st.sampled_from(["1", "146", "141"]), st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gives_cases_or_an_input_error(problem, text):
    try:
        assert all(isinstance(args, dict) for args, _ in read(problem, text))
    except InputError as error:
        assert str(error).startswith("line ")
