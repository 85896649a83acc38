"""Which of a call's values are drawn: the trees, lists and grids that are small and sound."""

import re
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from judge.problem.display.calls import Got
from judge.problem.display.characters import inert, width
from judge.problem.display.python_text import brief
from judge.problem.display.records import Figure, Role
from judge.problem.flat_forms import path_to, without_last_nulls
from judge.problem.model import Args
from judge.problem.signature import Parameter, Signature
from judge.problem.types import SCALARS, STR, ValueType, type_mismatch

MAX_NODES, MAX_ROWS, MAX_COLUMNS, MAX_LABEL, MAX_WIDTH = 31, 12, 24, 12, 88
# Words of equal length are no grid, so only the name can tell that some strings are one.
GRID_NAME = re.compile(r"(^|_)(grid|matrix|mat|board|maze|image)\d*($|_)")
# Rows of a fixed length up to this are points, intervals or edges.
MAX_FIELDS = 4


def figures_of(signature: Signature, args: Args, expected: Any, got: Got) -> tuple[Figure, ...]:
    answers: dict[Role, Any] = {} if expected is UNSET else {"expected": expected}
    if got.value is not UNSET and not (got.is_right and answers):
        answers["got"] = got.value
    inputs = [
        _marked(figure, signature, args, answers)
        for each in signature.passed
        if (_is_grid(each) or each.declared.kind in ("TreeNode", "ListNode"))
        and not each.node_of
        and (figure := _figure(each.name, "input", args[each.name], each.declared))
    ]
    found = (_figure(role, role, value, signature.return_type) for role, value in answers.items())
    drawn = [each for each in found if each]
    if not drawn or drawn[0].role != "expected" or not _helps(drawn[0], inputs, signature):
        drawn = [each for each in drawn if each.role == "got" and each.kind != "grid"]
    if signature.answer and signature.answer.argument:
        inputs = [replace(each, title=f"{each.title} before") for each in inputs]
    figures = tuple(each for each in (*inputs, *drawn) if _width(each) <= MAX_WIDTH)
    return figures if any(map(_says_more_than_text, figures)) else ()


def _is_grid(parameter: Parameter) -> bool:
    limits, rows = parameter.constraints, parameter.constraints.of_part(0)
    if GRID_NAME.search(parameter.name):
        return True
    if parameter.declared.kind != "list" or parameter.declared.parts[0] == STR or limits.edges:
        return False
    fixed = rows.length or (rows.min_length == rows.max_length and rows.max_length)
    return isinstance(fixed, str) or (int(fixed) > MAX_FIELDS if fixed else limits.same_length)


def _helps(expected: Figure, inputs: list[Figure], signature: Signature) -> bool:
    if signature.round_trip or (signature.answer and signature.answer.copy_of):
        return False
    # Rows of any other size are more likely a list of cells or of paths.
    return expected.kind != "grid" or any(_size(each) == _size(expected) for each in inputs)


def _size(figure: Figure) -> set[int]:
    return {len(figure.rows), len(figure.rows[0])}


def _figure(title: str, role: Role, value: Any, declared: ValueType) -> Figure | None:
    if not isinstance(value, list) or not 0 < len(value) <= 2 * MAX_NODES + 1:
        return None
    rows: list[Any] = [value]
    if declared.kind == "list" and _holds_rows(declared.parts[0]):
        if len(value) > MAX_ROWS or type_mismatch(value, declared, "") or None in value:
            return None
        if len(set(map(len, rows := value))) > 1 or not 0 < len(rows[0]) <= MAX_COLUMNS:
            return None
        return Figure(title, role, "grid", tuple(tuple(map(_label, row)) for row in rows))
    if declared.kind not in ("TreeNode", "ListNode") or type_mismatch(value, declared, ""):
        return None
    flat = without_last_nulls(value)
    labels = tuple(None if each is None else _label(each) for each in flat)
    if len(labels) - labels.count(None) > MAX_NODES:
        return None
    if declared.kind == "ListNode":
        return Figure(title, role, "list", (labels,))
    is_shallow = len(path_to(len(flat) - 1, flat)) < MAX_ROWS
    return Figure(title, role, "tree", (labels,)) if is_shallow else None


def _holds_rows(row: ValueType) -> bool:
    return row == STR or (row.kind == "list" and row.parts[0].kind in SCALARS)


def _label(value: Any) -> str:
    is_bare = isinstance(value, str) and value.isprintable() and value.split() == [value]
    return value if is_bare and width(value) else inert(brief(value))


def _marked(figure: Figure, signature: Signature, args: Args, answers: dict[Role, Any]) -> Figure:
    """With its cycle, and the nodes that other arguments or the answers name."""
    structure, cycle = figure.title, None
    named: list[tuple[str, Any]] = []
    for each in signature.parameters:
        if each.node_of == structure:
            named.append((each.name, args[each.name]))
        elif each.cycle_in == structure and args[each.name] >= 0:
            cycle = args[each.name]
    if signature.answer and signature.answer.node_of == structure:
        named += answers.items()
    places = args[structure] if figure.kind == "tree" else range(len(args[structure]))
    marks: dict[int, list[str]] = {}
    for name, node in named:
        if node is not None and node in places:
            marks.setdefault(places.index(node), []).append(name)
    joined = tuple((at, ", ".join(names)) for at, names in sorted(marks.items()))
    return replace(figure, marks=joined, cycle=cycle)


def _width(figure: Figure) -> float:
    """When drawn as text."""
    widest = max(width(label or "") for row in figure.rows for label in row)
    if widest > MAX_LABEL:
        return float("inf")
    if figure.kind == "grid":
        return (widest + 1) * len(figure.rows[0])
    gap = 1 if figure.kind == "tree" else 3
    return sum(width(label) + gap for label in figure.labels if label)


def _says_more_than_text(figure: Figure) -> bool:
    if figure.kind == "grid":
        return len(figure.rows) > 1
    return len(figure.rows[0]) > 1 or figure.cycle is not None
