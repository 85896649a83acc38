"""Slips of Python itself are named for a failing solution, and right code raises no alarm."""

import ast
import textwrap

import click
import pytest

import judge
from judge.feedback.slips import find_slips
from judge.grading.compiled_submission import CompiledSubmission
from judge.problem.problem_set import ProblemSet
from judge.report.verdict_text import render_run, render_submit
from judge.sandbox.inside.analysis.slips import slips_in
from judge.sandbox.inside.protocol import CompileJob
from judge.sandbox.slots import Slots
from judge.storage.cache import Cache
from judge.submission.reading import read_submission
from tests.support.engines import started_engine
from tests.support.sets import REPOSITORY

PARAMETERS = ("str",), ("list", "int"), ("list", "list", "str"), ("int",)
WALK = "while q:\n    r, c = q.popleft()\n    q.append((r + 1, c))"
PATHS = "def go(k):\n    if k == n:\n        found.append({})\n    path.append(k)\n    go(k + 1)\n"
NODE = "class Node:\n    {}\ndef put(at, k):\n    at.kids[k] = Node()\nroot = Node()"
# The line that is to be named ends in `#`.
SLIPS = {
    "compares-to-assign": ['grid[0][0] == "0"#', "a, b == b, a#"],
    "colon-to-assign": ["seen[n]: True#"],
    "reversed-operator": ["n =+ 1#", "n =- 1#", "é = 0\né=+n#"],
    "is-for-equals": ["if n is 1000: pass#", "x = len(nums) is not n#", "x = a.val is b.val#"],
    "bare-alternative": ["x = n == 1 or 2#", "x = 'a' or 'b' in word#", "x = n == (1 or 2)#"],
    "always-true": ["x = n != 1 or n != 2#"],
    "text-against-number": [
        "x = grid[0][n] == 1#",
        "for ch in word:\n    x = ch != 0#",
        "x = nums[0] == '1'#",
    ],
    "caret-for-power": ["x = 10^9 + 7#", "x = n^2#"],
    "missing-brackets": ["while lo < hi:\n    mid = lo + hi // 2#"],
    "swap-in-two-steps": ["a.left = a.right\na.right = a.left#"],
    "method-not-called": ["nums.sort#", "if word.isdigit: pass#", "top = nums.pop#\nprint(top)"],
    "result-thrown-away": [
        *("sorted(nums)#", "word.lower()#", "n + 1#", "++n#", "node.next#", "nums[::-1]#"),
        *("max(best, n)#", "word.replace('a', '').strip()#", "best#"),
    ],
    "in-place-returns-none": [
        *("nums = nums.sort()#", "return nums.reverse()#", "go(path.append(n))#"),
        "heap = heapq.heapify(nums)#",
    ],
    "recursive-result-dropped": [
        "if not n:\n    return 0\nsolve(word, nums, grid, n - 1)#",
        "def go(k):\n    if k:\n        go(k - 1)#\n    else:\n        return 1\nreturn go(n)",
        "def go(k):\n    yield k\n    go(k - 1)#",
    ],
    "ends-on-first-turn": [
        "for x in nums:\n    n += x\n    return n#",
        "for x in nums:\n    if x:\n        return True\n    else:\n        return False#",
        "while n:\n    n -= 1\n    break#",
    ],
    "never-reached": ["if n:\n    return\n    nums.pop()#"],
    "changed-while-iterated": [
        "for x in nums:\n    if x:\n        nums.remove(x)#",
        "for i in range(len(nums)):\n    del nums[i]#",
    ],
    "loop-variable-reused": ["for i in nums:\n    for i in word:#\n        pass\n    print(i)"],
    "loop-variable-changed": ["for i in range(n):\n    if nums[i]:\n        i += 1#"],
    "empty-range": ["x = range(len(nums) - 1, -1)#"],
    "shared-rows": [
        "near = [[]] * n#\nnear[0].append(1)",
        "dp = [[0] * n] * n#\ndp[0][0] = 1",
        "rows = n * [set()]#\nrows[0].add(1)",
        "row = [0] * n\ndp = [row for _ in nums]#\ndp[0][0] += 1",
        "near = dict.fromkeys(nums, [])#\nnear[0] += [1]",
        "self.dp = [[[0] * 2] * n for _ in nums]#\nself.dp[0][0][0] = 1",
    ],
    "shared-by-names": [
        "a = b = [0] * n#\na[0] = 1\nb[0] = 2",
        "new = [0] * n\nfor x in nums:\n    new[x] = old[x]\n    old = new#",
    ],
    "kept-without-copy": [
        PATHS.format("path)#(").replace("#()", "#") + "    path.pop()",
        "row = []\nfor x in nums:\n    row.append(x)\n    rows.append(row)#",
    ],
    "mutable-default": [
        "def go(k, seen=set()):#\n    seen.add(k)\nfor x in nums:\n    go(x)",
        NODE.format("def __init__(self, kids={}):#\n        self.kids = kids"),
    ],
    "shared-by-instances": [NODE.format("kids = {}#")],
    "start-is-split": [
        "q = deque(word)#\nseen = {word}\nq.append(near)",
        "seen = set('0000')#\nseen.add(code[:1] + digit)",
        "q = deque((0, 0))#\n" + WALK,
        "q = deque([r, c])#\n" + WALK,
        "start = (0, 0)\nseen = set(start)#\nseen.add((r, c))",
        "heap = [0, n]#\nheappush(heap, (cost, town))",
    ],
}
RIGHT = [
    *("n=-1", "n =-1", "sign=+1\nsign=-1", "best=+inf", "x = n is None", "x = n is 0"),
    *("x = n == 1 or None", "x = n != 1 and n != 2", "x = n ^ 1", "near[n]", "size: int"),
    "grid[0][0] = 0\nx = grid[0][1] == 0",
    "try:\n    int(word)\nexcept ValueError:\n    pass",
    "pop = nums.pop\npop()",
    "nums.sort(key=str.lower)",
    "def go(k):\n    return found.append(k)",
    "def go(k):\n    return k\nmax(go(1), go(2))",
    "def reverse(k):\n    return k\nx = self.reverse(n)",
    "def go(k):\n    if not k:\n        return 0\n    go(k - 1)\ngo(n)",
    "def go(k):\n    if k:\n        go(k - 1)\n    return k\nreturn go(n)",
    "for x in nums:\n    return x",
    "for x in nums:\n    for y in word:\n        pass\n    else:\n        continue\n    break",
    "for x in nums:\n    if x:\n        continue\n    return x",
    "for x in nums:\n    if x:\n        nums.remove(x)\n        break",
    "for _ in range(len(nums)):\n    nums.pop(0)",
    "for x in nums:\n    nums.append(x)",
    "dp = [[]] * n\ndp[1] = dp[0] + [1]",
    "dp = [[]] * n\nfor i in nums:\n    dp[i] = [0]\n    dp[i][0] = 1",
    "root = at = {}\nroot[0] = 1\nat = at.setdefault(1, {})",
    PATHS.format("path[:]") + "    path.pop()",
    "for x in nums:\n    row = []\n    row.append(x)\n    rows.append(row)",
    "def go(k, memo={}):\n    memo[k] = 1\n    return memo[k]\nreturn go(1) + go(2)",
    "def go(k, seen=set()):\n    seen.add(k)\n    go(k)\ngo(n)",
    "letters = set(word)\nfor ch in word:\n    letters.add(ch)",
    "q = deque(word)\nq.append(q.popleft())",
    "q = deque([first, last])\n" + WALK,
]


