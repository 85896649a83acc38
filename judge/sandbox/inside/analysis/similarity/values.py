"""A data-flow graph's nodes, with one form for each thing that can be written in several ways."""

import ast

# A variable with several definitions, as in static single assignment.
PHI = "phi"
# Conditions joined by `and` or `or`. Negation is dropped, so a flipped condition is unchanged.
LOGIC = "logic"
ZERO, ONE, TRUE, FALSE, NONE = "=0", "=1", "=True", "=False", "=None"
EMPTY_TEXT = "=''"
UNORDERED = frozenset([PHI, LOGIC, "Add", "Mult", "BitAnd", "BitOr", "BitXor", "Eq", "min", "max"])
CONTAINERS = ("list", "deque", "set", "dict", "defaultdict")
MAX_CONSTANT = 200
# Of a value's operands, and of its guards.
MAX_NEIGHBOURS = 16
# Steps of work. A solution of fifty lines takes about a thousand.
MAX_SIZE = 50_000


class Value:
    __slots__ = ("args", "effects", "function", "guards", "line", "op", "source")

    def __init__(self, op: str, args: list["Value"], line: int, function: int) -> None:
        # `function` is the line of its `def`, or 0.
        self.op, self.args, self.line, self.function = op, args, line, function
        # The innermost loop, and the conditions within it, under which this happens.
        self.guards: tuple[Value, ...] = ()
        # What changes it in place.
        self.effects: list[Value] = []
        # For a function or a class, with the scope that defines it.
        self.source: tuple[ast.AST, Scope] | None = None

    @property
    def integer(self) -> int | None:
        is_integer = self.op[0] == "=" and self.op[1:].removeprefix("-").isdecimal()
        return int(self.op[1:]) if is_integer else None


class Scope:
    __slots__ = ("parent", "shared")

    def __init__(self, parent: "Scope | None") -> None:
        self.parent = parent
        # Declared `global` or `nonlocal`.
        self.shared: set[str] = set()


