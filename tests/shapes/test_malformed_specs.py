"""A malformed tree, call list or signature gets the file, the line and the cause."""

import pytest

import judge
from tests.support.sets import write_set

SPEC = """\
format: 1
id: total
title: Total
statement: Work it out.
signature:
{signature}
examples:
  - args: {args}
    expected: {expected}
groups: [{{name: all, generator: sweep}}]
"""
TREE = """\
  function: f
  returns: int
  parameters:
    - {name: root, type: TreeNode}"""
CLASS = """\
  class: Tally
  methods:
    - {name: add, returns: None, parameters: [{name: x, type: int}]}
    - {name: total, returns: int}
  calls: {min_length: 1}"""
PROGRAM = """\
  program: true
  input: "{len(xs)} {xs}"
  parameters:
    - {name: xs, type: "list[int]"}"""
GRAPH, RANDOM = (TREE.replace("TreeNode", kind) for kind in ("GraphNode", "RandomNode"))


def second(text):
    return f"{TREE}\n    - {{name: k, {text}}}"


@pytest.mark.parametrize(
    ("signature", "args", "expected", "place", "cause"),
    [
        (TREE, "{root: [1, null, null, 2]}", 0, "args", "root[3] has no parent"),
        (TREE, "{root: [null, 1]}", 0, "args", "root[1] has no parent"),
        (TREE, "{root: [null]}", 0, "args", "No tree is []"),
        (TREE, "{root: [1, [2], 3]}", 0, "args", "needs an int here, but has a list"),
        (TREE, "{root: {val: 1}}", 0, "args", "needs a list"),
        (GRAPH, "{root: [[2], []]}", 0, "args", "links node 1 to node 2, but not back"),
        (GRAPH, "{root: [[0]]}", 0, "args", "the neighbour 0"),
        (GRAPH, "{root: [[], []]}", 0, "args", "does not reach"),
        (RANDOM, "{root: [[1, 1]]}", 0, "args", "points at position 1, but the last is 0"),
        (CLASS, "{calls: [[ad, 1]]}", "[null]", "args", "`ad` is no method. Did you mean `add`?"),
        (CLASS, "{calls: [[add]]}", "[null]", "args", "takes 1 argument, but this call has 0"),
        (CLASS, "{calls: [total]}", "[0]", "args", "needs a call, such as [add, ...]"),
        (CLASS, "{calls: [[add, x]]}", "[null]", "args", "`add` needs an int"),
        (CLASS, "{calls: [[total]]}", "[null, 0]", "expected", "2 results for 1 calls"),
        (CLASS, "{calls: [[add, 1]]}", "[1]", "expected", "needs null"),
        (
            f"{CLASS}\n  returns: str",
            "{}",
            0,
            "returns: str",
            "does not belong in the signature of a class",
        ),
        (CLASS.replace("min_length", "min"), "{}", 0, "calls: {min", "takes only `min_length`"),
        (CLASS.replace("total", "add"), "{}", 0, "class:", "The method name `add` is taken"),
        ("  class: Tally", "{}", 0, "class:", "`methods` is missing"),
        (TREE.replace("TreeNode", "Treenode"), "{}", 0, "Treenode", "Did you mean `TreeNode`?"),
        (TREE.replace("int", "None"), "{}", 0, "returns", "say what the answer is"),
        (f"{TREE}\n  answer: {{argument: root}}", "{}", 0, "returns", "write `returns: None`"),
        (f"{TREE}\n  answer: {{copy_of: rot}}", "{}", 0, "answer", "Did you mean `root`?"),
        (f"{TREE}\n  answer: {{}}", "{}", 0, "answer", "needs one of"),
        (second("type: TreeNode, node_of: root"), "{}", 0, "name: k", "Make `root` `distinct`"),
        (second("type: int, cycle_in: root"), "{}", 0, "name: k", "must be ListNode"),
        (
            second("type: int, constraints: {at_most: len(rot)}"),
            "{}",
            0,
            "name: k",
            "Did you mean `root`?",
        ),
        (
            second("type: int, constraints: {at_most: root}"),
            "{}",
            0,
            "name: k",
            "a whole number is needed",
        ),
        (
            second("type: int, constraints: {at_most: k}"),
            "{}",
            0,
            "name: k",
            "no parameter that they can",
        ),
        (second("type: int, constraints: {at_most: f(1)}"), "{}", 0, "name: k", "is not a bound"),
        (
            second("type: int, constraints: {sorted: true}"),
            "{}",
            0,
            "name: k",
            "does not apply to int",
        ),
        (second("type: int, constraints: {max: len(root)}"), "{}", 0, "name: k", "use `at_most`"),
        (
            second("type: TreeNode, constraints: {sorted: true}"),
            "{}",
            0,
            "name: k",
            "`search_tree`",
        ),
        (f"{TREE}\ntolerance: 0.1", "{root: []}", 0, "tolerance", "Put it under `comparison`"),
        (second("type: 'set[list[int]]'"), "{}", 0, "name: k", "is not a type"),
        (
            second("type: int, constraints: {at_most: len(root)}").replace(
                "TreeNode", "TreeNode, constraints: {length: k}"
            ),
            *("{}", 0, "parameters", "depend on each other"),
        ),
        (PROGRAM.replace("{xs}", "{ys}"), "{}", 0, "input", "`ys` is no parameter"),
        (PROGRAM.replace(" {xs}", ""), "{}", 0, "input", "leaves out `xs`"),
        (PROGRAM.replace("{xs}", "{xs!r}"), "{}", 0, "input", "Correct the braces"),
        (PROGRAM.replace("list[int]", "ListNode"), "{}", 0, "name: xs", "no form as text"),
    ],
)
def test_the_error_has_the_file_the_line_and_the_cause(
    tmp_path, signature, args, expected, place, cause
):
    text = SPEC.format(signature=signature, args=args, expected=expected)
    line = next(at for at, each in enumerate(text.split("\n"), 1) if place in each)
    with pytest.raises(judge.InputError) as caught:
        judge.show("total", problem_set=write_set(tmp_path, text))
    assert f"total.yaml, line {line}: " in str(caught.value) and cause in str(caught.value)


