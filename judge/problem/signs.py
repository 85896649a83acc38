"""Signs that a spec declares, such as `off_by(1)`. They are read, never run."""

import ast
import functools
import math
from typing import Any

import msgspec
from msgspec import Struct

from judge.errors import did_you_mean

MAX_LENGTH = 200
# Lesser terms bend a measured exponent by up to this much.
EXPONENT_TOLERANCE = 0.3


class _Sign(Struct, frozen=True, forbid_unknown_fields=True):
    """The first field takes the positional argument, or all of them if it is a tuple."""


class OffBy(_Sign, frozen=True):
    amount: int


class Answers(_Sign, frozen=True):
    values: tuple[Any, ...]
    instead_of: Any


class GivesUp(_Sign, frozen=True):
    value: Any
    beyond: int


class Grows(_Sign, frozen=True):
    exponents: tuple[float, ...]

    def __post_init__(self) -> None:
        if len(self.exponents) > 2 or list(self.exponents) != sorted(self.exponents):
            raise ValueError

    @property
    def bounds(self) -> tuple[float, float]:
        room = EXPONENT_TOLERANCE if len(self.exponents) == 1 else 0
        return self.exponents[0] - room, self.exponents[-1] + room


class HiddenLoop(_Sign, frozen=True):
    exponent: float


DeclaredSign = OffBy | Answers | GivesUp | Grows | HiddenLoop
# With an example of each.
SIGNS: dict[str, tuple[type[DeclaredSign], str]] = {
    "off_by": (OffBy, "off_by(1)"),
    "answers": (Answers, "answers(0, instead_of=-1)"),
    "gives_up": (GivesUp, "gives_up(-1, beyond=20)"),
    "growth": (Grows, "growth(2), or growth(1.5, 2.5) for a range"),
    "hidden_loop": (HiddenLoop, "hidden_loop(1)"),
}


@functools.cache
def parse_sign(text: str) -> DeclaredSign:
    try:
        call = ast.parse(text.strip(), mode="eval").body if len(text) <= MAX_LENGTH else None
    except (SyntaxError, ValueError):
        call = None
    if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
        raise ValueError(
            f"`{text[:60]}` is not a sign. Name a function of feedback.py, "
            "or declare one such as off_by(1)"
        )
    if (name := call.func.id) not in SIGNS:
        hint = did_you_mean(name, SIGNS) or f" Use one of {', '.join(SIGNS)}"
        raise ValueError(f"`{name}` is not a sign that can be declared.{hint}")
    kind, example = SIGNS[name]
    try:
        first, *others = given = tuple(map(_literal, call.args))
        if others and kind not in (Answers, Grows):
            raise ValueError
        named = {each.arg: _literal(each.value) for each in call.keywords}
        named[kind.__struct_fields__[0]] = given if kind in (Answers, Grows) else first
        return msgspec.convert(named, kind)
    except (ValueError, TypeError):
        raise ValueError(f"`{text[:60]}` has the wrong arguments. Write it as {example}") from None


def _literal(node: ast.expr) -> Any:
    return {"inf": math.inf, "-inf": -math.inf}.get(ast.unparse(node)) or ast.literal_eval(node)