class Graph:
    """Makes values, at the line and under the guards that are current."""

    def __init__(self) -> None:
        self.line = self.function = self.size = 0
        self.guards: tuple[Value, ...] = ()

    def spend(self, steps: int) -> None:
        self.size += steps
        if self.size > MAX_SIZE:
            raise OverflowError

    def value(self, op: str, *args: Value) -> Value:
        self.spend(1)
        return Value(op, list(args), self.line, self.function)

    def guarded(self, op: str, *args: Value) -> Value:
        value = self.value(op, *args)
        value.guards = self.guards
        return value

    def effect(self, op: str, target: Value, *args: Value) -> Value:
        effect = self.guarded(op, target, *args)
        # With each, whether it only holds what is changed.
        waiting, seen = [(target, False)], set()
        while waiting:
            self.spend(1)
            each, is_holder = waiting.pop()
            if each in seen:
                continue
            seen.add(each)
            if each.op == PHI:
                waiting += ((part, is_holder) for part in each.args)
            elif each.op in ("item", "each") or each.op[0] == ".":
                waiting += ((part, True) for part in each.args[:1])
            elif is_holder and each.op in CONTAINERS:
                # It may be any of the things that were put there.
                put = (e.args[-1] for e in each.effects[:MAX_NEIGHBOURS] if e.args[0] is each)
                waiting += ((part, False) for part in (*each.args, *put) if _may_change(part))
            each.effects.append(effect)
        return effect

    def constant(self, constant: object) -> Value:
        # Python refuses to write a very long integer in decimal.
        is_huge = isinstance(constant, int) and constant.bit_length() > MAX_CONSTANT
        # A word is mostly a key or a state's name, which is as easily changed as a variable's.
        if isinstance(constant, str) and constant.isidentifier():
            return self.value("=word")
        return self.value("=huge" if is_huge else f"={constant!a}"[:MAX_CONSTANT])

    def either(self, choices: list[Value], guards: tuple[Value, ...]) -> Value:
        choices = list(dict.fromkeys(choices))
        if len(choices) == 1:
            return choices[0]
        value = self.value(PHI, *choices)
        value.guards = guards
        return value

    def loop(self, *over: Value) -> None:
        self.guards = (self.guarded("loop", *over),)

    def binary(self, op: str, left: Value, right: Value) -> Value:
        if op == "Sub" and (number := right.integer) is not None:
            op, right = "Add", self.constant(-number)
        for one, other in (left, right), (right, left):
            if (op, other.op) in (("Add", ZERO), ("Mult", ONE)):
                return one
            if op == "Mult" and one.op == "list" and len(one.args) == 1:
                outer, repeated = self.guards, self.value("list")
                self.loop(self.value("range", self.value(ZERO), other))
                self.effect(".append", repeated, one.args[0])
                self.guards = outer
                return repeated
        return self.value(op, left, right)

    def comparison(self, op: ast.cmpop, left: Value, right: Value) -> Value:
        if isinstance(op, ast.In | ast.NotIn):
            return self.value("In", left, right)
        if isinstance(op, ast.Gt | ast.LtE):
            left, right = right, left
        if isinstance(op, ast.Lt | ast.Gt | ast.LtE | ast.GtE):
            if left.op == ZERO or right.op == ONE:
                return self.logic([right if left.op == ZERO else left])
            return self.value("Lt", left, right)
        for one, other in (left, right), (right, left):
            is_empty = other.op == "list" and not other.args and not other.effects
            if other.op in (ZERO, TRUE, FALSE, NONE) or is_empty:
                return self.logic([one])
        return self.value("Eq", left, right)

    def logic(self, parts: list[Value]) -> Value:
        joined = [each for part in parts for each in self.conditions(part)]
        return self.value(LOGIC, *joined[:MAX_NEIGHBOURS])

    def conditions(self, test: Value) -> tuple[Value, ...]:
        self.spend(len(test.args) + len(test.guards))
        if test.op == LOGIC:
            return tuple(test.args)
        if test.op in ("len", "bool") and test.args:
            return (self.value("truth", test.args[0]),)
        if test.op == PHI and all(each.op in (TRUE, FALSE, LOGIC) for each in test.args):
            inner = (*test.guards, *(each for part in test.args for each in part.args))
            if inner and len(test.args) > 1:
                return tuple(dict.fromkeys(inner))[:MAX_NEIGHBOURS]
        return (test if test.op in ("Lt", "Eq", "In") else self.value("truth", test),)

    def item(self, container: Value, index: Value) -> Value:
        place = index.integer
        is_written_out = container.op == "list" and not container.effects
        if is_written_out and place is not None and 0 <= place < len(container.args):
            return container.args[place]
        if index.op == "each" and _is_every_index(index.args[0], container):
            return self.value("each", container)
        if index.op == "Add" and sorted(each.op for each in index.args) == ["=-1", "len"]:
            index = self.constant(-1)
        return self.value("item", container, index)

    def length(self, sized: Value) -> Value:
        # A grid's first row is as long as any.
        if sized.op == "item" and sized.args[1].op == ZERO:
            sized = self.value("each", sized.args[0])
        return _size(sized) or self.value("len", sized)

    def iterate(self, over: Value) -> Value:
        """Enters a loop over it, and gives the element."""
        op, args = over.op, over.args
        if op in ("copy", "iter", ".keys") and len(args) == 1:
            return self.iterate(args[0])
        if op == "enumerate" and args:
            index = self.value("each", self._indexes(args[0]))
            return self.value("list", index, self.iterate(args[0]))
        if op == "reversed" and len(args) == 1:
            last, back = self.binary("Sub", self.length(*args), self.value(ONE)), self.constant(-1)
            return self.item(args[0], self.iterate(self.value("range", last, back, back)))
        if op == "product":
            return self.value("list", *map(self.iterate, args))
        if op == "zip" and args:
            others = (self.value("each", each) for each in args[1:])
            return self.value("list", self.iterate(args[0]), *others)
        if op in (".items", ".values"):
            key = self.iterate(args[0])
            held = self.value("item", args[0], key)
            return self.value("list", key, held) if op == ".items" else held
        if fillings := fillings_of(over):
            return self._read_back(over, fillings)
        # A list of one is mostly a queue, which grows in the loop.
        if op == "list" and args[1:] and not over.effects and args[0].args:
            self.loop(self._indexes(over))
            return self.either(args, ())
        self.loop(over if op == "range" else self._indexes(over))
        return self.value("each", over)

    def _read_back(self, filled: Value, fillings: list[Value]) -> Value:
        self.loop(self._indexes(filled))
        if len(fillings) == 1:
            self.guards += fillings[0].guards[1:]
        return self.either([each.args[-1] for each in fillings], ())

    def _indexes(self, sized: Value) -> Value:
        return self.value("range", self.value(ZERO), _size(sized) or self.value("len", sized))


def _may_change(held: Value) -> bool:
    return held.op[0] != "=" and held.op not in ("Add", "Sub", "Mult", "len", LOGIC)


def fillings_of(made: Value) -> list[Value]:
    """A generator, or a list that is only filled and read, is the code that fills it."""
    is_plain = made.op == "list" and not made.args and len(made.effects) <= MAX_NEIGHBOURS
    if is_plain and all(each.op == ".append" and each.args[0] is made for each in made.effects):
        return list(made.effects)
    return []


def _size(made: Value) -> Value | None:
    """`n`, for a list that got one item in each turn of a loop over `range(n)`."""
    if made.op != "list" or made.args:
        return None
    own = [each for each in made.effects[:MAX_NEIGHBOURS] if each.args[0] is made]
    changes = [each for each in own if each.op != "store"]
    if [(each.op, len(each.guards)) for each in changes] != [(".append", 1)]:
        return None
    loop = changes[0].guards[0]
    return _stop(loop.args[0]) if loop.op == "loop" and not loop.guards else None


def _stop(over: Value) -> Value | None:
    is_from_zero = over.op == "range" and len(over.args) == 2 and over.args[0].op == ZERO
    return over.args[1] if is_from_zero else None


def _is_every_index(over: Value, container: Value) -> bool:
    stop = _stop(over)
    return stop is not None and (stop.op == "len" or stop is _size(container))
