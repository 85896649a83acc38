"""Python expressions that are written on one line if they fit, and else an item to a line."""

from collections.abc import Iterable
from typing import NamedTuple

# It leaves room for one indent.
WIDTH = 96


class Brackets(NamedTuple):
    """A call or a container."""

    opening: str
    items: list["Expression"]
    closing: str


Expression = str | Brackets


def call_of(function: str, arguments: Iterable[Expression]) -> Brackets:
    return Brackets(f"{function}(", list(arguments), ")")


def assigned(name: str, value: Expression) -> Expression:
    return prefixed(f"{name} = ", value)


def prefixed(prefix: str, value: Expression) -> Expression:
    if isinstance(value, str):
        return prefix + value
    return value._replace(opening=prefix + value.opening)


def on_one_line(value: Expression) -> str:
    if isinstance(value, str):
        return value
    return f"{value.opening}{', '.join(map(on_one_line, value.items))}{value.closing}"


def lines_of(value: Expression, margin: str = "", end: str = "") -> list[str]:
    line = f"{margin}{on_one_line(value)}{end}"
    if isinstance(value, str) or len(line) <= WIDTH or not value.items:
        return [line]
    inner = f"{margin}    "
    if all(isinstance(each, str) for each in value.items):
        lines = _filled([f"{each}," for each in value.items], inner)
    else:
        lines = [line for each in value.items for line in lines_of(each, inner, ",")]
    return [margin + value.opening, *lines, f"{margin}{value.closing}{end}"]


def _filled(words: list[str], margin: str) -> list[str]:
    lines = [margin + words[0]]
    for word in words[1:]:
        if len(lines[-1]) + 1 + len(word) > WIDTH:
            lines.append(margin + word)
        else:
            lines[-1] += f" {word}"
    return lines
