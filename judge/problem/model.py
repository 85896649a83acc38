"""What the parts of a spec have in common."""

from typing import Annotated, Any

from msgspec import Meta, Struct

ID_PATTERN = r"^[a-z0-9]+(-[a-z0-9]+)*$"

Id = Annotated[str, Meta(pattern=ID_PATTERN, description="lower-case words joined by hyphens")]
Name = Annotated[str, Meta(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$", description="a Python name")]
Args = dict[str, Any]


class Model(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class Misdeclared(ValueError):
    """A fault that a model finds in itself. The path leads from the model to the line."""

    def __init__(self, cause: str, *path: str | int) -> None:
        super().__init__(cause)
        self.path = path


def require_unique(kind: str, names: list[str]) -> None:
    for position, name in enumerate(names):
        if name in names[:position]:
            raise ValueError(f"The {kind} name `{name}` is taken. Choose another")
