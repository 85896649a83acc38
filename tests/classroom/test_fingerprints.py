"""Copies have one fingerprint whatever their names, comments and layout. Other code has not."""

import pytest

from judge.sandbox.program import Entry, compile_source
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.slots import Slots
from judge.storage.cache import Cache

COPIES = {
    "one name in two functions": (
        "def f(a): return a\ndef g(a): return -a",
        "def f(x): return x\ndef g(y): return -y",
    ),
    "a comprehension's variable": ("a = 1\nb = [a for a in 'x']", "a = 1\nb = [c for c in 'x']"),
    "a name that is also a method's": ("items = {}.items()", "pairs = {}.items()"),
    "a name that is also a keyword's": ("key = len\nmax([], key=key)", "k = len\nmax([], key=k)"),
    "a name that hides a builtin": (
        "def f(max): return max\nmax(1, 2)",
        "def f(most): return most\nmax(1, 2)",
    ),
    "an import's alias": ("from math import inf\na = inf", "from math import inf as i\na = i"),
    "an exception": (
        "try: a = 1\nexcept KeyError as e: print(e)",
        "try: a = 1\nexcept KeyError as oops: print(oops)",
    ),
    "attributes": (
        "class A:\n def f(self): self.x = self.f",
        "class B:\n def g(me): me.y = me.g",
    ),
    "a shared variable": (
        "def f():\n a = 0\n def g():\n  nonlocal a\n  a += 1",
        "def f():\n b = 0\n def g():\n  nonlocal b\n  b += 1",
    ),
    "padding": ("a = 1", "'Mine.'\nb: int\na: int = 1\nif __name__ == '__main__':\n print(a)"),
}
DIFFERENT = {
    "a builtin": ("a = min(1, 2)", "a = max(1, 2)"),
    "a method": ("[].pop(0)", "[].append(0)"),
    "a constant": ("a = 1", "a = True"),
    "an operator": ("a = 1 + 2", "a = 1 - 2"),
    "which variable": ("def f(a, b): return a - b", "def f(a, b): return b - a"),
    "indentation": ("if 1:\n a = 1\n a = 2", "if 1:\n a = 1\na = 2"),
    "the end of a slice": ("'ab'[1:]", "'ab'[:1]"),
}


@pytest.fixture(scope="module")
def fingerprint():
    with Sandbox(Cache()) as sandbox, Slots(sandbox, width=1) as slots, slots.borrow() as slot:
        yield (
            lambda code: (
                compile_source(slot, code, Entry(("f",)), False, fingerprint=True).fingerprint
            )
        )


@pytest.mark.parametrize(("one", "other"), COPIES.values(), ids=COPIES)
def test_copies_have_one_fingerprint(one, other, fingerprint):
    assert fingerprint(one) == fingerprint(other) is not None


@pytest.mark.parametrize(("one", "other"), DIFFERENT.values(), ids=DIFFERENT)
def test_different_code_has_different_fingerprints(one, other, fingerprint):
    assert fingerprint(one) != fingerprint(other)


def test_deep_or_long_code_has_a_fingerprint(fingerprint):
    assert fingerprint("a = 1" + " if 0 else 1" * 1500) != fingerprint(
        "a = [" + "1," * 50_000 + "]"
    )
