"""A spec's known mistakes."""

from typing import Annotated, Literal

from msgspec import Meta

from judge.problem.model import Id, Model, Name

FailingVerdict = Literal[
    "wrong_answer", "time_limit", "memory_limit", "output_limit", "runtime_error"
]


class Mistake(Model, frozen=True):
    id: Id
    verdicts: Annotated[tuple[FailingVerdict, ...], Meta(min_length=1)]
    message: str
    sign: Name | None = None

    @property
    def file_name(self) -> str:
        return f"{self.id.replace('-', '_')}.py"
