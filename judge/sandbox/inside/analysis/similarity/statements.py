"""From statements to values: assignments, branches and loops."""

import ast

from judge.sandbox.inside.analysis.similarity.expressions import MODULE, Expressions, Variables
from judge.sandbox.inside.analysis.similarity.loops import assignments, counter_of, with_test_first
from judge.sandbox.inside.analysis.similarity.values import FALSE, NONE, PHI, ZERO, Value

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
        self._counter_steps: set[ast.AST] = set()
        # What a helper may assign, and so any loop that calls it.
        self._shared: set[str] = set()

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
