"""What marks a set as a kit for students, which has no model answers. See docs/kit.md."""

from pathlib import Path
from typing import Annotated, Final, Literal

from msgspec import Meta

from judge.errors import InputError
from judge.problem.model import Model

FORMAT: Final = 1
# At the kit's root. It lists the files that the export wrote.
MANIFEST = "kit.json"
STARTERS = "starters"
FILE_NAME_PATTERN = r"^\w[\w .-]*\.py$"
FileName = Annotated[str, Meta(pattern=FILE_NAME_PATTERN, description="a name such as ladder.py")]
ON_THE_FULL_SET = "Give --set the set that the kit was made from."


class Kit(Model, frozen=True):
    """The `kit` key of a spec."""

    format: Literal[1]
    # Of each group's stored cases.
    checksums: dict[str, str]
    # The name that the assignment asks for.
    file: FileName | None = None
    # Whether the starter is the instructor's.
    own_starter: bool = False


def not_in_kit(root: Path, what: str, step: str) -> InputError:
    return InputError(f"{root.absolute()} is a kit for students, so it has no {what}. {step}")


def is_kit(root: Path) -> bool:
    return (root / MANIFEST).is_file()


def refuse_kit(root: Path, step: str = ON_THE_FULL_SET) -> None:
    if is_kit(root):
        raise not_in_kit(root, "model answers or hidden cases", step)
