"""Reads a solution for slips of Python itself, and runs none of it.

A rule speaks only where the code around the slip shows that something else was meant.
"""

import ast
from collections.abc import Iterator
from typing import Any

from judge.sandbox.inside import protocol
from judge.sandbox.inside.analysis.slips import control, lost_results, operators, sharing, starts
from judge.sandbox.inside.analysis.slips.reading import Code, Found, Kinds
from judge.sandbox.inside.child import Child
from judge.sandbox.inside.language.bans import Bans
from judge.sandbox.inside.parsing import parse

RULES = (*operators.RULES, *lost_results.RULES, *sharing.RULES, *starts.RULES, *control.RULES)


def perform(
    child: Child, compile_job: tuple[Any, ...], parameters: tuple[Kinds, ...], in_place: bool
) -> None:
    job = protocol.CompileJob(*compile_job)
    banned_advice = lost_results.OR_SORTED * bool(Bans(child.rules).of_name("builtins", "sorted"))
    for slip in slips_in(job, parameters, in_place):
        message = slip.message.replace(banned_advice, "")
        child.tell({"id": slip.id, "line": slip.line, "message": message})


def slips_in(
    job: protocol.CompileJob, parameters: tuple[Kinds, ...], in_place: bool
) -> list[Found]:
    """At most one for each line, in the order of the lines."""
    sources = [job.source, *(source for *_, source in job.own_modules)]
    offsets = [0, *(offset for _, _, offset, _ in job.own_modules)]
    body = [each for pair in zip(sources, offsets, strict=True) for each in _statements(*pair)]
    used = body if job.is_program else _used(body, job.entry_names)
    code = Code(used, "\n".join(sources), job.entry_names, parameters, in_place)
    found: dict[int, Found] = {}
    for rule in RULES:
        for slip in rule(code):
            found.setdefault(slip.line, slip)
    return [found[line] for line in sorted(found)]


def _statements(source: str, offset: int) -> list[ast.stmt]:
    try:
        return ast.increment_lineno(ast.Module(parse(source)[0], []), offset).body
    except SyntaxError:
        return []


def _used(body: list[ast.stmt], entry_names: tuple[str, ...]) -> list[ast.stmt]:
    """Without scratch work, and without the answers to other problems."""
    parts = [part for statement in body for part in _parts(statement)]
    # Of two functions with one name, the later is the one that runs.
    last = {each.name: each for each in body if isinstance(each, ast.FunctionDef)}
    parts = [
        (part, names)
        for part, names in parts
        if not (isinstance(part, ast.FunctionDef) and part in body and last[part.name] is not part)
    ]
    wanted, used = {*entry_names, "__init__"} - {"Solution"}, set[ast.stmt]()
    if not any(names & wanted - {"__init__"} for _, names in parts):
        return [each for each in body if isinstance(each, ast.FunctionDef | ast.ClassDef)]
    while new := [part for part, names in parts if names & wanted and part not in used]:
        used.update(new)
        for node in (node for part in new for node in ast.walk(part)):
            wanted.add(getattr(node, "id", None) or getattr(node, "attr", ""))
    for statement in body:
        if _is_solution_class(statement) and isinstance(statement, ast.ClassDef):
            statement.body = [each for each in statement.body if each in used]
            used.add(statement)
    return [each for each in body if each in used]


def _parts(statement: ast.stmt) -> Iterator[tuple[ast.stmt, set[str]]]:
    """Each with the names that it defines."""
    if _is_solution_class(statement) and isinstance(statement, ast.ClassDef):
        for each in statement.body:
            yield from _parts(each)
    elif isinstance(statement, ast.FunctionDef | ast.ClassDef):
        yield statement, {statement.name}
    else:
        names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
        yield statement, {each.id for each in names if isinstance(each.ctx, ast.Store)}


def _is_solution_class(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.ClassDef) and statement.name == "Solution"
