"""What a solution must define, and what a case gives it."""

import functools
import graphlib
import keyword
from typing import Any, NamedTuple

from msgspec import field
from msgspec.structs import replace

from judge.calling.convention import IGNORED, Convention, Kind
from judge.calling.values import Shape
from judge.problem.constraints import UNCONSTRAINED, Constraints, misdeclared
from judge.problem.expressions import Scope
from judge.problem.flat_forms import values_in
from judge.problem.model import Args, Misdeclared, Model, Name, require_unique
from judge.problem.types import (
    ANY,
    INT,
    NODES,
    NONE,
    STR,
    ValueType,
    parse_type,
    shape_of,
    type_mismatch,
)
from judge.problem.violations import violation

# The arguments that hold a class's calls, and the input of a program with no parameters.
CALLS, INPUT = "calls", "input"


class Argument(NamedTuple):
    """One of a case's values, as plain data."""

    name: str
    value_type: ValueType
    constraints: Constraints = UNCONSTRAINED


class Parameter(Model, frozen=True):
    name: Name
    type: str
    constraints: Constraints = UNCONSTRAINED
    node_of: Name | None = None
    cycle_in: Name | None = None
    aliases: tuple[Name, ...] = ()

    def __post_init__(self) -> None:
        if keyword.iskeyword(self.name):
            raise ValueError(f"`{self.name}` is a Python keyword. Choose another name")
        if self.declared == NONE:
            raise Misdeclared("Only a result can be None. Give another type", "type")
        if self.node_of and self.declared.kind not in NODES:
            raise Misdeclared("With `node_of`, the type is that of the node", "type")
        if self.cycle_in and self.declared != INT:
            raise Misdeclared("With `cycle_in`, the type is int: a position, or -1", "type")
        if problem := misdeclared(self.constraints, self.argument.value_type):
            raise ValueError(f"In the constraints of `{self.name}`, {problem}")

    @property
    def declared(self) -> ValueType:
        return parse_type(self.type)

    @property
    def argument(self) -> Argument:
        """A node goes by its value in a tree or a graph, and by its position in a list."""
        declared, limits = self.declared, self.constraints
        if self.cycle_in:
            limits = replace(limits, at_least=-1, at_most=f"len({self.cycle_in}) - 1")
        elif self.node_of and declared.kind in ("TreeNode", "GraphNode"):
            declared, limits = declared.parts[0], replace(limits, item_of=self.node_of)
        elif self.node_of:
            declared, limits = INT, replace(limits, index_into=self.node_of)
        return Argument(self.name, declared, limits)


class Method(Model, frozen=True):
    name: Name
    returns: str
    parameters: tuple[Parameter, ...] = ()

    def __post_init__(self) -> None:
        require_unique("parameter", [each.name for each in self.parameters])

    @property
    def return_type(self) -> ValueType:
        return parse_type(self.returns)


class Answer(Model, frozen=True):
    argument: Name | None = None
    node_of: Name | None = None
    copy_of: Name | None = None

    def __post_init__(self) -> None:
        if sum(map(bool, (self.argument, self.node_of, self.copy_of))) != 1:
            raise ValueError("`answer` needs one of `argument`, `node_of` and `copy_of`")

    @property
    def subject(self) -> str:
        return self.argument or self.node_of or self.copy_of or ""


class RoundTrip(Model, frozen=True):
    encode: Name
    decode: Name


