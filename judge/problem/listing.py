"""The little of a spec that is needed to list its problem, to name it and to detect it."""

from msgspec import Struct

from judge.calling.convention import Kind
from judge.problem.spec import Spec


class Listing(Struct, frozen=True, array_like=True, gc=False):
    id: str
    aliases: tuple[str, ...]
    kind: Kind
    entry_names: tuple[str, ...]
    # Of a class or a round trip.
    methods: tuple[str, ...]
    # Those that a function is passed, or None if the spec is broken.
    parameters: tuple[str, ...] | None = None
    number: int | None = None
    title: str = ""
    difficulty: str = ""
    topics: tuple[str, ...] = ()
    order: int = 0
    file_name: str = ""

    @property
    def listing(self) -> "Listing":
        """So that it can stand for its problem."""
        return self


def listing_of(spec: Spec, file_name: str = "") -> Listing:
    signature = spec.signature
    own_methods = tuple(each.name for each in signature.methods)
    return Listing(
        spec.id,
        spec.aliases,
        signature.kind,
        signature.entry_names,
        signature.entry_names[1:] if signature.round_trip else own_methods,
        tuple(each.name for each in signature.passed),
        spec.number,
        spec.title,
        spec.difficulty,
        spec.topics,
        spec.order,
        file_name,
    )
