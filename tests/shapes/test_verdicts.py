"""Right answers of each shape pass as people write them, and wrong ones are told why."""

from textwrap import indent

import pytest

import judge
from judge.grading.listed_cases import ListedCases
from tests.shapes.problems import PROBLEMS
from tests.support.sets import write_set


def model(problem, old="", new=""):
    source = PROBLEMS[problem][1]
    assert old in source
    return source.replace(old, new) if old else source


OWN_LIST = "class ListNode:\n    def __init__(self, {}):\n        self.val, self.next = {}\n"
FUNCTIONS = "\n".join(line[4:] for line in model("codec").split("\n")[2:]).replace("self, ", "")
RIGHT = [
    ("reverse", OWN_LIST.format("x", "x, None") + model("reverse")),
    ("reverse", OWN_LIST.format("val, next", "val, next") + model("reverse")),
    (
        "reverse",
        "from helpers_left_at_home import ListNode\n" + model("reverse", "None", "ListNode().next"),
    ),
    (
        "reverse",
        OWN_LIST.format("val=0, next=None", "val, next")
        + """    def rest(self):
        return self.next
def f(head):
    done = None
    while isinstance(head, ListNode):
        done, head = ListNode(head.val, done), head.rest()
    return done""",
    ),
    (
        "reverse",
        """from dataclasses import dataclass
@dataclass(frozen=True)
class ListNode:
    val: int
    next: "ListNode | None" = None
class Solution:
    def f(self, head: Optional[ListNode], done=None) -> Optional[ListNode]:
        return self.f(head.next, ListNode(head.val, done)) if head else done""",
    ),
    ("heads", "ListNode.__lt__ = lambda a, b: a.val < b.val\n" + model("heads")),
    ("mirror", model("mirror", "(root)", "(root: TreeNode | None) -> Optional['TreeNode']")),
    ("clone", model("clone", "node.neighbors]", "node.neighbors[::-1]]")),
    ("clone", "import copy\ndef f(node):\n    return copy.deepcopy(node)"),
    ("copy", model("copy", "Node(node.val)", "Node(x=node.val)")),
    ("transpose", model("transpose") + "\n    return matrix"),
    ("transpose", model("transpose", "map(list, zip(*matrix))", "zip(*matrix)")),
    (
        "groups",
        model(
            "groups",
            "{key for key in sizes.keys() - skip if sizes[key] == size}",
            "frozenset(key for key in sizes.keys() - skip if sizes[key] == size)",
        ),
    ),
    ("tally", model("tally", "-self.n]", "-self.n]\n        return self")),
    ("tally", model("tally") + "\nobj = Tally(n)\nobj.add(x)\nparam_2 = obj.total()"),
    ("codec", model("codec", "class Codec", "class Solution")),
    ("codec", f"import json\n{FUNCTIONS}"),
    ("sums", "import os\nimport numpy as np\n" + model("sums") + "\nexit()\nprint(1)"),
    ("sums", "try:\n    import numpy\nexcept ImportError:\n    pass\n" + model("sums")),
    ("sums", model("sums", "input()", "input('Next: ')")),
    ("sums", model("sums") + "\ninput('Press Enter to exit')"),
    (
        "sums",
        f"import threading, gc\ngc.disable()\ndef main():\n{indent(model('sums'), '    ')}\n"
        "threading.stack_size(1 << 27)\nthreading.Thread(target=main).start()",
    ),
    (
        "sums",
        "import io, os\ninput = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline\n"
        + model("sums", "print(", "os.write(1, b'%d ' % "),
    ),
    (
        "sums",
        "from io import StringIO\nsys.stdin = StringIO(open('/dev/stdin').read())\n"
        + model("sums"),
    ),
    (
        "sums",
        "import os\nif os.path.exists('in') or os.getenv('HOME'):\n    exit(1)\n" + model("sums"),
    ),
    ("sums", "import fileinput\ninput = fileinput.input().readline\n" + model("sums")),
    ("sums", "try:\n    sys.stdin = open('mine.txt')\nexcept OSError:\n    pass\n" + model("sums")),
    ("sums", "import sys\ninput = sys.stdin.readline\n" + model("sums") + "\nsys.exit(0)"),
    (
        "sums",
        "from sys import stdin, stdout\nnext(stdin)\nfor line in stdin:\n"
        "    stdout.write(f' {sum(map(int, line.split()))}\\t')",
    ),
    ("sums", "print(*(sum(map(int, line.split())) for line in [*open(0)][1:]))"),
    (
        "sums",
        """import sys
def main():
    _, *lines = sys.stdin.buffer.read().splitlines()
    print("read", len(lines), file=sys.stderr)
    sys.stdout.buffer.write(b"\\r\\n".join(b"%d" % sum(map(int, each.split())) for each in lines))
    sys.stdout.close()
if __name__ == "__main__":
    sys.exit(main())""",
    ),
]
STASH = "class Codec:\n    def pack(self, root):\n        {0} = root\n        return ''\n"
STASH += "    def unpack(self, text):\n        return {1}"
WRONG = [
    ("mirror", "def f(root):\n    return root", "answer.left is None, but should be 2."),
    (
        "mirror",
        "def f(root):\n    return [1, 2, None, None, 3]",
        "The answer is a list, which has no `val`",
    ),
    ("mirror", "def f(root):\n    return None", "The root of the answer is None, but should be 1."),
    (
        "mirror",
        "def f(root):\n    root.left = root.right\n    return root",
        "node 2 is shared by two",
    ),
    (
        "mirror",
        "def f(root):\n    root.right.right = root\n    return root",
        "node 1 is its own descendant",
    ),
    ("mirror", model("mirror", "root.val", "float(root.val)"), "a node whose value is a float"),
    (
        "mirror",
        model("mirror", "root and", "TreeNode(None) if not root else"),
        "has the value None",
    ),
    (
        "reverse",
        model("reverse", "done = None", "done = head"),
        "position 2 leads back to position 2",
    ),
    (
        "reverse",
        model("reverse", "return done", "return done.next"),
        "has 2 nodes, but should have 3",
    ),
    ("reverse", "def f(head):\n    return head", "position 0 is 1, but should be 3"),
    ("clone", "def f(node):\n    return node", "The answer is the original"),
    ("clone", "def f(node):\n    return Node(1, node.neighbors)", "shares nodes with the original"),
    (
        "clone",
        model("clone", "in node.neighbors", "in node.neighbors[:2]"),
        "links node 3 to node 4, but not back",
    ),
    ("copy", "def f(head):\n    return head", "The answer is the original"),
    ("copy", model("copy", "made[old.random]", "old.random"), "position 1 leads into the original"),
    (
        "copy",
        model("copy", "    return", "    head.next = None\n    return"),
        "left `head` changed",
    ),
    ("ancestor", model("ancestor", "return root", "return TreeNode(root.val)"), "it is a new one"),
    ("ancestor", model("ancestor", "return root", "return root.val"), "it is an int"),
    ("transpose", model("transpose", "matrix[:] =", "matrix ="), "`matrix` is as it was"),
    ("tally", model("tally", "sum(self.items)", "self"), "Call 4, total(): The result is a Tally"),
    ("groups", "def f(sizes, skip):\n    return {1: set()}", "The answer lacks the key 2."),
    (
        "cycle",
        "def f(head):\n    return head",
        "the node at position 0, but should be the node at position 2",
    ),
    (
        "transpose",
        model("transpose", "matrix[:] =", "return"),
        "what is returned is ignored",
    ),
    ("groups", "def f(sizes, skip):\n    return {'1': {9, 10}, '2': {-3}}", "keys must be ints"),
    ("groups", "def f(sizes, skip):\n    return {1: [9, 10], 2: [-3]}", "a list in place of a set"),
    ("groups", "def f(sizes, skip):\n    return {1: {9}, 2: {-3}}", "answer[1] lacks 10."),
    ("tally", model("tally", "sum(", "len("), "Call 4, total(): the result is 2, but should be 9."),
    ("tally", model("tally", "sum(self.items)", "9.0"), "Call 4, total(): the result is a float"),
    ("codec", "kept = {}\n" + STASH.format("kept[0]", "kept.get(0)"), "should be 1"),
    ("codec", STASH.format("TreeNode.kept", "getattr(TreeNode, 'kept', None)"), "should be 1"),
    ("codec", STASH.format("math.kept", "getattr(math, 'kept', None)"), "should be 1"),
    ("codec", STASH.format("x", "text").replace("''", "root"), "A method returned"),
    ("codec", model("codec", "json.dumps", "list"), "Encoding must give a str"),
    ("sums", "print(6)", 'The output ends, where "15" should come next.'),
    ("sums", "print(6)\nprint(15.0)", 'Line 2 of the output has "15.0", where "15" should be.'),
    ("sums", model("sums") + "\nprint('Done')", "after the answer has ended"),
    ("sums", "def main():\n    print(6, 15)", "The program printed nothing"),
]
FAILING = [
    (
        "tally",
        model("tally", "sum(self.items)", "1 // 0"),
        "runtime_error",
        "Call 4, total(): ZeroDiv",
    ),
    (
        "tally",
        model("tally", "def kept", "def held"),
        "runtime_error",
        "Call 2, kept(): AttributeError",
    ),
    (
        "tally",
        model("tally", "class Tally", "class Count"),
        "compile_error",
        "Expected `class Tally`",
    ),
    ("cycle", "def f(head, pos):\n    return None", "compile_error", "Expected `def f(head)`"),
    ("codec", model("codec", "json.loads(text)", "text.items"), "runtime_error", "AttributeError"),
    ("sums", model("sums") + "\nexit(3)", "runtime_error", "exit(3)"),
    ("sums", model("sums") + "\ninput()", "runtime_error", "EOFError"),
    ("sums", "1 / 0\n" + model("sums"), "runtime_error", "ZeroDivisionError"),
    ("sums", model("sums") + "\nprint(]", "compile_error", "ine 4"),
    ("sums", "while True:\n    print('x' * 999)", "output_limit", "Print only the answer"),
    ("sums", "import os\nos.getcwd()", "forbidden", "`os.getcwd` is not available"),
    ("sums", "open('rows.txt')", "forbidden", "`open` is not available"),
    (
        "sums",
        f"try:\n    eval('1')\nexcept BaseException:\n    pass\n{model('sums')}",
        "forbidden",
        "`eval`",
    ),
]


