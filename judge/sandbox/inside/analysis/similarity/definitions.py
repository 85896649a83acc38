"""Follows a solution from its entry, as if each helper were written out where it is called."""

import ast

from judge.sandbox.inside.analysis.similarity.expressions import (
    CLASS,
    FUNCTION,
    GIVEN_CLASSES,
    GIVEN_FIELDS,
    INSTANCE,
)
from judge.sandbox.inside.analysis.similarity.loops import assignments
from judge.sandbox.inside.analysis.similarity.statements import Exits, Statements
from judge.sandbox.inside.analysis.similarity.values import NONE, Scope, Value

# Further calls of one helper are not followed.
MAX_INLINED = 16


class Definitions(Statements):
    def __init__(self, is_program: bool) -> None:
        super().__init__(is_program)
        # With the arguments of each.
        self._running: dict[ast.AST, list[Value]] = {}
        self._recursive: set[ast.AST] = set()
        self._calls: dict[ast.AST, int] = {}
        self._entry_names: tuple[str, ...] = ()
        # Of each method.
        self._classes: dict[Value, Value] = {}

    def results_of(self, tree: ast.Module, entry_names: tuple[str, ...]) -> list[Value]:
        """All that the answer depends on can be reached from these."""
        self._entry_names = entry_names
        definitions = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom
        # Definitions first, since the order of a student's modules says nothing.
        for each in sorted(tree.body, key=lambda each: not isinstance(each, definitions)):
            if self._is_program or not isinstance(each, ast.Expr):
                self._block([each])
        if self._is_program:
            return self._results
        self._results.clear()
        defined = {
            name: each for (scope, name), each in self.variables.items() if scope is self.top
        }
        defined = {name: each for name, each in (self.methods | defined).items() if each.source}
        entries = [defined[name] for name in entry_names if name in defined]
        # Under a wrong name, any function may be the answer.
        for entry in entries or defined.values():
            if entry.source and (entries or entry.source[0] not in self._calls):
                self._enter(entry)
        return self._results

    def _enter(self, entry: Value) -> None:
        assert entry.source
        node = entry.source[0]
        given = [self.value(f"argument{at}") for at in range(8)]
        self._results += given
        if not isinstance(node, ast.ClassDef):
            owner = [self.call_own(self._classes[entry], [], {})] if entry in self._classes else []
            self._result(self.call_own(entry, [*owner, *given], {}))
            return
        instance = self.call_own(entry, given, {})
        # Its methods may be called in any order, as if in a loop.
        carried = self._carry(set())
        for name in _public_methods(node):
            self._result(self.call_own(self.methods[name], [instance, *given], {}))
            self._close(carried)

    def _result(self, value: Value) -> None:
        self._results.append(result := self.value("result", value))
        result.line, result.function = value.line, value.function

    def call_own(self, callee: Value, args: list[Value], named: dict[str, Value]) -> Value:
        assert callee.source
        node, scope = callee.source
        if isinstance(node, ast.ClassDef):
            instance = self.value(INSTANCE)
            if start := self.variables.get((callee, ".__init__")):
                self.call_own(start, [instance, *args], named)
            return instance
        assert isinstance(node, ast.FunctionDef | ast.Lambda)
        self._calls[node] = self._calls.get(node, 0) + 1
        if node in self._running or self._calls[node] > MAX_INLINED:
            self._recursive.add(node)
            # What is only passed along might as well be a variable of the enclosing function.
            changed = (each for each in args if each not in self._running.get(node, ()))
            self._results.append(self.guarded("recurse", *changed))
            return self._results[-1]
        outer = self.scope, self.guards, self.line, self.function, self._call, self._loop
        self.scope, self._call, self._loop = Scope(scope), Exits(), Exits()
        self._running[node] = args
        self._bind(node.args, args, named)
        exits = self._call
        if isinstance(node, ast.Lambda):
            exits.returned.append(self.evaluate(node.body))
        else:
            self.function = node.lineno
            if self._block(node.body):
                exits.states.append((self.variables, ()))
            self._merge(exits.states)
        guards = tuple(each for _, under in exits.states for each in under)
        guards = tuple(each for each in dict.fromkeys(guards) if each not in outer[1])
        result = exits.yielded or self.either(exits.returned or [self.value(NONE)], guards)
        if node in self._recursive:
            # Its calls of itself may use this, even if the first caller does not.
            self._results.append(result)
        del self._running[node]
        self.scope, self.guards, self.line, self.function, self._call, self._loop = outer
        return result

    def _bind(self, takes: ast.arguments, args: list[Value], named: dict[str, Value]) -> None:
        positional = [*takes.posonlyargs, *takes.args]
        given = dict(zip((each.arg for each in positional), args, strict=False)) | named
        defaults = dict(zip(reversed(positional), reversed(takes.defaults), strict=False))
        for each in *positional, *takes.kwonlyargs, *filter(None, [takes.vararg, takes.kwarg]):
            if each.arg not in given:
                default = defaults.get(each)
                given[each.arg] = self.evaluate(default) if default else self.value("parameter")
            self.variables[self.scope, each.arg] = given[each.arg]

    def _FunctionDef(self, node: ast.FunctionDef) -> None:
        made = self.variables[self.scope, node.name] = self._defined(FUNCTION, node)
        if self.scope is self.top:
            self.first_defined.setdefault(node.name, made)

    def _ClassDef(self, node: ast.ClassDef) -> None:
        made = self.variables[self.scope, node.name] = self._defined(CLASS, node)
        fields: set[str] = set()
        for each in node.body:
            match each:
                case ast.FunctionDef(name=name):
                    method = self.methods[name] = self._defined(FUNCTION, each)
                    self._classes[method] = made
                    assigned = [
                        key for key, _ in assignments(each.body, self.spend) if key[0] == "."
                    ]
                    if name == "__init__":
                        self.variables[made, ".__init__"] = method
                        fields.update(key[1:] for key in assigned)
                    elif name not in self._entry_names:
                        self._shared.update(assigned)
                case ast.Assign(targets=[ast.Name(id=name)], value=value):
                    self.variables[self.top, f".{name}"] = self.evaluate(value)
                case ast.AnnAssign(target=ast.Name(id=name)):
                    fields.add(name)
        # Now, since a field may be read before any instance has been seen.
        self.fields |= fields - {*GIVEN_FIELDS} if node.name in GIVEN_CLASSES else fields

    def _defined(self, kind: str, node: ast.FunctionDef | ast.ClassDef) -> Value:
        for each in node.body:
            if isinstance(each, ast.Global | ast.Nonlocal):
                self._shared.update(each.names)
        value = self.value(kind)
        value.source = node, self.scope
        return value


def _public_methods(node: ast.ClassDef) -> list[str]:
    """In one order, and without helpers, which are read where they are called."""
    methods = {each.name: each for each in node.body if isinstance(each, ast.FunctionDef)}
    helpers = {
        part.attr
        for name, method in methods.items()
        for part in ast.walk(method)
        if isinstance(part, ast.Attribute) and part.attr != name
        if getattr(part.value, "id", None) == "self"
    }
    return sorted(name for name in methods.keys() - helpers if not name.startswith("_"))
