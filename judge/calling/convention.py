"""How a solution is called, in plain tuples, so that it can travel to any process."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from judge.calling.values import Shape, from_plain

Kind = Literal["function", "class", "round trip", "program"]
AnswerRule = Literal["returned", "argument", "node_of", "copy_of"]
# The shape of a method's result that is not looked at.
IGNORED: Shape = ("None", ())


class Convention(NamedTuple):
    kind: Kind = "function"
    # Of a case's arguments. A class's last is its calls.
    names: tuple[str, ...] = ()
    shapes: tuple[Shape, ...] = ()
    answer_shape: Shape = None
    # With the position of the argument that the rule is about.
    answer: tuple[AnswerRule, int] = ("returned", 0)
    # Each is an argument's position, its relation, and the position of the structure.
    links: tuple[tuple[int, Literal["node_of", "cycle_in"], int], ...] = ()
    class_name: str = ""
    # Each has its name, and the shapes of its arguments and its result.
    methods: tuple[tuple[str, tuple[Shape, ...], Shape], ...] = ()
    # A program's standard input, with a field for each argument.
    template: str = ""
    # The class that solutions find as `Node`.
    node_class: str = ""

    @property
    def is_plain(self) -> bool:
        """Whether a function takes the JSON as it is, and returns the answer."""
        is_special = any(self.shapes) or self.answer_shape or self.answer[0] != "returned"
        return self.kind == "function" and not is_special

    @property
    def passed_count(self) -> int:
        """How many arguments a function is called with."""
        return len(self.names) - sum(relation == "cycle_in" for _, relation, _ in self.links)

    def halves(self) -> list["Convention"]:
        """Of a round trip. Each calls one method, and can be run in a process of its own."""
        return [self._replace(methods=(method,)) for method in self.methods]

    def typed(self, plain: Sequence[Any]) -> list[Any]:
        """Every argument, each on its own, as a problem's rules take them."""
        return [from_plain(*each, {}) for each in zip(plain, self.shapes, strict=True)]
