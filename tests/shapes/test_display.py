"""How a call of each shape is shown."""

import shlex

import click
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import judge
from judge.grading.listed_cases import ListedCases
from judge.problem.display.calls import Got, display_of
from judge.problem.display.characters import width
from judge.problem.display.layout import display_lines
from judge.problem.signature import Signature
from judge.report.verdict_text import render_submit
from tests.shapes.answers import RIGHT, WRONG
from tests.shapes.problems import EXPECTED, PROBLEMS, function, parameter


def text_of(report):
    return click.unstyle(render_submit(report, ["judge", "run", "a.py"]))


def shown(signature, args, expected, *got):
    display = display_of(msgspec.convert(signature, Signature), args, expected, Got(*got))
    return "\n".join(display_lines(display))


SHOWN = {
    "mirror": """
    root     expected    got
    1───┐    ┌───1       1───┐
      ┌─2    2─┐           ┌─2
      3        3           3
""",
    "cycle": """
    f([5, 5, 5, 5, 5])
    The last node of head leads back to position 2.
    expected <node at position 2>
    got      <node at position 0>

    head
    5 (got) → 5 → 5 (expected) → 5 → 5 ─┐
                  ↑─────────────────────┘
""",
    "ancestor": "3 (q, got)",
    "transpose": """
    matrix after the call:
    expected [[1, 4, 7], [2, 5, 8], [3, 6, 9]]
    got      [[7, 8, 9], [4, 5, 6], [1, 2, 3]]

    matrix before    expected    got
    1 2 3            1 4 7       7 8 9
""",
    "groups": "f({10: 1, 9: 1, -3: 2, 4: 2}, {4})\n    expected {1: {10, 9}, 2: {-3}}\n"
    "    got      {1: set()}",
    "tally": """
    Tally(2)
                expected  got
    1  add(4)
    2  kept()   [4]       [4]
    3  add(5)
    4  total()  9         2    ✗
""",
    "codec": "unpack(pack([1, None, 2, 3]))",
    "sums": """
    input      expected output    your output
    │ 2 3      │ 6 15             ✗ 3
    │ 1 2 3                       │ 6
""",
}


@pytest.mark.parametrize("problem", SHOWN)
def test_a_failure_is_shown_as_its_shape_is_thought_of(judged, problem):
    assert SHOWN[problem] in text_of(judged(problem, WRONG[problem]))


@pytest.mark.parametrize("problem", ["cycle", "groups", "tally", "sums"])
def test_the_line_that_runs_it_again_gives_the_same_call(judged, problem):
    report = judged(problem, WRONG[problem])
    args = shlex.split(text_of(report).partition("Run it again")[2])[-1]
    again = judged(problem, WRONG[problem], plan=ListedCases(args)).failure.call
    assert (again.args, again.got) == (report.failure.call.args, report.failure.call.got)


@pytest.mark.parametrize("fault", ["99", "1 // 0"])
def test_many_calls_are_cut_round_the_one_that_fails(judged, fault):
    source = RIGHT["tally"].replace("sum(self.items)", f"{fault} if 50 in self.items else ")
    source = source.replace("else \n", "else sum(self.items)\n")
    calls = [call for x in range(99) for call in (["add", x], ["total"])]
    text = text_of(judged("tally", source, plan=ListedCases({"n": 1, "calls": calls})))
    (marked,) = (line for line in text.split("\n")[1:] if "✗" in line)
    assert marked.split()[:3] == ["102", "total()", "50"]
    assert "… 88 earlier calls" in text and "… 94 more calls" in text


def test_long_output_is_cut_round_the_token_that_differs(judged):
    source = RIGHT["sums"].replace("))))", "))) + (_ == 30))")
    rows = [[number] for number in range(60)]
    text = text_of(judged("sums", source, plan=ListedCases({"rows": rows})))
    assert "✗ 31" in text and "… 21 earlier lines" in text and "… 27 more lines" in text
    line = " ".join(map(str, range(500)))
    text = shown(
        {"program": True}, {"input": ""}, line, line.replace(" 400 ", " x "), "", False, 400
    )
    assert "399 400 401" in text and "399 x 401" in text and len(text) < 400


def test_a_report_without_displays_still_renders(judged):
    stored = msgspec.to_builtins(judged("reverse", WRONG["reverse"]))
    for case in stored["cases"]:
        del case["call"]["display"]
    assert "f([1, 2, 3])\n    expected [3, 2, 1]" in text_of(msgspec.convert(stored, judge.Report))


GRID = function("int", parameter("grid", "list[list[str]]"))


def test_wide_characters_line_up_and_control_characters_are_spelt_out():
    text = shown(GRID, {"grid": [["漢", "a"], ["e\u0301", "字"], ["\x9b", "\u202e"]]}, 1)
    assert len({width(line) for line in text.split("\n")[-3:]}) == 1
    assert text.replace("\n", "").isprintable()
    tree = function("int", parameter("root", "TreeNode[str]"))
    assert shown(tree, {"root": ["根", "左左", "r"]}, 1).endswith(" ┌───根─┐\n左左    r")


@pytest.mark.parametrize(
    ("declared", "value"),
    [
        (parameter("grid", "list[list[int]]"), [[1, 2], [3]]),
        (parameter("grid", "list[list[int]]"), [[1] * 40] * 40),
        (parameter("grid", "list[list[int]]"), [[], []]),
        (parameter("grid", "list[list[int]]"), [[10**30] * 2] * 2),
        (parameter("pairs", "list[list[int]]", constraints={"items": {"length": 2}}), [[1, 2]] * 2),
        (parameter("words", "list[str]", constraints={"same_length": True}), ["cat", "cot"]),
        (parameter("root", "TreeNode"), list(range(40))),
        (parameter("root", "TreeNode"), [0, *[None, 1] * 20]),
        (parameter("root", "TreeNode"), [1, None, None, 4]),
        (parameter("head", "ListNode"), [1000] * 20),
    ],
)
def test_what_is_large_ragged_malformed_or_no_grid_stays_text(declared, value):
    assert shown(function("int", declared), {declared["name"]: value}, 1).count("\n") == 1


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=8,
)
SIGNATURES = {name: msgspec.convert(each[0], Signature) for name, each in PROBLEMS.items()}


@settings(max_examples=30)
@given(ANYTHING)
def test_any_answer_can_be_shown_and_is_inert(got):
    for name, signature in SIGNATURES.items():
        plain = msgspec.json.encode([PROBLEMS[name][2][0], EXPECTED[name]])
        display = display_of(signature, *msgspec.json.decode(plain), Got(got))
        assert "".join(display_lines(display)).isprintable()
