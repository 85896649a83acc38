"""Statements, starters and own cases of each shape."""

import json

import pytest

import judge
from judge.grading.listed_cases import ListedCases
from judge.report.catalogue_text import render_statement
from tests.shapes.answers import ADD, ECHO, RIGHT, WRONG, write_mixed_set
from tests.shapes.problems import PROBLEMS, write_problems
from tests.support.command import run_judge

STATED = {
    "ancestor": [
        "def f(root: TreeNode | None, p: TreeNode, q: TreeNode) -> TreeNode | None:",
        "`TreeNode` is defined for you.",
        "5 (p)",
        "- `root` has from 0 to 100,000 nodes",
        "- `-999 <= node.val <= 999`, for each node of `root`",
        "- `q` is not `p`",
    ],
    "heads": ["lists: list[ListNode | None]"],
    "cycle": ["def f(head: ListNode | None) ->", "It is not passed.", "↑"],
    "transpose": ["-> None:", "The answer is `matrix` after the call."],
    "groups": ["{4}) == {1: {10, 9}, 2: {-3}}"],
    "degree": ["`1 <= k <= n`"],
    "tally": ["    def add(self, x: int) -> None: ...", "4  total()  9", "makes at least 1 call\n"],
    "codec": ["def unpack(self, data: str) -> TreeNode | None: ..."],
    "sums": ["Input:\n\n```text\n2 3\n1 2 3\n4 5 6\n```\n\nExpected output:\n\n```text\n6 15\n```"],
}


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    return write_mixed_set(tmp_path_factory.mktemp("mixed"))


@pytest.mark.parametrize("problem", STATED)
def test_a_statement_describes_its_shape(shapes_set, problem):
    text = render_statement(judge.show(problem, problem_set=shapes_set), colour=False)
    assert [each for each in STATED[problem] if each not in text] == []


def test_a_constraint_that_methods_share_is_stated_once(tmp_path):
    spec = write_mixed_set(tmp_path) / "problems" / "tally.yaml"
    limited = "{name: x, type: int, constraints: {max: 99}}"
    other = f"  - {{name: drop, returns: None, parameters: [{limited}]}}\n  calls: {{min"
    text = spec.read_text().replace("{name: x, type: int}", limited)
    spec.write_text(text.replace("  calls: {min", other))
    assert "`x <= 99`, in `add` and `drop`" in judge.show("tally", problem_set=tmp_path).constraints


@pytest.mark.parametrize(
    ("problem", "as_class"), [*((each, False) for each in PROBLEMS), ("ancestor", True)]
)
def test_a_starter_fails_only_as_not_implemented(judged, shapes_set, tmp_path, problem, as_class):
    file = judge.start(problem, tmp_path / "a.py", as_class=as_class, problem_set=shapes_set)
    source = file.read_text()
    report = judged(problem, source, plan=ListedCases())
    assert (report.message, report.notes) == ("NotImplementedError", ())
    assert ("class Solution:" in source) == as_class
    assert ("The judge defines this for you" in source) == ("Node" in str(PROBLEMS[problem][0]))


def test_a_starter_as_a_class_has_the_methods_name(mixed, tmp_path):
    assert run_judge("start", "next-up", "--class", "--set", mixed, cwd=tmp_path).returncode == 0
    assert "    def addOne(self, x: int) -> int:" in (tmp_path / "next_up.py").read_text()
    with pytest.raises(judge.InputError, match="Leave out --class"):
        judge.start("echo", tmp_path / "echo.py", as_class=True, problem_set=mixed)


NAMES, ARGUMENTS = '["Tally", "add", "total"]', "[[2], [7], []]"


@pytest.mark.parametrize("form", ["{}\n{}", "{}, {}", "[{}, {}]"])
def test_calls_may_be_pasted_as_two_arrays(judged, form):
    report = judged("tally", RIGHT["tally"], plan=ListedCases(form.format(NAMES, ARGUMENTS)))
    assert report.cases[0].call.args == {"n": 2, "calls": [["add", 7], ["total"]]}


def test_two_arrays_in_a_file_may_expect_a_result_of_the_constructor(judged, solution):
    file = solution(f'{{"args": [{NAMES}, {ARGUMENTS}], "expected": [null, null, 8]}}', "c.jsonl")
    report = judged("tally", RIGHT["tally"], plan=ListedCases(file=file))
    assert report.message == "Call 2, total(): the result is 7, but should be 8."


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f'{{"args": [{NAMES}, [[2]]]}}', "3 names, but 1 lists"),
        ('{"args": [["add"], [[2]]]}', r"the first call must be Tally\(n\)"),
        ('{"args": {"n": 2, "calls": [["add", "total"], [[7], []]]}}', r'like .*\[\["add",4\]'),
        ('{"args": {"n": 2, "calls": [["total"]]}, "expected": [null, 0]}', "one result for each"),
    ],
)
def test_malformed_calls_are_told_the_form(judged, solution, line, cause):
    with pytest.raises(judge.InputError, match=f"c.jsonl, line 1: .*{cause}"):
        judged("tally", RIGHT["tally"], plan=ListedCases(file=solution(line, "c.jsonl")))


@pytest.mark.slow
def test_every_shape_takes_a_file_of_cases(judged, solution):
    for problem, (_, model, inputs) in PROBLEMS.items():
        file = solution("\n".join(json.dumps({"args": each}) for each in inputs), "c.jsonl")
        report = judged(problem, model, plan=ListedCases(file=file))
        assert (report.accepted, len(report.cases)) == (True, len(inputs)), problem


def test_a_program_is_run_on_the_judges_own_standard_input(mixed, solution):
    done = run_judge(
        "run", solution(ECHO, "echo.py"), "--set", mixed, "--input", "-", input="1\nhi"
    )
    assert (done.returncode, done.stdout.count("│ hi")) == (0, 3)


def test_a_program_is_run_on_a_text_file(mixed, solution):
    text = solution("1\r\né\r\n".encode("utf-16"), "in.txt")
    report = judge.run(solution(ECHO), "echo", input_file=text, problem_set=mixed)
    assert (report.accepted, report.cases[0].call.got) == (True, "é\n")


@pytest.mark.parametrize(
    ("problem", "text", "cause"),
    [
        ("echo", "two", "in.txt: the model answer fails on this input"),
        ("echo", "%PDF-1.4", "in.txt is a PDF document"),
        ("sums", "1 1\n1", "makes its input from arguments.* --args \"{'rows'"),
        ("next-up", "1", "is no program"),
    ],
)
def test_input_that_cannot_be_used_says_why(mixed, solution, problem, text, cause):
    with pytest.raises(judge.InputError, match=cause):
        file = solution(ECHO + ADD)
        judge.run(file, problem, input_file=solution(text, "in.txt"), problem_set=mixed)


def test_the_page_of_explain_draws_the_tree(tmp_path, solution):
    root = write_problems(tmp_path / "set")
    (root / "reference" / "ancestor" / "picture.py").write_text(
        "def picture(root, p, q):\n"
        "    below = lambda node: filter(None, (node.left, node.right))\n"
        "    return {'starts': [root], 'neighbours': below, 'label': lambda node: str(node.val)}"
    )
    file, page = solution(WRONG["ancestor"]), tmp_path / "page.html"
    judge.explain(file, "ancestor", out=page, problem_set=root)
    html = page.read_text(encoding="utf-8")
    assert "root, drawn as a tree" in html and "(q, got)" in html and "&lt;node" in html
