"""What `forbid` refuses, and what it leaves alone."""

import pytest

from tests.rules.ruled import got

# The entry, and code whose last line breaks it.
BROKEN = [
    ("heapq", "import heapq\nheapq.heapify(a)"),
    ("heapq", "import heapq as h\nh.heapify(a)"),
    ("heapq", "from heapq import heapify as tidy\ntidy(a)"),
    ("heapq", "heapq.heapify(a)"),
    ("heapq", "heappush(a, 0)"),
    ("heapq", "push = getattr(heapq, 'heap' + 'push')\npush(a, 0)"),
    ("heapq", "heapq._heapify_max(a)"),
    ("heapq", "import _heapq"),
    ("heappush", "heapq.heappush(a, 0)"),
    ("heapq.heappush", "heappop(a)\nheappush(a, 0)"),
    ("sorted", "s = sorted\ns(a)"),
    ("sorted", "list(map(sorted, [a]))"),
    ("sorted", "partial(sorted, a)()"),
    ("builtins.sorted", "sorted(a)"),
    ("pow", "math.pow(2, 3)"),
    ("int", "match n:\n    case int(k): pass"),
    ("deque", "collections.deque(a)"),
    ("deque", "Deque(a)"),
    ("deque", "deque[int](a)"),
    ("deque", "class Line(deque): pass"),
    ("collections", "typing.Counter(a)"),
    ("collections.Counter", "Counter.fromkeys(a)"),
    ("bisect.bisect", "bisect_right(a, 1)"),
    ("random.shuffle", "random.Random().shuffle(a)"),
    ("lru_cache", "functools.lru_cache(len)"),
    ("Fraction", "import fractions\nfractions.Fraction(1)"),
    ("PriorityQueue", "from queue import PriorityQueue\nPriorityQueue()"),
    ("sys.setrecursionlimit", "import sys\nsys.setrecursionlimit(9)"),
    ("math", "a = inf"),
    ("math", "a = math.inf"),
    ("math", "f = lambda: big\nfrom math import inf as big"),
    ("os", "import os.path"),
    ("sort", "a.sort()"),
    (".sort", "a.sort()"),
    ("list.sort", "a.sort()"),
    ("list.sort", "list.sort(a)"),
    ("sort", "type(a).sort(a)"),
    ("sort", "f = a.sort\nf()"),
    ("sort", "getattr(a, 'so' + 'rt')()"),
    ("sort", "methodcaller('sort')(a)"),
    ("sort", "import operator\noperator.attrgetter('__class__.sort')(a)(a)"),
    ("sort", "class Mine(list): pass\nMine(a).sort()"),
    ("sort", "class Mine(list): tidy = list.sort\nMine(a).tidy()"),
    ("list.pop", "for each in deque(a), a: each.pop()"),
    ("sort", "class A(UserList):\n    def sort(self): pass\nx = A()\nx.sort()\nsuper(A, x).sort()"),
    ("sort", "UserList(a).sort()"),
    ("sort", "match a:\n    case list(sort=f): f()"),
    ("Counter.most_common", "Counter(a).most_common()"),
    ("dict.fromkeys", "OrderedDict.fromkeys(a)"),
    ("str.format", "str(a).format()"),
    ("set", "{each for each in a}"),
    ("dict", "a = {}"),
    ("int", "type(n)('12')"),
    ("int", "n.__class__('12')"),
]
# The entries, code that breaks none, and what it leaves in `a`.
KEPT = [
    ("sorted", "def sorted(x): return 'mine'\na = sorted(a)", "'mine'"),
    ("sorted", "sorted = 5\na = sorted", "5"),
    ("sorted", "a.sort()", "[1, 2, 3]"),
    ("sort", "a = sorted(a)", "[1, 2, 3]"),
    (
        "heapq heappush",
        "heapq = []\ndef heappush(h, x): h += [x]\nheappush(heapq, 1)\na = heapq",
        "[1]",
    ),
    ("sort", "def sort(x): return 1\na = sort(a)", "1"),
    (
        "sort list.sort",
        "class A(list):\n    def sort(self): return 1\na = A().sort(), A.sort(0)",
        "(1, 1)",
    ),
    ("sort", "class A:\n    @cache\n    def sort(self): return 1\na = A().sort()", "1"),
    (
        "sort",
        "class A:\n    @staticmethod\n    def sort(): return 1\na = getattr(A, 'sort')()",
        "1",
    ),
    (
        "sort count",
        "t = TreeNode()\nt.sort, t.count = a.pop, 1\nt.count += 1\na = t.sort(), t.count",
        "(2, 2)",
    ),
    ("list.pop", "a = deque(a).pop(), {1: 5}.pop(1)", "(2, 5)"),
    (".copy", "a = copy.copy(a)", "[3, 1, 2]"),
    ("copy", "a = a.copy()", "[3, 1, 2]"),
    ("heappush", "heapify(a)", "[1, 3, 2]"),
    ("heapq", "a = Counter(a).most_common(1)", "[(3, 1)]"),
    ("heapq", "import queue\nq = queue.PriorityQueue()\nq.put(1)\na = q.get()", "1"),
    ("math", "a = pow(2, 3), float('inf')", "(8, inf)"),
    ("math", "from math import inf", "[3, 1, 2]"),
    ("int", "a = issubclass(bool, int)", "True"),
    ("typing", "a = str(1), Counter(a)[1]", "('1', 1)"),
    ("collections", "class A(Iterable[int]): pass\nfrom collections.abc import Sized\na = 0", "0"),
    (
        "deque set",
        "def f(x: Optional[deque[int]], y: set[int] | None) -> Deque[int]: pass",
        "[3, 1, 2]",
    ),
    ("int", "a = isinstance(n, int), type(n) is int, isinstance(a, int)", "(True, True, False)"),
    ("queue", "import queue\ntry: 1 / 0\nexcept (queue.Empty, ArithmeticError): a = 0", "0"),
    ("sorted sort heapq", "if n < 0: a.sort(); sorted(a); heappush(a, 1)", "[3, 1, 2]"),
    ("sorted", "from dataclasses import dataclass\n@dataclass\nclass P: x: int\na = P(1).x", "1"),
]


