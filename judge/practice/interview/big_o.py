"""Reading bounds such as `O(n log n)`, `nlogn` or `linear`. Nothing is evaluated as Python."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

MAX_TOKENS = 80
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿᵏᵐ"
FUNCTIONS = ("log", "sqrt", "min", "max")
OPENING = re.compile(r"(?<![a-z0-9])(?:big[- ]?)?(?:o|0|θ|theta) ?\(")
NAMED = {
    r"(?:linearithmic|log[- ]?linear|quasi[- ]?linear)": "n log n",
    "constant": "1",
    "logarithmic": "log n",
    "linear": "n",
    "quadratic": "n^2",
    "cubic": "n^3",
    "factorial": "n!",
}
# In this order.
SPELLINGS = (
    (r"\\(?:cdot|times)|[×·⋅]|\btimes\b|(?<=[a-z)])\.(?=[a-z(])", "*"),
    (r"\\mathcal\{o\}", "o"),
    (r"\\left|\\right|[\\$`|]", " "),
    (r"[\[{]", "("),
    (r"[\]}]", ")"),
    (r"\*\*|\bto the(?: power(?: of)?)?\b", "^"),
    (r"\bplus\b", "+"),
    ("[−–]", "-"),
    (r"\bsquared\b", "^2"),
    (r"\bcubed\b", "^3"),
    (r"(?<=\b[a-z]) factorial\b", "!"),
    (r"√|\b(?:square )?root(?: of)?(?= [a-z]\b)", " sqrt "),
    (r"\blen ?\( ?(\w+) ?\)|\b(\w+)\.length\b", r" \1\2 "),
    (r"(?<![a-z])([a-z]?)(?:lg|ln)(?=[a-z]?\b)", r"\1log"),
    (r"log_?(?:2|10)(?= ?[a-z(])", "log "),
    (r"(?<=[\w)]) x (?=[\w(])|(?<=\b[a-z])x(?=[a-z]\b)(?<!max)", "*"),
    (r"(?<=\bn)(?=[23]\b)(?!.*\bn1\b)(?<!n1.n)(?<!n1...n)", "^"),
)
FILLER = re.compile(
    r"\b(?:it'?s|it|is|i think|about|roughly|amorti[sz]ed|on average|average|at worst|worst[- ]case"
    r"|(?:big[- ]?)?o(?: of)?|order(?: of)?|runs in|time|space|complexity|extra|memory)\b|[:=~?]"
)
# Outside `O(…)`, any other word is more likely prose than a size.
USUAL_SIZE = re.compile(
    r"[mnkvelhdrcwstqp]{1,2}|[mnk]{3}|[a-z]\d?|rows?|cols?|columns|amount|target|nodes|edges|cells"
)


class Bound(NamedTuple):
    """An expression. A size or a number has no operands, and its `head` is its text."""

    head: str
    operands: tuple["Bound", ...] = ()

    @property
    def sizes(self) -> frozenset[str]:
        if self.operands:
            return frozenset().union(*(each.sizes for each in self.operands))
        return frozenset([self.head] if self.head[0].isalpha() else [])


class _Unreadable(Exception):
    pass


def written_bounds(text: str) -> list[Bound]:
    """Each `O(…)` in a text, or none if one of them cannot be read."""
    try:
        return [_Parser(each, any_word=True).whole() for each in _bracketed(_plain(text))]
    except _Unreadable:
        return []


def typed_bounds(text: str) -> list[Bound]:
    """As `written_bounds`, but the `O(…)` may be left out, or the bound named in a word."""
    plain = re.split(r"\b(?:not|rather than|instead of|better than)\b(?=.*o ?\()", _plain(text))[0]
    if OPENING.search(plain):
        return written_bounds(re.sub(r"o\(([^()]*)\) ?\* ?o\(", r"o((\1)*", plain))
    bare = FILLER.sub(" ", re.split(r",? (?:because|since|as|for|where|in)\b|;", plain)[0])
    for name, formula in NAMED.items():
        bare = re.sub(rf"\b{name}\b", formula, bare)
    try:
        return [_Parser(bare.strip(" .,"), any_word=False).whole()]
    except _Unreadable:
        return []


def _plain(text: str) -> str:
    text = re.sub(f"[{SUPERSCRIPTS}]+", r"^(\g<0>)", text)
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    for pattern, replacement in SPELLINGS:
        text = re.sub(pattern, replacement, text)
    return text


def _bracketed(text: str) -> Iterator[str]:
    end = 0
    while opening := OPENING.search(text, end):
        depth, end = 1, opening.end()
        while depth and end < len(text):
            depth += {"(": 1, ")": -1}.get(text[end], 0)
            end += 1
        # The last bracket is often forgotten.
        yield text[opening.end() : end] + ")" * depth


def _tokens(text: str, any_word: bool) -> Iterator[str]:
    text = re.sub(r"log ([a-z]{2}\b)", r"log\1", text)
    for token in re.findall(r"\d+(?:\.\d+)?|[a-z_]+(?:\d\b)?|\S", text, re.ASCII):
        if not (token.isascii() and token[0].isalpha()) or token in FUNCTIONS:
            yield token
            continue
        parts = re.split("(log|sqrt)", token)
        for before, part in zip(["", *parts], parts, strict=False):
            if part in FUNCTIONS:
                yield part
            elif part and not any_word and not USUAL_SIZE.fullmatch(part):
                raise _Unreadable
            elif part.isalpha() and (len(part) == 2 or not re.search("[aeiou]", part)):
                # `mn^2` squares only n, but `log mn` is of both.
                yield from ("(", *part, ")") if before else part
            elif part:
                yield part


class _Parser:
    def __init__(self, text: str, any_word: bool) -> None:
        self._tokens = list(_tokens(f"({text}" if any_word else text, any_word))[::-1]
        if len(self._tokens) > MAX_TOKENS:
            raise _Unreadable

    def whole(self) -> Bound:
        bound = self._sum()
        if self._tokens:
            raise _Unreadable
        return bound

    def _takes(self, *wanted: str) -> str:
        return self._tokens.pop() if self._tokens and self._tokens[-1] in wanted else ""

    def _sum(self) -> Bound:
        bound = self._product()
        while sign := self._takes("+", "-"):
            bound = Bound(sign, (bound, self._product()))
        return bound

    def _product(self) -> Bound:
        bound = self._power()
        while self._tokens and self._tokens[-1] not in ("+", "-", ")", ","):
            bound = Bound(self._takes("*", "/") or "*", (bound, self._power()))
        return bound

    def _power(self) -> Bound:
        bound = self._atom()
        if self._takes("!"):
            bound = Bound("!", (bound,))
        return Bound("^", (bound, self._power())) if self._takes("^") else bound

    def _atom(self) -> Bound:
        if name := self._takes("min", "max"):
            return Bound(name, self._in_brackets())
        if name := self._takes("log", "sqrt"):
            power = self._atom() if self._takes("^") else None
            is_bracketed = self._tokens[-1:] == ["("]
            bound = Bound(name, (self._atom() if is_bracketed else self._power(),))
            return Bound("^", (bound, power)) if power else bound
        if self._tokens[-1:] == ["("]:
            only, *others = self._in_brackets()
            if not others:
                return only
        elif self._tokens and self._tokens[-1].isascii() and self._tokens[-1][0].isalnum():
            return Bound(self._tokens.pop())
        raise _Unreadable

    def _in_brackets(self) -> tuple[Bound, ...]:
        if not self._takes("("):
            raise _Unreadable
        listed = [self._sum()]
        while self._takes(","):
            listed.append(self._sum())
        if not self._takes(")"):
            raise _Unreadable
        return tuple(listed)
