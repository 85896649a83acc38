"""How long a drawn string or collection is."""

from random import Random

from judge.generation.graphs import most_edges
from judge.generation.scalars import Unsatisfiable, alphabet_of, int_range
from judge.generation.style import Style
from judge.problem.constraints import SIZED, Constraints
from judge.problem.types import ValueType

# Where no bound is declared: for a flat argument, for one with rows, and for a row.
DEFAULT_LENGTH, DEFAULT_ROWS, DEFAULT_INNER_LENGTH = 1000, 100, 10
# Rows are kept short enough that an argument holds about this many numbers and letters.
ROOM = 200_000
SHORT = 3


def length_range(declared: ValueType, limits: Constraints, is_inner: bool) -> tuple[int, int]:
    least, most = max(0, limits.min_length or 0), limits.max_length
    if most is None:
        has_rows = any(part.holds(*SIZED) for part in declared.parts) and not limits.edges
        default = DEFAULT_ROWS if has_rows else DEFAULT_LENGTH
        most = least + (DEFAULT_INNER_LENGTH if is_inner else default)
    if limits.edges and limits.edges.connected:
        least = max(least, int(limits.edges.nodes) - 1)
        most = max(most, least) if limits.max_length is None else most
    if (capacity := _capacity(declared, limits)) is not None:
        most = min(most, capacity)
    if least > most:
        raise Unsatisfiable
    return least, most


def outer_length(rng: Random, declared: ValueType, limits: Constraints, style: Style) -> int:
    least, most = length_range(declared, limits, False)
    # A graph needs more edges than it has nodes, and calls need time to build up a state.
    factor = 2 if limits.edges or declared.holds("call") else 1
    most = max(least, min(most, style.size * factor))
    if style.inner_length == "longest":
        most = max(least, min(most, ROOM // 4 // _longest_row(declared, limits)))
    if style.length == "any":
        return rng.randint(least, most)
    return least if style.length == "least" else most


def inner_lengths(
    rng: Random, bounds: tuple[int, int], style: Style, count: int, room: int, same: bool
) -> list[int]:
    least, most = bounds
    most = max(least, min(most, style.size))
    fair = max(least, min(most, room // max(1, count)))
    if style.inner_length == "least":
        return [least] * count
    if style.inner_length == "longest" and count and (not same or most * count <= 4 * room):
        return [most] + [most if same else fair] * (count - 1)
    if style.inner_length in ("most", "longest"):
        return [fair] * count
    lengths = range(
        least, (min(fair, least + SHORT) if style.inner_length == "short" else fair) + 1
    )
    return [rng.choice(lengths)] * count if same else rng.choices(lengths, k=count)


def _capacity(declared: ValueType, limits: Constraints) -> int | None:
    """How many items there can be, where they must differ and that is easy to say."""
    if limits.edges:
        return most_edges(limits.edges)
    if declared.kind == "str":
        letters = len(alphabet_of(limits))
        return letters if limits.distinct or not letters else None
    inner = limits.keys if declared.kind == "dict" else limits.items
    part = declared.key_type if declared.kind == "dict" else declared.parts[0]
    if limits.permutation and inner and inner.max is not None:
        return int(inner.max) - limits.first_of_permutation + 1
    if not (must_differ(declared, limits) and inner) or part.optional:
        return None
    if inner.one_of is not None:
        return len(set(inner.one_of))
    if part.kind == "int" and None not in (inner.min, inner.max):
        low, high = int_range(inner)
        return max(0, high - low + 1)
    return None


def is_picked(limits: Constraints) -> bool:
    """Whether a value must be, or must not be, one of some others."""
    return limits.one_of is not None or bool(limits.item_of or limits.differs_from)


def must_differ(declared: ValueType, limits: Constraints) -> bool:
    return limits.distinct or limits.search_tree or declared.kind in ("set", "dict")


def _longest_row(declared: ValueType, limits: Constraints) -> int:
    """The most that one item can hold."""
    rows = [1]
    for at, part in enumerate(declared.parts):
        inner = limits.of_part(at)
        length = (inner.max_length or DEFAULT_INNER_LENGTH) if part.kind in SIZED else 1
        rows.append(length * _longest_row(part, inner))
    return max(rows)
