"""The questions that the rules ask of a syntax tree."""

import ast
import itertools
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple, TypeVar

# A type from the outside in, such as ("list", "list", "str").
Kinds = tuple[str, ...]
Node = TypeVar("Node", bound=ast.AST)
LOOPS = (ast.For, ast.While)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
ADDING = frozenset(("append", "appendleft", "add", "extend", "insert", "update", "setdefault"))
REMOVING = frozenset(("pop", "popleft", "remove", "discard", "clear"))
MAX_QUOTED = 40


class Found(NamedTuple):
    id: str
    line: int
    message: str


class Code:
    """The part of a solution that its answer uses."""

    def __init__(
        self,
        body: list[ast.stmt],
        source: str,
        entry_names: tuple[str, ...],
        parameters: tuple[Kinds, ...],
        in_place: bool,
    ) -> None:
        self.tree, self.lines = ast.Module(body, []), source.split("\n")
        self.entry_names, self.in_place = entry_names, in_place
        self._nodes = list(ast.walk(self.tree))
        self.parent = {child: node for node in self._nodes for child in ast.iter_child_nodes(node)}
        # By the text of the name or attribute.
        self._uses: dict[str, list[ast.expr]] = defaultdict(list)
        for node in self._nodes:
            if isinstance(node, ast.Name | ast.Attribute) and (name := name_of(node)):
                self._uses[name].append(node)
        self.classes = {each.name for each in self.all(ast.ClassDef)}
        # A builtin or a method with one of these names may be the author's own.
        self.own_names = self.classes | {each.name for each in self.all(ast.FunctionDef)}
        self.own_names |= {each.attr for each in self.all(ast.Attribute) if is_stored(each)}
        self._declared: dict[str, Kinds] = {}
        for function in self.all(ast.FunctionDef):
            names = [each.arg for each in function.args.args if each.arg != "self"]
            if function.name in entry_names and len(names) == len(parameters):
                self._declared = dict(zip(names, parameters, strict=True))

    def all(self, kind: type[Node]) -> list[Node]:
        return [node for node in self._nodes if isinstance(node, kind)]

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """Outwards, as far as the function that it is in."""
        while node in self.parent:
            yield (node := self.parent[node])
            if isinstance(node, ast.FunctionDef):
                return

    def scope(self, node: ast.AST) -> ast.AST:
        return [self.tree, *self.around(node)][-1]

    def loop_around(self, node: ast.AST) -> ast.For | ast.While | None:
        """A loop's `else` is outside it."""
        for inner, outer in itertools.pairwise((node, *self.around(node))):
            if isinstance(outer, LOOPS) and inner not in outer.orelse:
                return outer
        return None

    def block_of(self, statement: ast.AST) -> list[ast.stmt]:
        blocks = (getattr(self.parent[statement], each, []) for each in ("body", "orelse"))
        return next((each for each in blocks if isinstance(each, list) and statement in each), [])

    def uses(self, name: ast.expr, within: ast.AST | None = None) -> list[ast.expr]:
        """Of a variable, where its value is set unless `within` says otherwise. Or of `self.x`."""
        found = self._uses.get(name_of(name), [])
        if within is None and isinstance(name, ast.Name):
            within = self.scope(name)
        if within is None or within is self.tree:
            return found
        return [each for each in found if self.is_inside(each, within)]

    def is_inside(self, node: ast.AST, outer: ast.AST) -> bool:
        while node is not outer and node in self.parent:
            node = self.parent[node]
        return node is outer

    def calls_on(self, uses: Iterable[ast.expr], methods: Container[str]) -> list[ast.Call]:
        attributes = (self.parent[each] for each in uses)
        named = (each for each in attributes if getattr(each, "attr", "") in methods)
        calls = ((each, self.parent[each]) for each in named)
        return [call for each, call in calls if isinstance(call, ast.Call) and call.func is each]

    def items_of(self, uses: Iterable[ast.expr]) -> list[ast.expr]:
        pairs = ((each, self.parent[each]) for each in uses)
        return [
            item for each, item in pairs if isinstance(item, ast.Subscript) and item.value is each
        ]

    def is_changed(self, uses: list[ast.expr]) -> bool:
        """In place, through any of these."""
        stores = any(map(is_stored, self.items_of(uses)))
        pushes = any(called(self.parent[each]) == "heappush" for each in uses)
        return stores or pushes or bool(self.calls_on(uses, ADDING | REMOVING))

    def assignments(self) -> Iterator[tuple[ast.expr, ast.expr]]:
        """Each target with its value."""
        for node in self._nodes:
            if isinstance(node, ast.AnnAssign) and node.value:
                yield node.target, node.value
            elif isinstance(node, ast.Assign):
                for target in node.targets:
                    if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                        yield from zip(target.elts, node.value.elts, strict=False)
                    else:
                        yield target, node.value

    def value_of(self, node: ast.expr) -> ast.expr:
        """For a variable that is set only once, what it is set to. Otherwise the node itself."""
        stores = list(filter(is_stored, self._uses.get(name_of(node), [])))
        if isinstance(node, ast.Name) and len(stores) == 1:
            statement = self.parent[stores[0]]
            if isinstance(statement, ast.Assign | ast.AnnAssign) and statement.value:
                return statement.value
        return node

    def kinds_of(self, node: ast.expr, depth: int = 0) -> Kinds:
        """What the problem's signature says of an argument or a part of one. Empty if unknown."""
        if isinstance(node, ast.Subscript):
            whole = self.kinds_of(node.value, depth)
            return whole if isinstance(node.slice, ast.Slice) else _item_of(whole)
        if not isinstance(node, ast.Name) or depth > 3:
            return ()
        stores = list(filter(is_stored, self._uses[node.id]))
        if node.id in self._declared:
            return () if stores else self._declared[node.id]
        if any(each.arg == node.id for each in self.all(ast.arg)):
            return ()
        kinds = {self._kinds_given(each, depth + 1) for each in stores}
        return kinds.pop() if len(kinds) == 1 else ()

    def _kinds_given(self, target: ast.expr, depth: int) -> Kinds:
        giver = self.parent[target]
        if isinstance(giver, ast.For | ast.comprehension):
            return _item_of(self.kinds_of(giver.iter, depth))
        if isinstance(giver, ast.Tuple) and giver.elts[1:] == [target]:
            match self.parent[giver]:
                case ast.For(iter=ast.Call(ast.Name("enumerate"), [items])):
                    return _item_of(self.kinds_of(items, depth))
        return self.kinds_of(giver.value, depth) if isinstance(giver, ast.Assign) else ()


def _item_of(kinds: Kinds) -> Kinds:
    if kinds in (("str",), ("letter",)):
        return ("letter",)
    return kinds[1:] if kinds[:1] == ("list",) else ()


def name_of(node: ast.AST) -> str:
    """Such as `seen` or `self.seen`. Empty for anything else."""
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        return f"{node.value.id}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def called(node: ast.AST) -> str:
    """The last name of the function or method, if this is a call."""
    if not isinstance(node, ast.Call):
        return ""
    return str(getattr(node.func, "attr", None) or getattr(node.func, "id", ""))


def is_stored(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)


def constant(node: ast.AST) -> object:
    """A number or a string that is written out. Otherwise None."""
    match node:
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
            return -number
        case ast.Constant(int() | float() | str() as value) if not isinstance(value, bool):
            return value
    return None


def in_scope(node: ast.AST) -> Iterator[ast.AST]:
    """All that is inside it, but for the insides of inner functions."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, ast.FunctionDef | ast.Lambda):
            yield from in_scope(child)


def quoted(node: ast.AST | str) -> str:
    text = node if isinstance(node, str) else ast.unparse(node)
    return f"`{text if len(text) <= MAX_QUOTED else text[: MAX_QUOTED - 1] + '…'}`"
