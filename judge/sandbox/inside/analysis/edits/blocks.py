"""Edits of the order and nesting of statements: one dropped, moved, indented or outdented."""

import ast
import itertools
from collections.abc import Iterator
from typing import NamedTuple

from judge.sandbox.inside.analysis.edits.edit import Edit, Splice
from judge.sandbox.inside.analysis.edits.source import (
    CONDITIONAL,
    DEFINITIONS,
    JUMPS,
    LOOPS,
    Block,
    Source,
    is_noise,
    last_line,
    variables_in,
)

MAX_MOVED_LINES = 6
INERT = (*DEFINITIONS, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.Pass)


class Gap(NamedTuple):
    """A place between lines where a statement can go."""

    block: Block
    before: ast.stmt | None
    after: ast.stmt | None
    offset: int
    margin: str
    # The line above it.
    line: int
    scope: ast.AST


def gaps_in(source: Source) -> list[Gap]:
    gaps = []
    for block in source.blocks:
        owner, statements = block
        if isinstance(owner, ast.ClassDef) or not source.has_own_lines(statements[0]):
            continue
        scope, margin = source.function_of(statements[0]), source.margin(statements[0])
        for before, after in itertools.pairwise((None, *statements, None)):
            if isinstance(before, JUMPS) or (after and is_noise(after)):
                continue
            if before and after and last_line(before) == after.lineno:
                continue
            line = last_line(before) if before else _header_end(source, statements[0])
            gaps.append(
                Gap(block, before, after, source.start_of_line(line + 1), margin, line, scope)
            )
    return gaps


def _header_end(source: Source, first: ast.stmt) -> int:
    line = min(each.lineno for each in (first, *getattr(first, "decorator_list", ()))) - 1
    while line > 1 and source.lines[line - 1].lstrip()[:1] in ("", "#"):
        line -= 1
    return line


def edits(source: Source, gaps: list[Gap]) -> Iterator[Edit]:
    for block in source.blocks:
        for at, statement in enumerate(block.statements):
            if isinstance(statement, INERT) or is_noise(statement):
                continue
            yield from _keywords(source, statement)
            if not source.has_own_lines(statement):
                continue
            # Without a loop, little may be left of the learner's own way.
            if not isinstance(statement, LOOPS):
                removal = _removal(source, statement)
                yield Edit(2.5 + _size(statement), (removal,), (statement.lineno,))
            yield from _moves(source, statement, gaps)
            yield from _indented(source, block, at)
            yield from _outdented(source, block, at)
            yield from _at_once(source, block.statements[at : at + 2])
            yield from _compound(source, statement)
    yield from _declarations(source)


def _size(first: ast.stmt, last: ast.stmt | None = None) -> float:
    return 0.4 * (last_line(last or first) - first.lineno)


def _removal(source: Source, statement: ast.stmt) -> Splice:
    is_alone = len(source.block_of[statement].statements) == 1
    owner = source.block_of[statement].owner
    start, end = source.whole_lines(statement)
    if is_alone and getattr(owner, "orelse", None) == [statement]:
        return source.start_of_line(_header_end(source, statement)), end, ""
    return start, end, f"{source.margin(statement)}pass\n" * is_alone


def _moves(source: Source, statement: ast.stmt, gaps: list[Gap]) -> Iterator[Edit]:
    if last_line(statement) - statement.lineno >= MAX_MOVED_LINES:
        return
    removal, scope = _removal(source, statement), source.function_of(statement)
    for gap in gaps:
        if statement in (gap.before, gap.after) or statement in source.ancestors(
            gap.block.statements[0]
        ):
            continue
        distance = min(abs(gap.line - last_line(statement)), abs(gap.line + 1 - statement.lineno))
        cost = 2.3 + _size(statement) + min(0.4 * distance, 1.6 + 0.08 * distance)
        cost += 2.5 * (gap.scope is not scope) + 0.4 * (gap.block is not source.block_of[statement])
        text = source.at_margin(statement, gap.margin)
        if removal[0] <= gap.offset <= removal[1]:
            yield Edit(cost, ((*removal[:2], removal[2] + text),), (statement.lineno,))
        else:
            yield Edit(cost, (removal, (gap.offset, gap.offset, text)), (statement.lineno,))