def found_in(body):
    """The rules only read a syntax tree, and these sources are our own."""
    source = "def solve(word, nums, grid, n):\n" + textwrap.indent(body, "    ")
    ast.parse(source)
    slips = slips_in(CompileJob(source, (), ("solve",), True), PARAMETERS, in_place=False)
    return [(each.id, each.line - 1) for each in slips]


@pytest.mark.parametrize(("name", "body"), [(k, body) for k in SLIPS for body in SLIPS[k]])
def test_a_slip_is_named_on_its_line(name, body):
    assert found_in(body) == [(name, body[: body.index("#")].count("\n") + 1)]


@pytest.mark.parametrize("body", RIGHT)
def test_code_that_only_looks_like_a_slip(body):
    assert found_in(body) == []


def test_a_failing_solution_is_told_and_its_scratch_work_is_not(solution, toy_set):
    solution("def plus(a, b):\n    a =+ b\n    return a\n", "tools.py")
    file = solution(
        "from tools import plus\n"
        "def unused(xs):\n    sorted(xs)\n"
        "class Solution:\n"
        "    def other(self, xs):\n        xs.sort\n"
        "    def addUp(self, numbers):\n"
        "        abs(len(numbers))\n"
        "        return reduce(plus, numbers, 0)\n"
    )
    for command, render in (judge.run, render_run), (judge.submit, render_submit):
        report = command(file, "total", problem_set=toy_set)
        assert [(each.id, each.place, each.code) for each in report.slips] == [
            ("result-thrown-away", "line 8", "abs(len(numbers))"),
            ("reversed-operator", "line 2 of tools.py", "a =+ b"),
        ]
        text = click.unstyle(render(report, ["judge", "run", "a.py"]))
        assert "Check line 2 of tools.py\n      2 │ a =+ b\n    `=+` sets `a` to `+b`." in text


def test_an_accepted_solution_hears_nothing(solution, toy_set):
    file = solution("def total(numbers):\n    sorted(numbers)\n    return sum(numbers)\n")
    report = judge.submit(file, "total", problem_set=toy_set)
    assert (report.accepted, report.slips) == (True, ())


@pytest.mark.slow
def test_no_correct_solution_of_the_set_raises_an_alarm():
    problems, alarms, read = ProblemSet(REPOSITORY, Cache()), [], 0
    with started_engine() as engine, Slots(engine.sandbox) as slots:
        for spec in sorted((REPOSITORY / "problems").glob("*.yaml")):
            problem = problems.get(spec.stem)
            folder = problem.folder
            with engine.context(problem) as context:
                for file in (
                    folder / "solution.py",
                    folder / "brute.py",
                    *folder.glob("accepted/*.py"),
                ):
                    compiled = context.compile(read_submission(file), slots, policy=False)
                    assert isinstance(compiled, CompiledSubmission), file
                    alarms += [(file, each) for each in find_slips(compiled, 10)]
                    read += 1
    assert read > 324
    assert alarms == []
