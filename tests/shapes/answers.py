"""A wrong answer of each shape, and a set whose problems have names of their own."""

from tests.shapes.problems import PROBLEMS, parameter, spec_of
from tests.support.sets import write_set

SAME = "def f(given):\n    return given"
WRONG = {
    "mirror": SAME,
    "reverse": SAME,
    "heads": "def f(lists):\n    return []",
    "clone": SAME,
    "copy": SAME,
    "ancestor": "def f(root, p, q):\n    return q",
    "cycle": SAME,
    "transpose": "def f(matrix):\n    matrix.reverse()",
    "groups": "def f(sizes, skip):\n    return {1: set()}",
    "degree": "def f(edges, n, k):\n    return -1",
    "dot": "def f(a, b, at):\n    return a[at]",
    "tally": PROBLEMS["tally"][1].replace("sum(", "len("),
    "codec": PROBLEMS["codec"][1].replace("tree(item[1])", "None"),
    "sums": PROBLEMS["sums"][1].replace("sum(", "max("),
}
RIGHT = {name: model for name, (_, model, _) in PROBLEMS.items()}
ECHO = "for _ in range(int(input())):\n    print(input())\n"
ADD = "def add(x):\n    return x + 1\n"


def write_mixed_set(root, with_echo=True):
    """A function, a class with a method of the same name, a round trip and the programs."""
    for name, expected in ("tally", [None, [4], None, 9]), ("codec", [1, None, 2, 3]):
        signature, model, inputs = PROBLEMS[name]
        write_set(root, spec_of(name, signature, inputs, expected), name, solution=model)
    signature, model, inputs = PROBLEMS["sums"]
    write_set(root, spec_of("sums", signature, inputs, "6 15"), "sums", solution=model)
    signature = {"function": "add", "method": "addOne", "returns": "int"}
    signature["parameters"] = [parameter("x", "int")]
    write_set(root, spec_of("next-up", signature, [{"x": 1}], 2), "next-up", solution=ADD)
    if with_echo:
        inputs = [{"input": "1\nhello\n"}, {"input": "2\nkept\nhidden\n"}]
        write_set(root, spec_of("echo", {"program": True}, inputs, "hello"), "echo", solution=ECHO)
    return root
