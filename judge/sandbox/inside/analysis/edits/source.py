"""A solution's text beside its syntax tree, for edits that keep its layout."""

import ast
import functools
import itertools
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from judge.sandbox.inside.analysis.edits.edit import Edit, Splice
from judge.sandbox.inside.analysis.edits.kinds import alike, called_name, kind_of

# How tightly each kind of expression binds.
TUPLE, CONDITIONAL, OR, AND, NOT, COMPARISON, SUM, PRODUCT, SIGN, ATOM = (
    0,
    1,
    2,
    3,
    4,
    5,
    10,
    11,
    12,
    14,
)
BINDINGS: dict[type, int] = {
    ast.Tuple: TUPLE,
    ast.NamedExpr: TUPLE,
    ast.Yield: TUPLE,
    ast.IfExp: CONDITIONAL,
    ast.Lambda: CONDITIONAL,
    ast.Or: OR,
    ast.And: AND,
    ast.Not: NOT,
    ast.Compare: COMPARISON,
    ast.BitOr: 6,
    ast.BitXor: 7,
    ast.BitAnd: 8,
    ast.LShift: 9,
    ast.RShift: 9,
    ast.Add: SUM,
    ast.Sub: SUM,
    ast.Pow: 13,
    **dict.fromkeys((ast.Mult, ast.Div, ast.FloorDiv, ast.Mod), PRODUCT),
    **dict.fromkeys((ast.USub, ast.UAdd, ast.Invert), SIGN),
}
TOKEN = re.compile(r"\w+|[-+*/<>=!%&|^]+|\S")
LOOPS = (ast.For, ast.While)
JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


class Block(NamedTuple):
    """Statements at one indentation."""

    owner: ast.AST
    statements: list[ast.stmt]