@pytest.mark.parametrize(
    ("problem", "args", "cause"),
    [
        ("mirror", {"root": [1, None, None, 2]}, "root[3] has no parent"),
        ("mirror", {"root": None}, "the flat form of a TreeNode"),
        ("mirror", {"root": [1, None, 1000]}, "a value in root is 1000, above the most allowed"),
        ("tally", {"n": 1, "calls": [["sum"]]}, "calls[0] must start with a method's name"),
        ("tally", {"n": 1, "calls": [["add", 1, 2]]}, "takes 1 argument, with 2"),
        ("ancestor", {"root": [2, 1], "p": 1, "q": 3}, "q is 3, which is none of the values"),
        ("ancestor", {"root": [2, 1], "p": 1, "q": 1}, "q must differ from p"),
        ("ancestor", {"root": [2, 1, None, None, 3], "p": 1, "q": 2}, "not a search tree"),
        ("cycle", {"head": [1], "pos": 1}, "pos is 1, above the most allowed, 0"),
        ("transpose", {"matrix": [[1, 2]]}, "len(matrix[0]) is 2, above the most allowed, 1"),
        ("groups", {"sizes": {"a": 1}, "skip": []}, "the key 'a', which is not an int"),
        ("groups", {"sizes": {}, "skip": [1, 1]}, "skip is a set, but holds an item twice"),
        ("degree", {"edges": [[1, 3]], "n": 2, "k": 1}, "edges[0] must join nodes from 1 to 2"),
        ("degree", {"edges": [[1, 2], [2, 1]], "n": 2, "k": 1}, "repeats an earlier edge"),
        ("dot", {"a": [2, 1], "b": [0, 0], "at": 0}, "a is not in ascending order"),
    ],
)
def test_a_malformed_case_of_ones_own_is_refused(shapes_set, problem, args, cause):
    file = shapes_set / "reference" / problem / "solution.py"
    with pytest.raises(judge.InputError) as caught:
        judge.run(file, problem, args=args, problem_set=shapes_set)
    assert cause in str(caught.value)
