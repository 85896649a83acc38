"""A disguise leaves a solution's features as they were. A change in what it does does not."""

import pytest

from judge.calling.convention import Convention
from judge.classroom.marking.similarity.solution import unpacked
from judge.sandbox.inside.protocol import MAX_FEATURES
from judge.sandbox.program import Entry, compile_source
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.slots import Slots
from judge.storage.cache import Cache
from tests.classroom.copies import unrelated

SUM = "def f(a):\n t = 0\n for x in a:\n  if x > 5: t += x * 3\n return t"
LIST = "def f(a):\n r = []\n for x in a:\n  if x > 5: r.append(x * 3)\n return r"
DISGUISES = {
    "names": (SUM, "def f(q):\n s = 0\n for y in q:\n  if y > 5: s += y * 3\n return s"),
    "order": (
        "def f(a):\n b = a * 2\n c = a - 7\n return b, c",
        "def f(a):\n c = a - 7\n b = 2 * a\n return [b, c]",
    ),
    "dead variables": (
        SUM,
        "def f(a):\n t = n = 0\n log = []\n for x in a:\n  n += 1\n  log.append(x)\n"
        "  print(x)\n  if x > 5: t += x * 3\n return t",
    ),
    "dead branches": (SUM, SUM.replace(" return t", " if False: t = 9\n return t\n t = 4")),
    "an unused function": (SUM, f"def g(a): return sorted(a)[2]\n{SUM}"),
    "an index": (
        SUM,
        "def f(a):\n t = 0\n for i in range(len(a)):\n  if a[i] > 5: t += a[i] * 3\n return t",
    ),
    "enumerate": (SUM, SUM.replace("x in a", "i, x in enumerate(a)")),
    "while": (
        SUM,
        "def f(a):\n t = i = 0\n while i < len(a):\n  if a[i] > 5: t += a[i] * 3\n"
        "  i = i + 1\n return t",
    ),
    "while, up to and including": (
        "def f(a):\n for i in range(2, a + 1): a.add(i)",
        "def f(a):\n i = 2\n while a >= i:\n  a.add(i)\n  i += 1",
    ),
    "while True": (
        "def f(a):\n while a: a.pop()",
        "def f(a):\n while True:\n  if len(a) == 0: break\n  a.pop()",
    ),
    "a comprehension": (LIST, "def f(a): return [x * 3 for x in a if x > 5]"),
    "a generator": (
        LIST,
        "def g(a):\n for x in a:\n  if x > 5: yield x * 3\ndef f(a): return list(g(a))",
    ),
    "sum": (SUM, "def f(a): return sum(x * 3 for x in a if x > 5)"),
    "a flipped condition": (
        SUM,
        "def f(a):\n t = 0\n for x in a:\n  if 5 >= x: continue\n  t = t + 3 * x\n return t",
    ),
    "De Morgan": (
        "def f(a, b):\n if 2 <= a < b: b.pop()",
        "def f(a, b):\n if not (a >= b or a < 2): b.pop()",
    ),
    "a conditional expression": (
        "def f(a): return a * 2 if a > 3 else -1",
        "def f(a):\n if a <= 3: return -1\n return a * 2",
    ),
    "temporaries": (
        SUM,
        "def f(a):\n t = 0\n for x in a:\n  big = x > 5\n  y = x * 3\n  if big: t += y\n return t",
    ),
    "helpers": (
        SUM,
        "def f(a):\n t = 0\n for x in a:\n  if big(x): t += scaled(by=3, x=x)\n return t\n"
        "def big(x):\n if x > 5: return True\n return False\nscaled = lambda x, by: x * by",
    ),
    "keys": (
        "def f(a):\n for x in a: x['total'] += x['price'] * 3",
        "def f(a):\n for x in a: x['sum'] += x['cost'] * 3",
    ),
    "the size that a list was given": (
        "def f(n):\n a = [[] for _ in range(n)]\n for i in range(n): a[i].append(n)\n return a",
        "def f(n):\n a = [[] for _ in range(n)]\n for i in range(len(a)): a[i].append(n)\n"
        " return a",
    ),
    "attributes of the solution": (
        "def f(a):\n r = [0] * a\n for i in range(a): r[i] += 3\n return r",
        "class Solution:\n def f(self, a):\n  self.r = [0] * a\n"
        "  for i in range(a): self.r[i] += 3\n  return self.r",
    ),
    "attributes that __init__ sets": (
        "def f(a): return a * 3 + 7",
        "class Solution:\n def __init__(self): self.k = 3\n def f(self, a): return a * self.k + 7",
    ),
    "the fields of a namedtuple": (
        "P = namedtuple('P', ['x', 'y'])\ndef f(a): return P(a, 3).x",
        "Q = namedtuple('Q', ['row', 'col'])\ndef f(a): return Q(a, 3).row",
    ),
    "join": (
        "def f(a): return ''.join(str(x) for x in a)",
        "def f(a):\n t = ''\n for x in a: t += str(x)\n return t",
    ),
    "a list that is added to": (LIST, LIST.replace("r.append(x * 3)", "r = r + [x * 3]")),
    "a queue that grows in a for": (
        "def f(a):\n q = [a - 1]\n for x in q: q.append(x * 3)\n return q",
        "def f(a):\n q = [a - 1]\n for i in range(len(q)): q.append(q[i] * 3)\n return q",
    ),
    "reversed": (
        "def f(a): return [x * 3 for x in reversed(a)]",
        "def f(a): return [a[i] * 3 for i in range(len(a) - 1, -1, -1)]",
    ),
    "fields that are read before an instance is seen": (
        "class P:\n def __init__(self): self.next = 1\ndef f(a): return a.next * 3",
        "class Q:\n def __init__(self): self.older = 1\ndef f(a): return a.older * 3",
    ),
    "a class's helper, and the order of its methods": (
        "class f:\n def get(self, a): return a * 3 + 7\n def put(self, a): return a - 2",
        "class f:\n def put(self, a): return a - 2\n def times(self, a): return a * 3\n"
        " def get(self, a): return self.times(a) + 7",
    ),
    "a closure": (
        SUM,
        "def f(a):\n t = 0\n def add(x):\n  nonlocal t\n  if x > 5: t += x * 3\n"
        " for x in a: add(x)\n return t",
    ),
    "a class": (
        SUM,
        "class Solution:\n def add(self, x):\n  if x > 5: self.t += x * 3\n"
        " def f(self, a):\n  self.t = 0\n  for x in a: self.add(x)\n  return self.t",
    ),
    "imports": (
        "import heapq\ndef f(a): heapq.heappush(a, 4)",
        "from heapq import heappush as put\ndef f(a): put(a, 4)",
    ),
}
CHANGES = {
    "a constant": SUM.replace("5", "6"),
    "an operator": SUM.replace("*", "//"),
    "the side of a comparison": SUM.replace("x > 5", "x < 5"),
    "a condition": SUM.replace("if x > 5: ", ""),
    "which variable": SUM.replace("x * 3", "t * 3"),
}


