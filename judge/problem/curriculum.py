"""A set's patterns in teaching order, and its named lists, as docs/curriculum.md describes them."""

from pathlib import Path
from typing import Final, Literal

from msgspec import field

from judge.problem.model import Id, Misdeclared, Model, require_unique

FILE_NAME = "curriculum.yaml"
FORMAT: Final = 1


class Pattern(Model, frozen=True):
    name: str
    problems: tuple[Id, ...]


class Curriculum(Model, frozen=True):
    format: Literal[1]
    patterns: tuple[Pattern, ...] = ()
    lists: dict[Id, tuple[Id, ...]] = field(default_factory=dict)
    detected_first: Id | None = None

    def __post_init__(self) -> None:
        require_unique("pattern", [each.name for each in self.patterns])
        require_unique("problem", [name for each in self.patterns for name in each.problems])
        for ids in self.lists.values():
            require_unique("problem", list(ids))
        if self.detected_first and self.detected_first not in self.lists:
            cause = f"There is no list `{self.detected_first}`. Name one of `lists`"
            raise Misdeclared(cause, "detected_first")


def parse_curriculum(path: Path, data: bytes) -> Curriculum:
    from judge.problem.typed_yaml import TypedReader
    from judge.problem.yaml_nodes import parse_yaml

    root, reader = parse_yaml(path, data).root, TypedReader(path)
    reader.require_format(root, FORMAT)
    return reader.model(root, Curriculum, "curriculum")