@pytest.mark.parametrize(("entry", "code"), BROKEN)
def test_a_ban_is_refused_at_its_line(ruled, entry, code):
    report = ruled.body(code, [entry])
    assert report.verdict == "forbidden", report.message
    assert f"Line {3 + code.count(chr(10))}: The assignment bans `{entry}`" in report.message


@pytest.mark.parametrize(("entries", "code", "result"), KEPT)
def test_right_code_is_never_refused(ruled, entries, code, result):
    assert got(ruled.body(code, entries.split())) == result


def test_a_builtin_that_is_rewritten_for_deep_recursion_is_banned_too(ruled):
    code = "def go(n):\n    return n and any(go(n - 1) for _ in a)\ngo(1)"
    assert "Line 4: The assignment bans `any`" in ruled.body(code, ["any"]).message


def test_catching_a_refusal_gains_nothing(ruled):
    assert ruled.body("try: a.sort()\nexcept: pass", ["sort"]).verdict == "forbidden"


def test_a_star_import_brings_no_banned_name_and_keeps_the_rest(ruled):
    source = "from heapq import *\nfrom math import *\ndef echo(n):\n    return str({})"
    forbid = ["heappush", "inf"]
    assert got(ruled.file(source.format("nsmallest(1, [pi])[0] > 3"), forbid)) == "True"
    for use in "heappush([], 1)", "inf":
        assert "Line 4: The assignment bans" in ruled.file(source.format(use), forbid).message


def test_the_message_says_what_fell_under_a_module(ruled):
    message = ruled.body("heappush(a, 0)", ["heapq"]).message
    assert "The assignment bans `heapq`, and so `heappush`." in message


