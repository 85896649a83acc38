"""From expressions to values. A variable stands for what it holds, so its name is lost."""

import ast

from judge.sandbox.inside.analysis.similarity.values import (
    EMPTY_TEXT,
    FALSE,
    LOGIC,
    MAX_NEIGHBOURS,
    NONE,
    ONE,
    PHI,
    TRUE,
    ZERO,
    Graph,
    Scope,
    Value,
    fillings_of,
)

MUTATORS = frozenset(
    ".append .appendleft .pop .popleft .popitem .remove .setdefault heappop heapreplace".split()  # noqa: SIM905
)
SYNONYMS = {".add": ".append", ".discard": ".remove", "tuple": "list", "frozenset": "set"}
BUILT_IN_METHODS = frozenset(dir(list) + dir(dict) + dir(set) + dir(str))
# The fields of the judge's own nodes, which a copy cannot rename.
GIVEN_FIELDS = ("val", "next", "left", "right", "random", "neighbors")
GIVEN_CLASSES = ("TreeNode", "ListNode", "Node")
INSTANCE, MODULE, FUNCTION, CLASS = "instance", "module", "function", "class"
Variables = dict[tuple[Scope | Value, str], Value]


class Expressions(Graph):
    def __init__(self) -> None:
        super().__init__()
        self.scope = self.top = Scope(None)
        # By scope and name, or by instance and attribute.
        self.variables: Variables = {}
        self.methods: dict[str, Value] = {}
        self.fields: set[str] = set()
        # A student's modules come before the file that imports them, which may reuse a name.
        self.first_defined: dict[str, Value] = {}

    def call_own(self, callee: Value, args: list[Value], named: dict[str, Value]) -> Value:
        raise NotImplementedError

    def key_of(self, name: str) -> tuple[Scope, str]:
        scope: Scope | None = self.scope
        while scope and (scope, name) not in self.variables:
            scope = scope.parent
        return scope or self.top, name

    def assign(self, target: ast.expr, value: Value) -> None:
        if isinstance(target, ast.Name):
            is_shared = target.id in self.scope.shared
            self.variables[self.key_of(target.id) if is_shared else (self.scope, target.id)] = value
        elif isinstance(target, ast.Tuple | ast.List):
            parts = [self.item(value, self.constant(at)) for at in range(len(target.elts))]
            for each, part in zip(target.elts, parts, strict=True):
                self.assign(each, part)
        elif isinstance(target, ast.Starred):
            self.assign(target.value, value)
        elif isinstance(target, ast.Subscript):
            self.effect("store", self.evaluate(target.value), self.evaluate(target.slice), value)
        elif isinstance(target, ast.Attribute):
            owner = self.evaluate(target.value)
            if owner.op == INSTANCE:
                self.fields.update({target.attr} - {*GIVEN_FIELDS})
                self.variables[owner, f".{target.attr}"] = value
            self.effect(f"store{self._field(target.attr)}", owner, value)

    def evaluate(self, node: ast.expr) -> Value:
        if isinstance(node, ast.Name):
            self.spend(1)
            return self.variables.get(self.key_of(node.id)) or self.value(node.id)
        outer, self.line = self.line, node.lineno
        value: Value = getattr(self, f"_{type(node).__name__}", self._other)(node)
        self.line = outer
        return value

    def _other(self, node: ast.expr) -> Value:
        parts = (each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr))
        return self.value(type(node).__name__, *map(self.evaluate, parts))

    def _Constant(self, node: ast.Constant) -> Value:
        return self.constant(node.value)

    def _List(self, node: ast.List | ast.Tuple | ast.Set) -> Value:
        return self.value("list", *map(self.evaluate, node.elts[:MAX_NEIGHBOURS]))

    _Tuple = _List

    def _Set(self, node: ast.Set) -> Value:
        return self._filled("set", self._List(node))

    def _Dict(self, node: ast.Dict) -> Value:
        made = self.value("dict")
        for key, held in zip(node.keys[:MAX_NEIGHBOURS], node.values, strict=False):
            self.effect("store", made, *map(self.evaluate, filter(None, [key, held])))
        return made

    def _BinOp(self, node: ast.BinOp) -> Value:
        left, right = self.evaluate(node.left), self.evaluate(node.right)
        return self.binary(type(node.op).__name__, left, right)

    def _UnaryOp(self, node: ast.UnaryOp) -> Value:
        operand = self.evaluate(node.operand)
        if isinstance(node.op, ast.Not):
            return self.logic([operand])
        if isinstance(node.op, ast.USub) and (number := operand.integer) is not None:
            return self.constant(-number)
        return self.value(type(node.op).__name__, operand)

    def _BoolOp(self, node: ast.BoolOp) -> Value:
        return self.logic([self.evaluate(each) for each in node.values])

    def _Compare(self, node: ast.Compare) -> Value:
        sides = [self.evaluate(each) for each in (node.left, *node.comparators)]
        return self.logic(list(map(self.comparison, node.ops, sides, sides[1:])))

    def _IfExp(self, node: ast.IfExp) -> Value:
        guards = self.conditions(self.evaluate(node.test))
        return self.either([self.evaluate(node.body), self.evaluate(node.orelse)], guards)

    def _NamedExpr(self, node: ast.NamedExpr) -> Value:
        self.assign(node.target, value := self.evaluate(node.value))
        return value

    def _Subscript(self, node: ast.Subscript) -> Value:
        container, index = self.evaluate(node.value), self.evaluate(node.slice)
        if index.op == "Slice" and not index.args:
            return self._copy(container)
        return self.item(container, index)

    def _Attribute(self, node: ast.Attribute) -> Value:
        return self._member(self.evaluate(node.value), node.attr)

    def _Lambda(self, node: ast.Lambda) -> Value:
        function = self.value(FUNCTION)
        function.source = node, self.scope
        return function

    def _ListComp(self, node: ast.ListComp | ast.SetComp | ast.DictComp) -> Value:
        kinds: dict[type, str] = {ast.SetComp: "set", ast.DictComp: "dict"}
        made = self.value(kinds.get(type(node), "list"))
        outer, self.scope = (self.scope, self.guards), Scope(self.scope)
        for each in node.generators:
            self.assign(each.target, self.iterate(self.evaluate(each.iter)))
            for test in each.ifs:
                self.guards += self.conditions(self.evaluate(test))
        if isinstance(node, ast.DictComp):
            self.effect("store", made, self.evaluate(node.key), self.evaluate(node.value))
        else:
            self.effect(".append", made, self.evaluate(node.elt))
        self.scope, self.guards = outer
        return made

    _SetComp = _DictComp = _GeneratorExp = _ListComp

    def _Call(self, node: ast.Call, is_statement: bool = False) -> Value:
        receiver = []
        if isinstance(node.func, ast.Attribute):
            owner = self.evaluate(node.func.value)
            callee = self._member(owner, node.func.attr)
            is_bound = callee.op[0] == "." or callee is self.methods.get(node.func.attr)
            receiver = [owner] * (is_bound and not (callee.source and _is_static(callee.source[0])))
        else:
            callee = self.evaluate(node.func)
        args = [*receiver, *map(self.evaluate, node.args)]
        named = {each.arg or "": self.evaluate(each.value) for each in node.keywords}
        if callee.source:
            return self.call_own(callee, args, named)
        args += (named[name] for name in sorted(named))
        args = [self.call_own(each, [], {}) if each.op == FUNCTION else each for each in args]
        if callee.args and not receiver:
            # As after `push = queue.append`.
            args = [*callee.args, *args]
        op = SYNONYMS.get(callee.op, callee.op)
        if op == "namedtuple":
            self.fields.update(_words_in(node))
        if op == ".extend" and len(args) == 2:
            self.extend(*args)
            return self.value(NONE)
        if args and (op in MUTATORS or (is_statement and op != "print")):
            return self.effect(op, *args)
        return self._built_in(op, args)

    def extend(self, target: Value, more: Value) -> None:
        outer = self.guards
        is_written_out = more.op == "list" and more.args
        for each in more.args if is_written_out else [self.iterate(more)]:
            self.effect(".append", target, each)
        self.guards = outer

    def _built_in(self, op: str, args: list[Value]) -> Value:
        if op == "range" and len(args) == 1:
            return self.value(op, self.value(ZERO), *args)
        if op == "range" and len(args) == 3 and args[2].op == ONE:
            return self.value(op, *args[:2])
        is_joined = op == ".join" and len(args) == 2 and args[0].op == EMPTY_TEXT
        if is_joined and len(fillings := fillings_of(args[1])) == 1:
            return self._total(args[0], fillings[0].args[-1], fillings[0].guards)
        if len(args) != 1:
            # The names of the graph's own nodes promise a form that a call need not have.
            is_taken = op in ("item", "each", "Add", ".items", ".values", PHI, LOGIC)
            return self.value("call" if is_taken else op, *args)
        (only,) = args
        is_filled = only.op == "list" and all(each.op == ".append" for each in only.effects)
        self.spend(len(only.effects))
        if op == "len":
            return self.length(only)
        if op in ("list", ".copy"):
            return self._copy(only)
        if op in ("set", "deque") and is_filled:
            return self._filled(op, only)
        if op in ("sum", "any", "all") and is_filled and len(only.effects) == 1:
            return self._reduced(op, only.effects[0])
        return self.value("call" if op == "item" else op, only)

    def _copy(self, original: Value) -> Value:
        return original if original.op == "list" else self.value("copy", original)

    def _filled(self, kind: str, given: Value) -> Value:
        """As if it began empty, and was filled where the list was."""
        made = self.value(kind)
        for each in given.args:
            self.effect(".append", made, each)
        for each in given.effects:
            again = self.effect(".append", made, each.args[-1])
            again.guards, again.line, again.function = each.guards, each.line, each.function
        return made

    def _reduced(self, op: str, filling: Value) -> Value:
        """As the loop that would do the same."""
        element, guards = filling.args[-1], filling.guards
        if op != "sum" or element.op == LOGIC:
            element, guards = self.value(ONE), guards + self.conditions(element)
        if op != "sum":
            return self.either([self.value(TRUE), self.value(FALSE)], guards)
        return self._total(self.value(ZERO), element, guards)

    def _total(self, start: Value, element: Value, guards: tuple[Value, ...]) -> Value:
        total = self.value(PHI, start)
        total.args.append(self.value("Add", total, element))
        total.guards = guards
        return total

    def _member(self, owner: Value, name: str) -> Value:
        if owner.op == MODULE:
            own = self.first_defined.get(name) or self.variables.get((self.top, name))
            return own or self.value(name)
        if held := self.variables.get((owner, f".{name}")):
            return held
        if name in self.methods and (owner.op == INSTANCE or name not in BUILT_IN_METHODS):
            return self.methods[name]
        if owner.op in (INSTANCE, CLASS) and (held := self.variables.get((self.top, f".{name}"))):
            return held
        return self.value(self._field(name), owner)

    def _field(self, name: str) -> str:
        return ".field" if name in self.fields else f".{name}"


def _words_in(call: ast.Call) -> list[str]:
    texts = (str(each.value) for each in ast.walk(call) if isinstance(each, ast.Constant))
    return " ".join(texts).replace(",", " ").split()


def _is_static(method: ast.AST) -> bool:
    decorators = getattr(method, "decorator_list", ())
    return any(getattr(each, "id", "") == "staticmethod" for each in decorators)