class Signature(Model, frozen=True, dict=True):
    function: Name | None = None
    returns: str | None = None
    parameters: tuple[Parameter, ...] = ()
    method: Name | None = None
    answer: Answer | None = None
    class_name: Name | None = field(name="class", default=None)
    methods: tuple[Method, ...] = ()
    calls: Constraints | None = None
    round_trip: RoundTrip | None = None
    program: bool = False
    input: str | None = None

    def __post_init__(self) -> None:
        from judge.problem.signature_faults import require_sound

        require_sound(self)

    @property
    def kind(self) -> Kind:
        if self.program or self.input is not None:
            return "program"
        return "round trip" if self.round_trip else "class" if self.class_name else "function"

    @property
    def name(self) -> str:
        """The function's or the class's. A program has none."""
        return self.function or self.class_name or ""

    @property
    def entry_names(self) -> tuple[str, ...]:
        trip = (self.round_trip.encode, self.round_trip.decode) if self.round_trip else ()
        return tuple(filter(None, (self.name, self.method, *trip)))

    @property
    def passed(self) -> list[Parameter]:
        return [each for each in self.parameters if not each.cycle_in]

    @property
    def takes_raw_text(self) -> bool:
        """Then nothing says which inputs are valid, so none can be drawn or shrunk."""
        return self.kind == "program" and not self.parameters

    @functools.cached_property
    def arguments(self) -> tuple[Argument, ...]:
        if self.takes_raw_text:
            return (Argument(INPUT, STR),)
        given = tuple(each.argument for each in self.parameters)
        return (*given, self._calls()) if self.kind == "class" else given

    @functools.cached_property
    def names(self) -> list[str]:
        return [each.name for each in self.arguments]

    @functools.cached_property
    def in_dependency_order(self) -> list[Argument]:
        """Each comes after the others that its constraints use. They may use its own length."""
        order = graphlib.TopologicalSorter[str]()
        for each in self.arguments:
            order.add(
                each.name, *(name for name, _ in each.constraints.uses() if name != each.name)
            )
        return [self.argument(name) for name in order.static_order()]

    def argument(self, name: str) -> Argument:
        return self.arguments[self.names.index(name)]

    @functools.cached_property
    def return_type(self) -> ValueType:
        """That of the answer as plain data, wherever the answer comes from."""
        if self.kind != "function":
            types = {"class": ValueType("list", (ANY,)), "program": STR}
            return types.get(self.kind) or self.arguments[0].value_type
        if not self.answer:
            return parse_type(self.returns or "")
        subject = self.argument(self.answer.subject).value_type
        if not self.answer.node_of:
            return subject
        return replace(subject.parts[0] if subject.kind == "TreeNode" else INT, optional=True)

    def answer_type(self, args: Args) -> ValueType:
        """For a class, a tuple with the type of each call's result."""
        if self.kind != "class":
            return self.return_type
        types = {each.name: each.return_type for each in self.methods}
        return ValueType("tuple", tuple(types[call[0]] for call in args[CALLS]))

    def scope(self, args: Args) -> Scope:
        """For resolving constraints. It holds those of the arguments that are given."""
        given = (each for each in self.arguments if each.name in args)
        return {each.name: values_in(each.value_type.kind, args[each.name]) for each in given}

    def validation_error(self, args: Args) -> str | None:
        """Why these arguments lack the declared names, types or constraints; rules come later."""
        if args.keys() != set(self.names):
            given = ", ".join(args) or "none"
            return f"the arguments must be {', '.join(self.names)}, but they are {given}"
        scope: dict[str, Any] = {}
        for name, declared, limits in self.in_dependency_order:
            if mismatch := type_mismatch(args[name], declared, name):
                return mismatch
            scope[name] = values_in(declared.kind, args[name])
            limits = self._resolved_once.get(name) or limits.resolved(scope)
            if broken := violation(args[name], declared, limits, name, scope):
                return broken
        return None

    def holds(self, *kinds: str) -> bool:
        """Whether any argument or result has one of these kinds of type in it."""
        declared = [*(each.value_type for each in self.arguments), self.return_type]
        declared += (each.return_type for each in self.methods)
        return any(each.holds(*kinds) for each in declared)

    @functools.cached_property
    def convention(self) -> Convention:
        names, answer = self.names, self.answer
        shapes = tuple(shape_of(each.value_type) for each in self.arguments)
        convention = Convention(
            self.kind,
            tuple(names),
            shapes,
            _answer_shape(self.return_type),
            links=tuple(
                (at, "node_of" if each.node_of else "cycle_in", names.index(structure))
                for at, each in enumerate(self.parameters)
                if (structure := each.node_of or each.cycle_in)
            ),
            class_name=self.class_name or "",
            methods=tuple(map(_method, self.methods)),
            template=self.input or f"{{{INPUT}}}" * self.takes_raw_text,
            node_class=next((kind for kind in NODES[2:] if self.holds(kind)), ""),
        )
        if answer:
            rule = "argument" if answer.argument else "node_of" if answer.node_of else "copy_of"
            return convention._replace(answer=(rule, names.index(answer.subject)))  # type: ignore[arg-type]
        if trip := self.round_trip:
            there, back = (
                (trip.encode, shapes, None),
                (trip.decode, (None,), convention.answer_shape),
            )
            return convention._replace(methods=(there, back))
        return convention

    @functools.cached_property
    def _resolved_once(self) -> dict[str, Constraints]:
        free = (each for each in self.arguments if not any(each.constraints.uses()))
        return {each.name: each.constraints.resolved({}) for each in free}

    def _calls(self) -> Argument:
        methods = [[each.argument for each in method.parameters] for method in self.methods]
        call = ValueType(
            "call",
            tuple(ValueType("tuple", tuple(each.value_type for each in one)) for one in methods),
            methods=tuple(method.name for method in self.methods),
        )
        fields = (Constraints(fields=tuple(each.constraints for each in one)) for one in methods)
        limits = replace(self.calls or UNCONSTRAINED, items=Constraints(fields=tuple(fields)))
        return Argument(CALLS, ValueType("list", (call,)), limits)


def _answer_shape(declared: ValueType) -> Shape:
    """JSON takes tuples as they are."""

    def is_special(each: ValueType) -> bool:
        return each.kind in (*NODES, "set") or each.int_keys or any(map(is_special, each.parts))

    return shape_of(declared) if is_special(declared) else None


def _method(method: Method) -> tuple[str, tuple[Shape, ...], Shape]:
    result = IGNORED if method.return_type == NONE else shape_of(method.return_type, whole=True)
    return method.name, tuple(shape_of(each.declared) for each in method.parameters), result
