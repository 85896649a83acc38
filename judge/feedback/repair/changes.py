"""What an edit changes, told from the text alone: how much, and what kind of thing."""

import keyword
import re
from collections import Counter

# A name with the dot before it or the bracket after it, a number, or an operator.
TOKEN = re.compile(r"\.?[^\W\d]\w*\(?|\d+|[-+*/<>=!%&|^]+|\[")
COMMENT = re.compile(r'"""[\s\S]*?"""|#.*')
COMPARISONS = frozenset(("<", "<=", ">", ">=", "==", "!="))
# Each stands for a kind of change that has no token of its own.
VARIABLE, ORDER, COMPARISON, NUMBER = "<variable>", "<order>", "<comparison>", "<number>"


def size_of(before: str, after: str) -> int:
    """In tokens. To move or indent code counts as two, like putting one token for another."""
    return _difference(before, after).total() or 2


def kinds_of_change(before: str, after: str) -> set[str]:
    """The same in any solution, whatever its variables are called."""
    kinds = set(map(_kind, _difference(before, after))) or {ORDER}
    return kinds - {VARIABLE, "=", "["} or {VARIABLE}


def _kind(token: str) -> str:
    if token in COMPARISONS:
        return COMPARISON
    if token.isdigit():
        return NUMBER
    return VARIABLE if token.isidentifier() and not keyword.iskeyword(token) else token


def _difference(before: str, after: str) -> Counter[str]:
    one, other = (Counter(TOKEN.findall(COMMENT.sub("", each))) for each in (before, after))
    return (one - other) + (other - one)
