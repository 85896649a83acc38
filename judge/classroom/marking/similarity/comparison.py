"""A pair of solutions side by side: which lines match, and in which functions they are."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from typing import NamedTuple

from judge.classroom.marking.similarity.solution import Solution
from judge.classroom.records import ComparedFile, ComparedLine, ComparedSide

MAX_LINES, MAX_LINE_LENGTH, MAX_NAME = 200, 200, 60
CONTEXT = 3
# Of the lines on the other side that hold one feature.
MAX_PLACES = 8
DEFINITION = re.compile(r"def\s+(\w+)")


class _Match(NamedTuple):
    line: int
    # Each is the line of a `def`.
    functions: tuple[int, int]
    is_rare: bool


def side_by_side(
    one: Solution, other: Solution, rare: Container[int]
) -> tuple[tuple[ComparedSide, ComparedSide], tuple[tuple[str, str], ...]]:
    """The sides, and the names of the functions that match, which the lines refer to."""
    left = _matches(one, other, rare)
    right = {
        line: each._replace(functions=(each.functions[1], each.functions[0]))
        for line, each in _matches(other, one, rare).items()
    }
    counts = Counter(each.functions for each in (*left.values(), *right.values()) if each.is_rare)
    functions = [each for each, _ in counts.most_common(2 * MAX_LINES)]
    ours, theirs = one.lines(), other.lines()
    names = tuple((_name(ours, here), _name(theirs, there)) for here, there in functions)
    return (_side(one, left, functions), _side(other, right, functions)), names


def _matches(one: Solution, other: Solution, rare: Container[int]) -> dict[int, _Match]:
    """For each line of which the other has at least half, the line that has most of it."""
    places: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for feature, line, function in other.features():
        places[feature].append((line, function))
    lines: dict[tuple[int, int], list[int]] = defaultdict(list)
    for feature, line, function in one.features():
        lines[line, function].append(feature)
    matches = {}
    for (line, function), features in lines.items():
        shared = [each for each in features if each in places]
        if 2 * len(shared) >= len(features):
            votes = Counter(place for each in shared for place in places[each][:MAX_PLACES])
            there, its_function = max(votes, key=votes.__getitem__)
            is_rare = any(each in rare for each in shared)
            matches[line] = _Match(there, (function, its_function), is_rare)
    return matches


def _name(lines: list[str], line: int) -> str:
    found = DEFINITION.search(lines[line - 1]) if 0 < line <= len(lines) else None
    return found[1][:MAX_NAME] if found else "the top level"


def _side(
    solution: Solution, matches: dict[int, _Match], functions: list[tuple[int, int]]
) -> ComparedSide:
    count = len(solution.lines())
    shown = set(range(1, count + 1))
    if count > MAX_LINES:
        near = {line + step for line in matches for step in range(-CONTEXT, CONTEXT + 1)}
        shown = set(sorted(near & shown)[:MAX_LINES])
    files, offset = [], 0
    for name, source in solution.files:
        if lines := tuple(_lines(source, offset, shown, matches, functions)):
            files.append(ComparedFile(name[-MAX_LINE_LENGTH:], offset, lines))
        offset += source.count("\n") + 1
    return ComparedSide(solution.student, solution.term, tuple(files), is_whole=count <= MAX_LINES)


def _lines(
    source: str,
    offset: int,
    shown: set[int],
    matches: dict[int, _Match],
    functions: list[tuple[int, int]],
) -> Iterator[ComparedLine]:
    for number, text in enumerate(source.rstrip().split("\n"), 1):
        if offset + number in shown:
            code = text[:MAX_LINE_LENGTH] + "…" * (len(text) > MAX_LINE_LENGTH)
            if not (match := matches.get(offset + number)):
                yield ComparedLine(number, code)
            elif match.is_rare and match.functions in functions:
                yield ComparedLine(number, code, match.line, functions.index(match.functions))
            else:
                yield ComparedLine(number, code, match.line)