@pytest.fixture(scope="module")
def features():
    with Sandbox(Cache()) as sandbox, Slots(sandbox, width=1) as slots, slots.borrow() as slot:

        def of(code, name="f", kind="function", modules=()):
            entry = Entry((name,), Convention(kind))
            program = compile_source(
                slot, code, entry, False, fingerprint=True, own_modules=modules
            )
            return {each for each, _, _ in unpacked(program.compiled.features)}

        yield of


@pytest.mark.parametrize(("one", "other"), DISGUISES.values(), ids=DISGUISES)
def test_a_disguise_changes_no_feature(one, other, features):
    assert features(one) == features(other) != set()


@pytest.mark.parametrize("changed", CHANGES.values(), ids=CHANGES)
def test_other_code_has_other_features(changed, features):
    assert features(SUM) - features(changed)


def test_a_module_of_the_students_is_followed(features):
    module = (("mine", "", 2, SUM),)
    assert features("import mine\ndef f(a): return mine.f(a)", modules=module) == features(SUM)


def test_a_change_counts_when_it_is_made_through_a_list(features):
    source = "def f(head):\n nodes = [head]\n nodes.append(head.next)\n nodes[-1].val = 7"
    assert features(source) - features(source.replace("7", "8"))


def test_what_a_recursive_helper_returns_counts(features):
    source = "def f(a):\n def g(n):\n  a.append(g(n.next))\n  return n.val * 7\n g(a)"
    assert features(source) - features(source.replace("7", "8"))


def test_a_misnamed_function_is_followed(features):
    assert features(SUM.replace("def f", "def g")) == features(SUM)


def test_a_program_is_followed_from_what_it_prints(features):
    program = "a = input().split()\nprint(len(a) * 3)"
    in_main = "def go():\n w = input().split()\n z = w[9]\n print(3 * len(w))\ngo()"
    assert features(program, kind="program") == features(in_main, kind="program") != set()


def test_a_class_is_followed_through_every_method(features):
    source = (
        "class C:\n def __init__(self): self.n = 0\n def add(self, x): self.n += x * 3\n"
        " def get(self): return self.n"
    )
    assert features(source, "C") == features(source.replace(".n", ".count"), "C")
    assert features(source, "C") - features(source.replace("* 3", "* 4"), "C")


@pytest.mark.slow
def test_long_or_tangled_code_still_compiles_and_has_few_features(features):
    doubling = "".join(f"def g{n}(a): return g{n + 1}(a) + g{n + 1}(a)\n" for n in range(60))
    assert 0 < len(features(f"{doubling}def f(a): return g0(a)")) < MAX_FEATURES
    assert 0 < len(features(unrelated(0, "f", 1000))) <= MAX_FEATURES
    assert features("def f(a):\n" + " a = a + a * a - a\n" * 10_000 + " return a") == set()
