"""Follows a solution from its entry, as if each helper were written out where it is called."""

import ast

from judge.sandbox.inside.analysis.similarity.expressions import (
    CLASS,
    FUNCTION,
    GIVEN_CLASSES,
    GIVEN_FIELDS,
    INSTANCE,
    MODULE,
    Expressions,
    Variables,
)
from judge.sandbox.inside.analysis.similarity.loops import assignments, counter_of, with_test_first
from judge.sandbox.inside.analysis.similarity.values import FALSE, NONE, PHI, ZERO, Scope, Value

# Further calls of one helper are not followed.
MAX_INLINED = 16
NEVER = (FALSE, ZERO, NONE)


class Exits:
    """The ways out of a call, or back to the start of a loop."""

    def __init__(self) -> None:
        self.states: list[tuple[Variables, tuple[Value, ...]]] = []
        self.returned: list[Value] = []
        self.yielded: Value | None = None


class Statements(Expressions):
    def __init__(self, is_program: bool) -> None:
        super().__init__()
        self._is_program = is_program
        self._results: list[Value] = []
        self._call, self._loop = Exits(), Exits()
        # With the arguments of each.
        self._running: dict[ast.AST, list[Value]] = {}
        self._recursive: set[ast.AST] = set()
        self._calls: dict[ast.AST, int] = {}
        self._counter_steps: set[ast.AST] = set()
        # What a helper may assign, and so any loop that calls it.
        self._shared: set[str] = set()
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

    def _block(self, body: list[ast.stmt]) -> bool:
        """Whether its end can be reached."""
        for node in body:
            self.spend(1)
            self.line = node.lineno
            read = getattr(self, f"_{type(node).__name__}", self._compound)
            if node not in self._counter_steps and read(node) is False:
                return False
        return True

    def _compound(self, node: ast.stmt) -> bool:
        return self._block(getattr(node, "body", []))

    def _Assign(self, node: ast.Assign) -> None:
        match node.targets, node.value:
            case [ast.Name() as name], ast.BinOp(ast.Name(id=old), op, more) if old == name.id:
                return self._AugAssign(ast.AugAssign(name, op, more))
        value = self.evaluate(node.value)
        for target in node.targets:
            self.assign(target, value)

    def _AnnAssign(self, node: ast.AnnAssign) -> None:
        if node.value:
            self.assign(node.target, self.evaluate(node.value))

    def _AugAssign(self, node: ast.AugAssign) -> None:
        old, more = self.evaluate(node.target), self.evaluate(node.value)
        if isinstance(node.op, ast.Add) and more.op == "list":
            self.extend(old, more)
        else:
            self.assign(node.target, self.binary(type(node.op).__name__, old, more))

    def _Expr(self, node: ast.Expr) -> None:
        if not isinstance(node.value, ast.Call):
            self.evaluate(node.value)
            return
        value = self._Call(node.value, is_statement=True)
        if self._is_program and value.op in ("print", ".write", ".writelines"):
            value.guards = self.guards
            self._results.append(value)

    def _Delete(self, node: ast.Delete) -> None:
        for each in node.targets:
            if isinstance(each, ast.Subscript):
                self.effect(".pop", self.evaluate(each.value), self.evaluate(each.slice))

    def _Yield(self, node: ast.Yield | ast.YieldFrom) -> Value:
        made = self._call.yielded = self._call.yielded or self.value("list")
        if node.value and isinstance(node, ast.Yield):
            self.effect(".append", made, self.evaluate(node.value))
        elif node.value:
            self.extend(made, self.evaluate(node.value))
        return self.value(NONE)

    _YieldFrom = _Yield

    def _Import(self, node: ast.Import | ast.ImportFrom) -> None:
        for each in node.names:
            own = self.variables.get((self.top, each.name))
            value = self.value(MODULE) if isinstance(node, ast.Import) else own
            self.variables[self.scope, each.asname or each.name] = value or self.value(each.name)

    _ImportFrom = _Import

    def _Global(self, node: ast.Global | ast.Nonlocal) -> None:
        self.scope.shared.update(node.names)

    _Nonlocal = _Global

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

    def _Return(self, node: ast.Return) -> bool:
        if node.value:
            self._call.returned.append(self.evaluate(node.value))
        return self._leave(self._call)

    def _Continue(self, node: ast.stmt) -> bool:
        return self._leave(self._loop)

    def _Break(self, node: ast.Break) -> bool:
        if self.guards:
            self.effect("break", self.guards[0])
        return self._leave(self._loop)

    def _Raise(self, node: ast.Raise) -> bool:
        return False

    def _leave(self, exits: Exits) -> bool:
        exits.states.append((self._snapshot(), self.guards))
        return False

    def _If(self, node: ast.If) -> bool:
        test = self.evaluate(node.test)
        if test.op[0] == "=":
            return self._block(node.orelse if test.op in NEVER else node.body)
        return self._branches([node.body, node.orelse], self.conditions(test))

    def _Try(self, node: ast.Try) -> bool:
        bodies = [[*node.body, *node.orelse], *(each.body for each in node.handlers)]
        return self._branches(bodies, ()) & self._block(node.finalbody)

    def _Match(self, node: ast.Match) -> bool:
        subject = self.value("match", self.evaluate(node.subject))
        return self._branches([*(each.body for each in node.cases), []], (subject,))

    def _branches(self, bodies: list[list[ast.stmt]], conditions: tuple[Value, ...]) -> bool:
        before, outer, states = self.variables, self.guards, []
        after = outer
        for body in bodies:
            self.variables = before
            self.variables, self.guards = self._snapshot(), outer + conditions
            if self._block(body):
                states.append((self.variables, outer + conditions))
                after = self.guards
        self._merge(states)
        # What follows `if done: continue` is under that condition, as it would be in an `else`.
        self.guards = after if len(states) == 1 else outer
        return bool(states)

    def _For(self, node: ast.For) -> None:
        outer = self.guards
        element = self.iterate(self.evaluate(node.iter))
        carried = self._carry({name for name, _ in assignments(node.body, self.spend)})
        self.assign(node.target, element)
        self._repeat(node.body, carried, outer)
        if node.orelse:
            self._branches([node.orelse, []], ())

    def _While(self, node: ast.While) -> None:
        outer, (test, body) = self.guards, with_test_first(node)
        if isinstance(test, ast.Constant) and not test.value:
            return
        assigning = list(assignments(body, self.spend))
        assigned = set(dict(assigning))
        if counter := counter_of(test, body, assigning):
            name, step, bound, includes, stepping = counter
            self._counter_steps.update(stepping)
            element = self.iterate(self._range(name, step, self.evaluate(bound), includes))
            carried = self._carry(assigned - {name})
            self.variables[self.key_of(name)] = element
        else:
            carried = self._carry(assigned)
            self.loop(self.logic([self.evaluate(test)]))
        self._repeat(body, carried, outer)
        if node.orelse:
            self._branches([node.orelse, []], ())

    def _range(self, counter: str, step: int, stop: Value, includes: bool) -> Value:
        start = self.variables.get(self.key_of(counter)) or self.value(ZERO)
        if includes:
            past, number = (1 if step > 0 else -1), stop.integer
            if number is None:
                stop = self.binary("Add", stop, self.constant(past))
            else:
                stop = self.constant(number + past)
        if step == -1 and stop.op == ZERO:
            # Counting down to nothing mostly stands for doing a thing so many times.
            return self.value("range", stop, start)
        return self.value("range", start, stop, *[self.constant(step)] * (step != 1))

    def _carry(self, assigned: set[str]) -> Variables:
        """What one turn of a loop may leave for the next."""
        keys = [self.key_of(name) for name in assigned if name[0] != "."]
        carried: Variables = {}
        shared = self._shared | {name for name in assigned if name[0] == "."}
        for key in *keys, *(key for key in self.variables if key[1] in shared):
            if key in self.variables and key not in carried:
                carried[key] = self.variables[key] = self.value(PHI, self.variables[key])
        self.spend(len(self.variables) // 20)
        return carried

    def _repeat(self, body: list[ast.stmt], carried: Variables, outer: tuple[Value, ...]) -> None:
        enclosing, self._loop = self._loop, Exits()
        if self._block(body):
            self._leave(self._loop)
        for state in self._loop.states:
            self.variables, self.guards = state
            self._close(carried)
        self.variables = self.variables | carried
        self._loop, self.guards = enclosing, outer

    def _close(self, carried: Variables) -> None:
        for key, variable in carried.items():
            if (last := self.variables.get(key, variable)) is not variable:
                variable.args.append(last)
                variable.guards += self.guards
                variable.line = last.line

    def _merge(self, states: list[tuple[Variables, tuple[Value, ...]]]) -> None:
        if not states:
            return
        merged = states[0][0]
        for state, guards in states[1:]:
            for key, value in state.items():
                if (other := merged.setdefault(key, value)) is not value:
                    merged[key] = self.either([other, value], states[0][1] or guards)
        self.variables = merged

    def _snapshot(self) -> Variables:
        self.spend((len(self.variables) + len(self.guards)) // 20)
        return dict(self.variables)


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