class Source:
    def __init__(self, text: str, kinds: Mapping[str, str]) -> None:
        self.text, self.kinds, self.tree = text, kinds, ast.parse(text)
        self.lines = text.split("\n")
        self._starts = [0, *itertools.accumulate(len(each) + 1 for each in self.lines)]
        self.parents: dict[ast.AST, ast.AST] = {}
        # In the order of the text, without annotations and the arguments of prints.
        self.nodes: list[ast.AST] = []
        self.blocks: list[Block] = []
        self._visit(self.tree)
        self.block_of = {each: block for block in self.blocks for each in block.statements}
        self.expressions = [each for each in self.nodes if isinstance(each, ast.expr)]
        self.statements = [each for each in self.nodes if isinstance(each, ast.stmt)]
        self.pieces: list[ast.expr | ast.stmt] = [*self.statements, *self.expressions]
        self.functions = [each for each in self.nodes if isinstance(each, ast.FunctionDef)]
        self._variables: dict[ast.AST, dict[str, int]] = {}

    def _visit(self, node: ast.AST) -> None:
        self.nodes.append(node)
        if isinstance(node, ast.JoinedStr | ast.Assert | ast.Raise) or is_noise(node):
            return
        for field, value in ast.iter_fields(node):
            children = value if isinstance(value, list) else [value]
            if children and isinstance(children[0], ast.stmt):
                self.blocks.append(Block(node, children))
            for child in children if field not in ("annotation", "returns") else ():
                if isinstance(child, ast.AST) and (child._fields or isinstance(child, ast.stmt)):
                    self.parents[child] = node
                    self._visit(child)

    def span(self, node: ast.expr | ast.stmt) -> tuple[int, int]:
        assert node.end_lineno and node.end_col_offset is not None
        start = self._offset(node.lineno, node.col_offset)
        return start, self._offset(node.end_lineno, node.end_col_offset)

    def _offset(self, number: int, column: int) -> int:
        line = self.lines[number - 1]
        # The parser counts bytes.
        before = column if line.isascii() else len(line.encode()[:column].decode())
        return self._starts[number - 1] + before

    def start_of_line(self, number: int) -> int:
        return self._starts[number - 1]

    def of(self, node: ast.expr | ast.stmt, binding: int = TUPLE) -> str:
        """Its text, in brackets unless it binds at least so tightly."""
        start, end = self.span(node)
        text = self.text[start:end]
        is_loose = binding_of(node) < binding or (binding and "\n" in text)
        has_own = isinstance(node, ast.Tuple) and text[0] + text[-1] == "()"
        return f"({text})" if is_loose and not has_own else text

    def kind(self, node: ast.AST) -> str:
        return kind_of(node, self.kinds)

    def splice(self, node: ast.expr | ast.stmt, new: str, binding: int = ATOM) -> Splice:
        """`new` takes the node's place, in brackets if it would otherwise come apart there."""
        start, end = self.span(node)
        needed = self._binding_needed(node)
        if binding < needed and not self.is_bracketed(node):
            new = f"({new})"
        return start, end, new

    def replace(
        self, cost: float, node: ast.expr | ast.stmt, new: str, binding: int = ATOM, slip: str = ""
    ) -> Edit:
        slip = slip or f"{self.of(node)} => {new}"
        place = f"{type(node).__name__} in {type(self.parents[node]).__name__}"
        return Edit(cost, (self.splice(node, new, binding),), (node.lineno,), slip, place=place)

    def swap(self, cost: float, one: ast.expr, other: ast.expr) -> Edit:
        splices = (
            self.splice(one, self.of(other), binding_of(other)),
            self.splice(other, self.of(one), binding_of(one)),
        )
        slip = " <=> ".join(sorted((self.of(one), self.of(other))))
        return Edit(cost, splices, (one.lineno,), slip)

    def is_bracketed(self, node: ast.expr | ast.stmt) -> bool:
        start, end = self.span(node)
        return self.text[start - 1 : start] == "(" and self.text[end : end + 1] == ")"

    def _binding_needed(self, node: ast.AST) -> int:
        match parent := self.parents.get(node):
            case ast.BinOp(right=right):
                return binding_of(parent) + (node is right)
            case ast.Compare():
                return COMPARISON + 1
            case ast.BoolOp() | ast.UnaryOp():
                return binding_of(parent)
            case ast.Attribute(value=whole) | ast.Subscript(value=whole) | ast.Call(func=whole):
                return ATOM if node is whole else CONDITIONAL
            case ast.IfExp() | ast.comprehension():
                return OR
            case ast.stmt():
                return TUPLE
        return CONDITIONAL

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            yield (node := self.parents[node])

    def function_of(self, node: ast.AST) -> ast.AST:
        """Or the module."""
        around = (each for each in self.ancestors(node) if isinstance(each, ast.FunctionDef))
        return next(around, self.tree)

    def statement_of(self, node: ast.AST) -> ast.stmt:
        return next(each for each in (node, *self.ancestors(node)) if isinstance(each, ast.stmt))

    def loop_of(self, node: ast.AST) -> ast.For | ast.While | None:
        """The innermost that it is, or is in, within its function."""
        for each in node, *self.ancestors(node):
            if isinstance(each, (*LOOPS, *DEFINITIONS)):
                return each if isinstance(each, LOOPS) else None
        return None

    def is_test(self, node: ast.expr) -> bool:
        """Whether only its truth matters."""
        match parent := self.parents[node]:
            case ast.If(test=test) | ast.While(test=test) | ast.IfExp(test=test):
                return node is test
            case ast.comprehension(ifs=tests):
                return node in tests
            case ast.UnaryOp(op=ast.Not()):
                return True
        return isinstance(parent, ast.BoolOp)

    def variables(self, scope: ast.AST) -> dict[str, int]:
        """Those that a function can read, `self.x` too, with the line from which each is set."""
        if scope not in self._variables:
            around = {} if scope is self.tree else self.variables(self.function_of(scope))
            found = dict.fromkeys(around, 0)
            for node in self.nodes:
                match node:
                    case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                        is_field = isinstance(self.parents[self.statement_of(node)], ast.ClassDef)
                        is_field &= isinstance(node, ast.Name)
                        if self.function_of(node) is scope and not is_field:
                            found.setdefault(name, node.lineno)
            if "self" in found:
                found |= dict.fromkeys(self._attributes_of_self(scope), 0)
            self._variables[scope] = {
                name: line for name, line in found.items() if name not in ("self", "_")
            }
        return self._variables[scope]

    def _attributes_of_self(self, scope: ast.AST) -> Iterator[str]:
        owner = next(
            (each for each in self.ancestors(scope) if isinstance(each, ast.ClassDef)), None
        )
        for node in ast.walk(owner or scope):
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                yield from filter(None, [variable_name(node)])

    def kind_of_variable(self, name: str) -> str:
        return self.kinds.get(name.removeprefix("self") if "." in name else name, "")

    @functools.cached_property
    def fields(self) -> list[str]:
        """The attributes that its nodes and other objects had, each with its dot."""
        found = (each for each in self.kinds if each[0] == "." and each[1:].isidentifier())
        return [each for each in found if each in self.text]

    @functools.cached_property
    def reads(self) -> Counter[str]:
        loads = (each for each in self.expressions if is_read(each))
        return Counter(filter(None, map(variable_name, loads)))

    @functools.cached_property
    def pairs(self) -> list[tuple[str, str]]:
        """Names of one kind that are set side by side, as a row and a column are."""
        rows: list[Sequence[ast.AST]] = [each.args.args for each in self.functions]
        rows += (each.elts for each in self.expressions if isinstance(each, ast.Tuple))
        for block in self.blocks:
            rows.append([getattr(each, "targets", [each])[0] for each in block.statements])
        rows += (
            [each.target, getattr(each.body[0], "target", each)]
            for each in self.statements
            if isinstance(each, ast.For)
        )
        found = []
        for row in rows:
            names = [variable_name(each) or getattr(each, "arg", "") for each in row]
            for one, other in itertools.pairwise(names):
                if one != other and alike(self.kind_of_variable(one), self.kind_of_variable(other)):
                    found.append((one.removeprefix("self."), other.removeprefix("self.")))
        return list(dict.fromkeys(found))

    def margin(self, statement: ast.stmt) -> str:
        line = self.lines[statement.lineno - 1]
        return line[: len(line) - len(line.lstrip(" \t"))]

    @functools.cached_property
    def indent(self) -> str:
        """One level, as the file writes it."""
        for owner, statements in self.blocks:
            if isinstance(owner, ast.FunctionDef) and self.has_own_lines(statements[0]):
                return self.margin(statements[0]).removeprefix(self.margin(owner))
        return "    "

    def has_own_lines(self, statement: ast.stmt) -> bool:
        """Not after a colon or beside a semicolon, and no `elif`."""
        start, end = self.span(statement)
        after = self.text[end : self.start_of_line(last_line(statement) + 1)].strip()
        is_first = not self.text[self.start_of_line(statement.lineno) : start].strip()
        return is_first and after[:1] != ";" and not self.is_elif(statement)

    def is_elif(self, node: ast.AST) -> bool:
        return isinstance(node, ast.If) and self.text.startswith("elif", self.span(node)[0])

    def whole_lines(self, first: ast.stmt, last: ast.stmt | None = None) -> tuple[int, int]:
        """The offsets of these statements' lines, with the last line feed."""
        return self.start_of_line(first.lineno), self.start_of_line(last_line(last or first) + 1)

    def at_margin(self, first: ast.stmt, margin: str, last: ast.stmt | None = None) -> str:
        """These statements' lines, indented anew."""
        old, lines = self.margin(first), self.lines[first.lineno - 1 : last_line(last or first)]
        return "".join(
            f"{margin}{each[len(old) :]}\n"
            if each.strip() and each.startswith(old)
            else f"{each}\n"
            for each in lines
        )


def binding_of(node: ast.AST) -> int:
    is_operation = isinstance(node, ast.BinOp | ast.BoolOp | ast.UnaryOp)
    return BINDINGS.get(type(getattr(node, "op", None) if is_operation else node), ATOM)


def variable_name(node: ast.AST) -> str:
    """Empty unless it is a name or an attribute of `self`."""
    match node:
        case ast.Name(id=name) if name != "self":
            return name
        case ast.Attribute(value=ast.Name(id="self"), attr=name):
            return f"self.{name}"
    return ""


def variables_in(node: ast.AST) -> list[str]:
    return list(dict.fromkeys(filter(None, map(variable_name, ast.walk(node)))))


def is_read(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", ast.Load()), ast.Load)


def is_noise(node: ast.AST) -> bool:
    """A docstring, or a print in a function."""
    match node:
        case ast.Expr(value=ast.Constant()):
            return True
        case ast.Expr(value=ast.Call() as call):
            return called_name(call) == "print" and len(call.args) != 1
    return False


def last_line(node: ast.stmt | ast.expr) -> int:
    return node.end_lineno or node.lineno


def tokens(text: str) -> list[str]:
    return TOKEN.findall(text)