def _indented(source: Source, block: Block, at: int) -> Iterator[Edit]:
    """This statement and the next few, into a block that ends just above."""
    first, above = block.statements[at], block.statements[at - 1] if at else None
    while above and (inside := _last_block(above)):
        above = inside[-1]
        if not source.has_own_lines(above):
            continue
        for last in block.statements[at:]:
            text = source.at_margin(first, source.margin(above), last)
            splice = (*source.whole_lines(first, last), text)
            yield Edit(1.5 + _size(first, last) / 2, (splice,), (first.lineno,), "indented")
    previous = block.statements[at - 1] if at else None
    if isinstance(previous, ast.If) and (last_branch := _chain(source, previous)[-1]).orelse == []:
        margin = source.margin(last_branch)
        for last in block.statements[at:]:
            text = f"{margin}else:\n{source.at_margin(first, margin + source.indent, last)}"
            yield Edit(
                3 + _size(first, last) / 2,
                ((*source.whole_lines(first, last), text),),
                (first.lineno,),
            )


def _last_block(statement: ast.stmt) -> list[ast.stmt]:
    found: list[ast.stmt] = getattr(statement, "orelse", None) or getattr(statement, "body", [])
    return found


def _chain(source: Source, first: ast.If) -> list[ast.If]:
    """It, and each of its `elif`s."""
    following = first.orelse[0] if first.orelse else first
    is_chained = following is not first and source.is_elif(following)
    return [
        first,
        *(_chain(source, following) if is_chained and isinstance(following, ast.If) else ()),
    ]


def _outdented(source: Source, block: Block, at: int) -> Iterator[Edit]:
    """From this statement to the end of its block, to just after a statement that it is in."""
    first, last = block.statements[at], block.statements[-1]
    start, end = source.whole_lines(first, last)
    if not at and getattr(block.owner, "orelse", None) is block.statements:
        start = source.start_of_line(_header_end(source, first))
    elif not at:
        return
    for around in itertools.islice(source.ancestors(first), 5):
        if not isinstance(around, ast.stmt) or source.is_elif(around):
            continue
        text, below = (
            source.at_margin(first, source.margin(around), last),
            source.whole_lines(around)[1],
        )
        cost = 1.5 + _size(first, last) / 2
        if below == end:
            yield Edit(cost, ((start, end, text),), (first.lineno,), "outdented")
        else:
            yield Edit(cost + 1, ((start, end, ""), (below, below, text)), (first.lineno,))


def _at_once(source: Source, pair: list[ast.stmt]) -> Iterator[Edit]:
    """Two assignments as one, since the first spoils the second, or one as two."""
    match pair:
        case [ast.Assign(targets=[one]) as first, ast.Assign(targets=[other]) as second]:
            values = ", ".join(source.of(each.value, CONDITIONAL) for each in (first, second))
            new = f"{source.of(one)}, {source.of(other)} = {values}"
            cost = 2.5 if set(variables_in(one)) & set(variables_in(second.value)) else 6
            yield Edit(
                cost, ((source.span(first)[0], source.span(second)[1], new),), (second.lineno,)
            )
    match pair[0]:
        case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=given)):
            if len(targets) != len(given) or len(given) > 3:
                return
            parts = [(source.of(a), source.of(b)) for a, b in zip(targets, given, strict=True)]
            for order in itertools.permutations(parts):
                apart = f"\n{source.margin(pair[0])}".join(map(" = ".join, order))
                yield source.replace(4, pair[0], apart)
                sides = (", ".join(side) for side in zip(*order, strict=True))
                yield source.replace(3.5, pair[0], " = ".join(sides))
        case ast.Assign(targets=[_, _, *_] as targets, value=value):
            lines = (f"{source.of(each)} = {source.of(value)}" for each in targets)
            yield source.replace(2, pair[0], f"\n{source.margin(pair[0])}".join(lines))


