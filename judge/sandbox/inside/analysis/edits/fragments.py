"""Pieces of code that an edit may add."""

import ast
from typing import NamedTuple

from judge.sandbox.inside.analysis.edits.source import ATOM, Source, last_line, tokens


class Fragment(NamedTuple):
    cost: float
    # A statement has no margin, and a tab for each level within it.
    text: str
    # The variables that must be set where it goes, and those that it changes.
    reads: frozenset[str]
    writes: frozenset[str] = frozenset()
    binding: int = ATOM
    # For a statement: the words of what stood above, below and around it where it came from.
    neighbours: tuple[frozenset[str], ...] = ()


def words(text: str) -> frozenset[str]:
    return frozenset(tokens(text)) - {"(", ")", ",", ":", ".", "]", "self"}


def similarity(one: frozenset[str], other: frozenset[str]) -> float:
    return len(one & other) / len(one | other) if one or other else 1.0


def header(source: Source, node: ast.AST | None) -> str:
    """A statement's first line."""
    return source.lines[node.lineno - 1].partition("#")[0] if isinstance(node, ast.stmt) else ""


def without_margin(source: Source, statement: ast.stmt, text: str) -> str:
    """From the statement's text, which may have been reworded."""
    if statement.lineno == last_line(statement):
        return text
    first, *rest = text.split("\n")
    lines = [first]
    for line in filter(str.strip, rest):
        line = line.removeprefix(source.margin(statement))
        code = line.lstrip(" \t")
        lines.append("\t" * ((len(line) - len(code)) // (len(source.indent) or 1)) + code)
    return "\n".join(lines)


def with_margin(source: Source, text: str, margin: str) -> str:
    return "".join(f"{margin}{each}\n" for each in text.replace("\t", source.indent).split("\n"))