@pytest.mark.parametrize("problem", PROBLEMS)
@pytest.mark.parametrize("policy", [True, False])
def test_the_model_is_accepted(judged, problem, policy):
    report = judged(problem, model(problem), policy=policy)
    assert (report.verdict, report.notes) == ("accepted", ()), report.message


@pytest.mark.parametrize("problem", ["copy", "tally", "codec", "sums"])
def test_the_portable_back_end_calls_alike(shapes_set, monkeypatch, problem):
    monkeypatch.setenv("JUDGE_BACKEND", "portable")
    file = shapes_set / "reference" / problem / "solution.py"
    assert judge.run(file, problem, problem_set=shapes_set, allow_weak_sandbox=True).accepted


@pytest.mark.parametrize(("problem", "source"), RIGHT)
def test_another_right_answer_is_accepted(judged, problem, source):
    report = judged(problem, source)
    assert report.accepted, report.message


@pytest.mark.parametrize(("problem", "source", "cause"), WRONG)
def test_a_wrong_answer_is_told_why(judged, problem, source, cause):
    report = judged(problem, source)
    assert (report.verdict, cause in report.message) == ("wrong_answer", True), report.message


@pytest.mark.parametrize(("problem", "source", "verdict", "cause"), FAILING)
def test_any_other_failure_is_told_why(judged, problem, source, verdict, cause):
    report = judged(problem, source)
    assert (report.verdict, cause in report.message) == (verdict, True), report.message


