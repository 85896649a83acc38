"""What a learner is told of a problem."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from judge.problem.constraint_words import in_words
from judge.problem.signature import Signature
from judge.problem.spec import Spec
from judge.problem.types import NODES


class ProblemSummary(Struct, frozen=True):
    id: str
    title: str
    aliases: tuple[str, ...]
    difficulty: str
    topics: tuple[str, ...]
    order: int


class WorkedExample(Struct, frozen=True):
    args: dict[str, Any]
    expected: Any
    note: str


class Statement(ProblemSummary, frozen=True):
    statement: str
    function: str
    method: str | None
    signature: str
    constraints: tuple[str, ...]
    examples: tuple[WorkedExample, ...]
    cpu_seconds: float
    memory_mib: int
    total_seconds: float


def summary_of(spec: Spec) -> ProblemSummary:
    return ProblemSummary(
        spec.id, spec.title, spec.aliases, spec.difficulty, spec.topics, spec.order
    )


def statement_of(spec: Spec) -> Statement:
    signature = spec.signature
    declared = (
        line
        for each in signature.parameters
        for line in in_words(each.argument.constraints, each.argument.value_type, each.name)
    )
    return Statement(
        **asdict(summary_of(spec)),
        statement=spec.statement.strip(),
        function=signature.name,
        method=signature.method,
        signature=signature_line(signature),
        constraints=(*declared, *(rule.strip() for rule in spec.rules.values())),
        examples=tuple(
            WorkedExample(_as_called(each.args, signature), each.expected, each.note)
            for each in spec.examples
        ),
        cpu_seconds=spec.limits.cpu_seconds,
        memory_mib=spec.limits.memory_mib,
        total_seconds=spec.limits.total,
    )


def _as_called(args: dict[str, Any], signature: Signature) -> dict[str, Any]:
    typed = signature.convention.typed([args[name] for name in signature.names])
    return {
        name: args[name] if declared.holds(*NODES, "set") else value
        for (name, declared, _), value in zip(signature.arguments, typed, strict=True)
    }


def signature_line(signature: Signature) -> str:
    parameters = ", ".join(f"{each.name}: {each.declared}" for each in signature.passed)
    return f"def {signature.function}({parameters}) -> {signature.return_type}:"
