"""A spec's known mistakes, as docs/mistakes.md describes them."""

from typing import Annotated, Literal

from msgspec import Meta

from judge.problem.model import Id, Misdeclared, Model
from judge.problem.signs import DeclaredSign, parse_sign

MODEL_FILE = "solution.py"
FailingVerdict = Literal[
    "wrong_answer", "time_limit", "memory_limit", "output_limit", "runtime_error"
]
Base = Annotated[
    str,
    Meta(
        pattern=r"^(solution|brute|(accepted|mistakes)/[\w-]+)\.py$",
        description="solution.py, brute.py, or a file such as accepted/recursive.py",
    ),
]


class Variant(Model, frozen=True):
    edit: str | None = None
    base: Base | None = None

    def __post_init__(self) -> None:
        if self.edit is None and self.base is None:
            raise ValueError("This variant is empty. Give it an `edit` or a `base`")


class Mistake(Model, frozen=True):
    id: Id
    message: str
    verdicts: Annotated[tuple[FailingVerdict, ...], Meta(min_length=1)] = (
        "wrong_answer",
        "runtime_error",
    )
    sign: str | None = None
    edit: str | None = None
    base: Base | None = None
    variants: tuple[Variant, ...] = ()

    def __post_init__(self) -> None:
        if self.sign is not None and not self.sign.isidentifier():
            try:
                parse_sign(self.sign)
            except ValueError as error:
                raise Misdeclared(str(error), "sign") from None

    @property
    def file_name(self) -> str:
        return f"{self.id.replace('-', '_')}.py"

    @property
    def sign_function(self) -> str | None:
        return self.sign if self.sign and self.sign.isidentifier() else None

    @property
    def declared_sign(self) -> DeclaredSign | None:
        return parse_sign(self.sign) if self.sign and not self.sign_function else None

    @property
    def written_variants(self) -> dict[tuple[str | int, ...], Variant]:
        """All but the mistake's own file, by their paths from the mistake."""
        written: dict[tuple[str | int, ...], Variant] = {}
        if self.edit is not None or self.base is not None:
            written[()] = Variant(self.edit, self.base)
        for position, variant in enumerate(self.variants):
            written["variants", position] = variant
        return written

    @property
    def files(self) -> set[str]:
        """Those that its variants may be made from, by their paths in the problem's folder."""
        bases = {each.base or MODEL_FILE for each in self.written_variants.values()}
        return {f"mistakes/{self.file_name}", *bases}
