"""What a learner is told of a problem."""

from typing import Any

from msgspec import Struct

from judge.calling.convention import Kind
from judge.problem.catalogue import Catalogue
from judge.problem.constraint_words import constraints_in_words
from judge.problem.convention_words import conventions_in_words
from judge.problem.display.calls import display_of
from judge.problem.display.records import Display
from judge.problem.listing import Listing, listing_of
from judge.problem.signature import Signature
from judge.problem.spec import Spec
from judge.problem.stubs import stub
from judge.problem.types import NODES

EXAMPLE_ROOM = 2000


class ProblemSummary(Struct, frozen=True):
    id: str
    title: str
    aliases: tuple[str, ...]
    difficulty: str
    topics: tuple[str, ...]
    order: int
    position: int
    number: int | None
    pattern: str | None
    lists: tuple[str, ...]


class WorkedExample(Struct, frozen=True):
    args: dict[str, Any]
    expected: Any
    note: str
    display: Display | None = None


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
    kind: Kind = "function"
    # In Markdown: how nodes are passed, where the answer is taken from, and the like.
    conventions: tuple[str, ...] = ()


def summary_of(listing: Listing, catalogue: Catalogue) -> dict[str, Any]:
    """The fields that a statement and a standing share."""
    return {
        "id": listing.id,
        "title": listing.title,
        "aliases": listing.aliases,
        "difficulty": listing.difficulty,
        "topics": listing.topics,
        "order": catalogue.order_of(listing),
        "position": catalogue.position_of(listing),
        "number": listing.number,
        "pattern": catalogue.pattern_of(listing.id),
        "lists": catalogue.lists_with(listing.id),
    }


def statement_of(spec: Spec, catalogue: Catalogue) -> Statement:
    signature = spec.signature
    return Statement(
        **summary_of(listing_of(spec), catalogue),
        statement=spec.statement.strip(),
        function=signature.name,
        method=signature.method,
        signature=stub(signature),
        constraints=(
            *constraints_in_words(signature),
            *(rule.strip() for rule in spec.rules.values()),
        ),
        examples=tuple(
            WorkedExample(
                _as_called(each.args, signature),
                each.expected,
                each.note,
                display_of(signature, each.args, each.expected, room=EXAMPLE_ROOM),
            )
            for each in spec.examples
        ),
        cpu_seconds=spec.limits.cpu_seconds,
        memory_mib=spec.limits.memory_mib,
        total_seconds=spec.limits.total,
        kind=signature.kind,
        conventions=(*conventions_in_words(signature), *spec.language_rules.in_words()),
    )


def _as_called(args: dict[str, Any], signature: Signature) -> dict[str, Any]:
    typed = signature.convention.typed([args[name] for name in signature.names])
    return {
        name: args[name] if declared.holds(*NODES, "set") else value
        for (name, declared, _), value in zip(signature.arguments, typed, strict=True)
    }
