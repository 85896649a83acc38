"""What an edit changes, told from the text alone: how much, and what kind of thing."""

import keyword
import re
from collections import Counter

# A name with the dot before it or the bracket after it, a number, or an operator.
TOKEN = re.compile(r"\.?[^\W\d]\w*\(?|\d+|[-+*/<>=!%&|^]+|\[")
COMMENT = re.compile(r"""("{3}|'{3})[\s\S]*?\1|#.*""")
HEADING = re.compile(r"^[ \t]*(?:def|class|import|from) .*", re.MULTILINE)
MAX_SIZE, MAX_SHARE, MAX_GROWTH = 30, 1 / 2, 1 / 3
COMPARISONS = frozenset(("<", "<=", ">", ">=", "==", "!="))
# Each stands for a kind of change that has no token of its own.
VARIABLE, ORDER, COMPARISON, NUMBER = "<variable>", "<order>", "<comparison>", "<number>"


def size_of(before: str, after: str) -> int:
    """In tokens. To move or indent code counts as two, like putting one token for another."""
    return _difference(before, after).total() or 2


def is_small(before: str, after: str) -> bool:
    """Beside the code that was there, so that no stub is ever filled in."""
    old, new = (
        len(TOKEN.findall(HEADING.sub("", COMMENT.sub("", each)))) for each in (before, after)
    )
    largest = min(MAX_SIZE, max(2, MAX_SHARE * old))
    return size_of(before, after) <= largest and new - old <= MAX_GROWTH * old


def kinds_of_change(before: str, after: str) -> set[str]:
    """The same in any solution, whatever its variables are called."""
    kinds = set(map(_kind, _difference(before, after))) or {ORDER}
    return kinds - {VARIABLE, "=", "["} or {VARIABLE}


def only_adds_code(before: str, after: str) -> bool:
    """A statement, a test or a call, and not merely a number to a sum."""
    one, other = _tokens(before), _tokens(after)
    return one <= other and any(each[-1] == "(" or each.isidentifier() for each in other - one)


def _kind(token: str) -> str:
    if token in COMPARISONS:
        return COMPARISON
    if token.isdigit():
        return NUMBER
    return VARIABLE if token.isidentifier() and not keyword.iskeyword(token) else token


def _difference(before: str, after: str) -> Counter[str]:
    one, other = _tokens(before), _tokens(after)
    return (one - other) + (other - one)


def _tokens(text: str) -> Counter[str]:
    return Counter(TOKEN.findall(COMMENT.sub("", text)))
