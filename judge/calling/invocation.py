"""One case's call of a function or a class: from plain arguments to a plain answer."""

from collections.abc import Callable, Mapping
from types import NoneType, SimpleNamespace
from typing import Any

from judge.calling.convention import IGNORED, Convention
from judge.calling.flattening import Malformed, a_value_like, flatten, shown
from judge.calling.nodes import CLASSES, build
from judge.calling.values import SEQUENCES, from_plain, to_plain, without_numpy

ANSWER_CLASS = "Solution"
PLAIN = (int, NoneType, str, float, dict, *SEQUENCES)
Namespace = Mapping[str, Any]


class Invocation:
    """Made, run and asked for its answer in three steps, so that the second alone can be timed."""

    # For a class: the number of the call that is under way, from 1.
    call_number = 0
    # A function that should work in place returned something else.
    ignored_result = False

    def __init__(self, convention: Convention, plain: list[Any], namespace: Namespace) -> None:
        self._convention, self._plain, self._namespace = convention, plain, namespace

    def run(self, entry: Any) -> Any:
        raise NotImplementedError

    def answer(self, result: Any) -> Any:
        return result


class FunctionCall(Invocation):
    def __init__(self, convention: Convention, plain: list[Any], namespace: Namespace) -> None:
        super().__init__(convention, plain, namespace)
        self._nodes: dict[int, list[Any]] = {}
        self._values: list[Any] = []
        for at, (value, shape) in enumerate(zip(plain, convention.shapes, strict=True)):
            if shape and shape[0] in CLASSES:
                self._nodes[at] = build(shape[0], value, namespace)
                self._values.append(self._nodes[at][0] if value else None)
            else:
                self._values.append(from_plain(value, shape, namespace))
        hidden = set()
        for at, relation, structure in convention.links:
            nodes = self._nodes[structure]
            if relation == "node_of":
                self._values[at] = nodes[self._names_of_nodes(structure).index(plain[at])]
                continue
            hidden.add(at)
            if plain[at] >= 0:
                nodes[-1].next = nodes[plain[at]]
        rule, at = convention.answer
        self._original = flatten(self._kind_of(at), self._values[at]) if rule == "copy_of" else None
        self.arguments = [value for at, value in enumerate(self._values) if at not in hidden]

    def run(self, entry: Callable[..., Any]) -> Any:
        return entry(*self.arguments)

    def answer(self, result: Any) -> Any:
        (rule, at), shape = self._convention.answer, self._convention.answer_shape
        if rule == "returned":
            return to_plain(result, shape)
        if rule == "argument":
            self.ignored_result = result is not None and result is not self._values[at]
            return to_plain(self._values[at], shape)
        return self._node_of(at, result) if rule == "node_of" else self._copy_of(at, result)

    def _node_of(self, at: int, result: Any) -> Any:
        for node, name in zip(self._nodes[at], self._names_of_nodes(at), strict=True):
            if node is result:
                return name
        if result is None:
            return None
        found = "a new one" if hasattr(result, "val") else a_value_like(result)
        wanted = f"one of the nodes of `{self._convention.names[at]}`"
        raise Malformed(f"The answer must be {wanted}, but it is {found}.", shown(result))

    def _copy_of(self, at: int, result: Any) -> Any:
        kind = self._kind_of(at)
        copy = flatten(kind, result, {id(node) for node in self._nodes[at]})
        try:
            is_intact = flatten(kind, self._values[at]) == self._original
        except Malformed:
            is_intact = False
        if not is_intact:
            name = self._convention.names[at]
            raise Malformed(f"The call left `{name}` changed. The original must stay as it was.")
        return copy

    def _names_of_nodes(self, at: int) -> Any:
        """A node goes by its value in a tree or a graph, and by its position in a list."""
        kind, flat = self._kind_of(at), self._plain[at]
        if kind == "TreeNode":
            return [value for value in flat if value is not None]
        first = int(kind == "GraphNode")
        return range(first, first + len(flat))

    def _kind_of(self, at: int) -> str:
        shape = self._convention.shapes[at]
        assert shape
        return shape[0]


class MethodCalls(Invocation):
    """Each result is made plain at once, since a later call may change it."""

    def run(self, entry: Callable[..., Any]) -> list[Any]:
        convention, namespace = self._convention, self._namespace
        *given, calls = self._plain
        pairs = zip(given, convention.shapes, strict=False)
        instance = entry(*(from_plain(*each, namespace) for each in pairs))
        methods = {
            name: (shapes if any(shapes) else (), result)
            for name, shapes, result in convention.methods
        }
        results = []
        for self.call_number, (name, *arguments) in enumerate(calls, 1):
            shapes, shape = methods[name]
            if shapes:
                arguments = [
                    from_plain(*each, namespace) for each in zip(arguments, shapes, strict=True)
                ]
            result = getattr(instance, name)(*arguments)
            if shape:
                result = None if shape == IGNORED else to_plain(result, shape)
            if not (
                isinstance(result, PLAIN) or isinstance(result := without_numpy(result), PLAIN)
            ):
                message = f"The result is {a_value_like(result)}, which the method should not give."
                raise Malformed(message, shown(result))
            results.append(result)
        return results


class RoundTrip(Invocation):
    """Each method gets what the one before it gave, on a new instance."""

    def run(self, entry: Callable[[], Any]) -> Any:
        (value,) = self._plain
        for name, (shape,), result in self._convention.methods:
            value = getattr(entry(), name)(from_plain(value, shape, self._namespace))
            value = to_plain(value, result)
        return value


def invocation_of(convention: Convention, plain: list[Any], namespace: Namespace) -> Invocation:
    kinds = {"function": FunctionCall, "class": MethodCalls, "round trip": RoundTrip}
    return kinds[convention.kind](convention, plain, namespace)


def class_in(namespace: Namespace, convention: Convention) -> Callable[..., Any] | None:
    """The class that is asked for. A round trip may also be in `Solution`, or in two functions."""
    if callable(found := namespace.get(convention.class_name)):
        return found  # type: ignore[no-any-return]
    if convention.kind == "round trip":
        names = [name for name, _, _ in convention.methods]
        if all(hasattr(namespace.get(ANSWER_CLASS), name) for name in names):
            return namespace[ANSWER_CLASS]  # type: ignore[no-any-return]
        if all(callable(namespace.get(name)) for name in names):
            return lambda: SimpleNamespace(**{name: namespace[name] for name in names})
    return None
