"""Each shape shrinks by its own structure, and arguments that are tied shrink together."""

import pytest

from tests.shapes.test_verdicts import model


@pytest.mark.parametrize(
    ("problem", "old", "new", "smallest"),
    [
        (
            "mirror",
            "f(root.right), f(root.left)",
            "f(root.left), f(root.right)",
            [[0, 0], [0, None, 0]],
        ),
        ("reverse", "while head", "while head and not (done and done.next)", [[0, 0, 0]]),
        (
            "clone",
            "in node.neighbors",
            "in node.neighbors[:1]",
            [[[2], [1, 3], [2]], [[3], [3], [1, 2]], [[2, 3], [1], [1]]],
        ),
        ("copy", "made[old.random]", "None", [[[0, 0]]]),
        ("transpose", "zip(*matrix)", "matrix[:]", [[[0, 0], [1, 0]], [[0, 1], [0, 0]]]),
        ("codec", "tree(item[2])", "None", [[0, None, 0]]),
        ("sums", "print(sum", "print(max", [[[1, 1]], [[0, -1]]]),
    ],
)
def test_one_argument_shrinks_to_the_least(judged, problem, old, new, smallest):
    report = judged(problem, model(problem, old, new), shrink=True)
    (value,) = report.counterexample.args.values()
    assert value in smallest


@pytest.mark.parametrize(
    ("problem", "old", "new", "smallest"),
    [
        ("degree", "k in edge", "k == edge[0]", {"edges": [[1, 2]], "n": 2, "k": 2}),
        ("dot", "b[at]", "b[0]", {"a": [0, 1], "b": [0, 1], "at": 1}),
        ("cycle", "return head", "return head and head.next", {"head": [0, 0], "pos": 0}),
        (
            "tally",
            "-self.n]",
            "-self.n - 1]",
            {"n": 1, "calls": [["add", 1], ["add", 0], ["total"]]},
        ),
    ],
)
def test_tied_arguments_shrink_together(judged, problem, old, new, smallest):
    args = judged(problem, model(problem, old, new), shrink=True).counterexample.args
    sizes = [
        {name: len(value) for name, value in each.items() if isinstance(value, list)}
        for each in (args, smallest)
    ]
    assert sizes[0] == sizes[1] and args.get("n") == smallest.get("n"), args


def test_named_nodes_stay_in_a_shrinking_search_tree(judged):
    report = judged("ancestor", "def f(root, p, q):\n    return root", shrink=True)
    args = report.counterexample.args
    nodes = {value for value in args["root"] if value is not None}
    assert len(nodes) == 3 and {args["p"], args["q"]} < nodes
    assert report.counterexample.reduced_from == '15 nodes of root in "example 1"'