def _keywords(source: Source, statement: ast.stmt) -> Iterator[Edit]:
    start = source.span(statement)[0]

    def keyword(cost: float, old: str, new: str) -> Edit:
        return Edit(cost, ((start, start + len(old), new),), (statement.lineno,), f"{old} => {new}")

    if source.is_elif(statement):
        yield keyword(2, "elif", "if")
    elif isinstance(statement, ast.If):
        yield keyword(2, "if", "while")
        yield keyword(2, "if", "elif")
    elif isinstance(statement, ast.While):
        yield keyword(2.5, "while", "if")
    elif isinstance(statement, JUMPS):
        jumps = ["continue", "break"] * bool(source.loop_of(statement))
        if not isinstance(statement, ast.Return):
            jumps += ["return", "return False", "return True", "return -1"]
        for at, new in enumerate(jumps):
            yield source.replace(2 + at / 2, statement, new)


def _compound(source: Source, statement: ast.stmt) -> Iterator[Edit]:
    if not isinstance(statement, (ast.If, *LOOPS)) or not source.has_own_lines(statement.body[0]):
        return
    body, margin = statement.body, source.margin(statement)
    if not statement.orelse:
        text = source.at_margin(body[0], margin, body[-1])
        yield Edit(3.5, ((*source.whole_lines(statement), text),), (statement.lineno,), "no header")
    if isinstance(statement, ast.If):
        yield from _branches(source, _chain(source, statement))
    nested: ast.stmt = statement
    while isinstance(nested, ast.For) and isinstance(nested := nested.body[0], ast.For):
        one, other = (_loop_header(source, each) for each in (statement, nested))
        splices = (*one, source.text[slice(*other)]), (*other, source.text[slice(*one)])
        yield Edit(3, splices, (statement.lineno,))


def _loop_header(source: Source, loop: ast.stmt) -> tuple[int, int]:
    assert isinstance(loop, ast.For)
    return source.span(loop)[0], source.span(loop.iter)[1]


def _branches(source: Source, chain: list[ast.If]) -> Iterator[Edit]:
    bodies = [each.body for each in chain] + [chain[-1].orelse] * bool(chain[-1].orelse)
    if not all(source.has_own_lines(each[0]) for each in bodies):
        return
    spans = [source.whole_lines(each[0], each[-1]) for each in bodies]
    for at, (one, other) in enumerate(itertools.pairwise(spans)):
        splices = (*one, source.text[slice(*other)]), (*other, source.text[slice(*one)])
        yield Edit(3.5, splices, (chain[at].lineno,))
        if following := chain[at + 1 : at + 2]:
            tests = source.swap(0, chain[at].test, following[0].test).splices
            yield Edit(3.5, splices + tests, (chain[at].lineno,))
    for branch, (_, end) in list(zip(chain, spans, strict=False))[1:]:
        yield Edit(4, ((source.start_of_line(branch.lineno), end, ""),), (branch.lineno,))
    if not chain[-1].orelse and chain[1:]:
        header = source.span(chain[-1])[0], source.span(chain[-1].test)[1]
        yield Edit(3.5, ((*header, "else"),), (chain[-1].lineno,))
    if chain[-1].orelse:
        yield from _other_owner_of_else(source, chain[-1])


def _other_owner_of_else(source: Source, branch: ast.If) -> Iterator[Edit]:
    first, last = branch.orelse[0], branch.orelse[-1]
    line = _header_end(source, first)
    start, end = source.start_of_line(line), source.whole_lines(last)[1]
    for owner in source.parents[branch], branch.body[-1]:
        if isinstance(owner, (ast.If, *LOOPS)) and not owner.orelse:
            margin = source.margin(owner)
            text = f"{margin}else:\n{source.at_margin(first, margin + source.indent, last)}"
            yield Edit(2.5, ((start, end, text),), (line,))


def _declarations(source: Source) -> Iterator[Edit]:
    """A function sets a name of the code around it, and does not say so."""
    for function in source.functions:
        around, first = source.function_of(function), function.body[0]
        word = "global" if around is source.tree else "nonlocal"
        stored = (
            each
            for each in ast.walk(function)
            if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)
        )
        shared = {each.id: each.lineno for each in stored if each.id in source.variables(around)}
        offset = source.start_of_line(first.lineno)
        for names in dict.fromkeys([*shared, ", ".join(shared)] if shared else []):
            text = f"{source.margin(first)}{word} {names}\n"
            yield Edit(1.5, ((offset, offset, text),), (shared[names.split(",")[0]],))
