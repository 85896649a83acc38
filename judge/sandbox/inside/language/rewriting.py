"""The compile-time half of bans: what has no name to look up, and notes on what may be reached."""

import ast
import functools
import sys
from collections import Counter
from collections.abc import Container, Iterator
from typing import Any, TypeVar

from judge.sandbox.inside import rules
from judge.sandbox.inside.language.bans import ANY_OWNER, CLASS_OF, Bans, ban_message
from judge.sandbox.inside.language.implicit_names import homes_of_names

# Not an identifier, so a solution can neither call nor replace it.
SCREEN = "<screen>"
DISPLAYS = {
    **dict.fromkeys((ast.List, ast.ListComp), "list"),
    **dict.fromkeys((ast.Set, ast.SetComp), "set"),
    **dict.fromkeys((ast.Dict, ast.DictComp), "dict"),
}
Node = TypeVar("Node", bound=ast.AST)


class BanRewriter(ast.NodeTransformer):
    """Only the run can tell a library's `sort` from the solution's own, so each is screened."""

    def __init__(
        self,
        bans: Bans,
        nodes: list[ast.AST],
        own_names: set[str],
        own_modules: Container[str] = (),
    ) -> None:
        """`nodes` are as the author wrote them, before any other rewriting."""
        self._bans, self._nodes, self._own_names = bans, nodes, own_names
        self._own_modules = own_modules
        annotations = (
            getattr(each, key, None) for each in nodes for key in ("annotation", "returns")
        )
        in_types = {part for each in annotations if each for part in ast.walk(each)}
        self._displays = {
            node: ban_message(entry)
            for node in nodes
            if (kind := DISPLAYS.get(type(node))) and (entry := bans.of_name("builtins", kind))
            if node not in in_types and isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        }

    def visit(self, node: ast.AST) -> Any:
        if node in self._displays:
            return _call(node, rules.REFUSE, ast.Constant(self._displays[node]))
        if isinstance(node, ast.ImportFrom) and self._of_import(node) and self._is_unused(node):
            # A constant has no placeholder, so its import would be refused.
            return ast.copy_location(ast.Pass(), node)
        if isinstance(node, ast.pattern):
            # It cannot hold a call.
            return node
        self.generic_visit(node)
        match node:
            case ast.Attribute(attr=name, ctx=ast.Load()) if self._bans.screens(name):
                return _call(node, SCREEN, ast.Constant(name), node)
            case ast.Call(func=ast.Name(id="type"), args=[_]) if self._bans.screens(CLASS_OF):
                return _call(node, SCREEN, ast.Constant(CLASS_OF), node)
            case ast.match_case():
                self._screen_captures(node)
        return node

    def refusals(self) -> Iterator[tuple[str, int]]:
        """What would surely be refused if it ran."""
        homes, own = homes_of_names(), self._own_names
        imported = {
            each.asname or each.name: each.name
            for node in self._nodes
            if isinstance(node, ast.Import)
            for each in node.names
        }
        attributes = (each for each in self._nodes if isinstance(each, ast.Attribute))
        own_attributes = own | {each.attr for each in attributes if isinstance(each.ctx, ast.Store)}
        for node in self._nodes:
            if node in self._displays:
                yield self._displays[node], getattr(node, "lineno", 1)
            entry, used = None, ""
            match node:
                case ast.Call(func=ast.Attribute(value=ast.Name(id=owner))) if (
                    imported.get(owner, ".") in self._own_modules
                ):
                    pass
                case ast.Call(func=ast.Name(id=used)) if used not in own:
                    entry = self._of_member(homes.get(used, "builtins"), used)
                case ast.Call(func=ast.Attribute(value=ast.Name(id=owner), attr=used)) if (
                    owner in imported or (owner in rules.PREIMPORTED_MODULES and owner not in own)
                ):
                    entry = self._of_member(imported.get(owner, owner), used)
                case ast.Call(func=ast.Attribute(attr=used)) if used not in own_attributes:
                    entry = self._bans.methods.get(used, {}).get(ANY_OWNER)
            if entry:
                yield ban_message(entry, used), getattr(node, "lineno", 1)

    def banned_imports(self) -> Iterator[tuple[str, int]]:
        for node in self._nodes:
            if isinstance(node, ast.Import | ast.ImportFrom) and (entry := self._of_import(node)):
                yield ban_message(entry), node.lineno

    def _of_import(self, node: ast.Import | ast.ImportFrom) -> str | None:
        name = node.names[0].name
        module = name if isinstance(node, ast.Import) else node.module or ""
        if module in self._own_modules:
            return None
        if isinstance(node, ast.Import):
            return self._bans.of_module(module)
        return self._bans.of_module(module) or self._of_member(module, name)

    def _is_unused(self, node: ast.ImportFrom) -> bool:
        alias = node.names[0]
        is_alone = alias.name != "*" and not node.names[1:]
        return is_alone and self._mentions[alias.asname or alias.name] == (not alias.asname)

    @functools.cached_property
    def _mentions(self) -> Counter[object]:
        """Also as an attribute or in an import, by which another file might take a name."""
        keys = "id", "attr", "name"
        return Counter(getattr(each, key, None) for each in self._nodes for key in keys)

    def _of_member(self, module: str, name: str) -> str | None:
        if module not in sys.modules:
            return self._bans.of_name(module, name)
        members = vars(sys.modules[module])
        return self._bans.of_member(module, name, members[name]) if name in members else None

    def _screen_captures(self, case: ast.match_case) -> None:
        """As of `case list(sort=method)`. The guard binds each name again."""
        captures: list[ast.expr] = [
            ast.NamedExpr(
                ast.Name(part.name, ast.Store()),
                _call(part, SCREEN, ast.Constant(name), ast.Name(part.name, ast.Load())),
            )
            for pattern in ast.walk(case.pattern)
            if isinstance(pattern, ast.MatchClass)
            for name, inner in zip(pattern.kwd_attrs, pattern.kwd_patterns, strict=True)
            for part in ast.walk(inner)
            if self._bans.screens(name) and isinstance(part, ast.MatchAs) and part.name
        ]
        if captures:
            tests = [ast.Tuple(captures, ast.Load()), case.guard or ast.Constant(True)]
            case.guard = _placed(ast.BoolOp(ast.And(), tests), case.pattern)


def _call(place: ast.AST, name: str, *arguments: ast.expr) -> ast.expr:
    return _placed(ast.Call(ast.Name(name, ast.Load()), list(arguments), []), place)


def _placed(node: Node, place: ast.AST) -> Node:
    return ast.fix_missing_locations(ast.copy_location(node, place))