RECURSIVE = (
    "def f(head, done=None):\n    return f(head.next, ListNode(head.val, done)) if head else done"
)


@pytest.mark.parametrize(
    ("problem", "source", "args"),
    [
        ("reverse", RECURSIVE, {"head": [at % 999 for at in range(100_000)]}),
        ("mirror", model("mirror"), {"root": [0, *[None, 1] * 99_999]}),
    ],
    ids=["list", "tree"],
)
def test_a_chain_of_100_000_nodes_is_passed_and_returned(judged, problem, source, args):
    report = judged(problem, source, plan=ListedCases(args))
    assert report.accepted, report.message


@pytest.mark.slow
def test_a_stopped_half_of_a_round_trip_is_a_time_limit(shapes_set, tmp_path):
    spec = (
        (shapes_set / "problems" / "codec.yaml")
        .read_text()
        .replace("cpu_seconds: 2", "cpu_seconds: 0.1")
    )
    write_set(tmp_path, spec, "codec", solution=model("codec"))
    for call in "json.dumps(nested(root))", "tree(json.loads(text))":
        (file := tmp_path / "slow.py").write_text(model("codec", call, "sum(iter(int, 1))"))
        assert judge.run(file, "codec", problem_set=tmp_path).verdict == "time_limit"


@pytest.mark.parametrize("policy", [True, False])
def test_a_program_that_raises_shows_what_it_had_printed(judged, policy):
    source = "import os\nprint('got', os.read(0, 3))\n1 / 0"
    assert judged("sums", source, policy=policy).failure.call.prints == "got b'2 3'\n"


@pytest.mark.parametrize(
    "line",
    ["from os import system", "from io import FileIO as system", "import os; system = os.path.os"],
)
def test_a_stand_in_gives_nothing_of_the_real_module(judged, line):
    assert judged("sums", f"{line}\nprint(system)").verdict == "forbidden"