def test_what_is_not_reached_costs_only_a_note(ruled):
    report = ruled.file(
        """
        import heapq
        from collections import deque, Counter
        def echo(n):
            from heapq import heappush
            if n < 0:
                [].sort()
                return sorted([])
            return "fine"
        print(sorted([]))
        """,
        ["heapq", "deque", "sorted", "sort"],
    )
    assert report.accepted
    assert [each.partition("\n")[0] for each in report.notes if "bans" in each] == [
        "Line 1: The assignment bans `heapq`. The import does no harm, but any use is refused.",
        "Line 2: The assignment bans `deque`. The import does no harm, but any use is refused.",
        "Line 4: The assignment bans `heapq`. The import does no harm, but any use is refused.",
        "Line 6: This would be refused if it ran. The assignment bans `sort`.",
        "Line 7: This would be refused if it ran. The assignment bans `sorted`.",
        "Line 9: This was passed over. The assignment bans `sorted`.",
    ]


def test_a_table_that_the_answer_needs_is_blamed(ruled):
    report = ruled.file("TABLE = sorted('ba')\ndef echo(n):\n    return TABLE[0]", ["sorted"])
    assert report.verdict == "forbidden"
    assert report.message.startswith("Line 1: The assignment bans `sorted`.")


def test_own_modules_are_bound_too(ruled):
    modules = {"tools.py": "from heapq import heapify as tidy\ndef order(a):\n    a.sort()\n"}
    for call, where in ("tidy", "Line 4"), ("order", "Line 3 of tools.py"):
        report = ruled.body(f"import tools\ntools.{call}(a)", ["heapq", "sort"], modules=modules)
        assert f"{where}: The assignment bans" in report.message


def test_an_own_module_may_have_a_banned_name(ruled):
    modules = {
        "sort.py": "def sort(a):\n    return 1\n",
        "queue.py": "class Queue:\n    size = 2\n",
    }
    code = "import sort, queue\na = sort.sort(a), queue.Queue().size"
    report = ruled.body(code, ["sort", "queue"], modules=modules)
    assert got(report) == "(1, 2)"
    assert not [each for each in report.notes if "bans" in each]


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("sorted", "print(*sorted(input().split()))"),
        ("input", "print(*sorted(input().split()))"),
        ("threading", "import threading; threading.Thread()"),
        ("sys.stdin", "import sys; sys.stdin.read()"),
    ],
)
def test_a_program_is_bound(ruled, entry, code):
    assert f"Line 1: The assignment bans `{entry}`" in ruled.file(code, [entry], "program").message


def test_a_program_keeps_its_streams_and_stand_ins(ruled):
    source = """
        import sys, io, threading
        sys.stdin = io.StringIO(sys.stdin.read())
        threading.Thread(target=lambda: print(*sorted(input().split()), file=sys.stdout)).start()
        """
    assert ruled.file(source, ["heapq"], "program").accepted


@pytest.mark.parametrize(
    "code",
    [
        "a.sort()",
        "import builtins; builtins.sorted(a)",
        "import _heapq; _heapq.heapify(a)",
        "import queue; queue.heappush(a, 1)",
        "eval('sorted(a)')",
    ],
)
def test_bans_hold_without_the_policy_and_a_note_says_how_far(ruled, code):
    report = ruled.body(code, ["heapq", "sort", "sorted"], policy=False)
    assert report.verdict == "forbidden"
    assert any("can get round them" in each for each in report.notes)


@pytest.mark.parametrize("code", ["import queue; queue.heappush", "statistics.sys.modules"])
def test_the_policy_still_shuts_the_private_routes(ruled, code):
    assert ruled.body(code, ["heapq"]).verdict == "forbidden"


def test_the_list_of_modules_leaves_out_a_banned_one(ruled):
    message = ruled.body("import socket", ["heapq"], allow=("hashlib",)).message
    assert "graphlib, hashlib, itertools" in message
