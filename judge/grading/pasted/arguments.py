"""From the values that were written, by position or by name, to a case's arguments."""

from typing import Any, NamedTuple

from judge.errors import did_you_mean
from judge.grading.pasted.literals import MAX_QUOTED, Unreadable
from judge.grading.pasted.names import ArgumentNames
from judge.problem.model import Args

NO_CYCLE = -1


class Given(NamedTuple):
    name: str | None
    value: Any
    # Where it is in the text.
    at: int


def bound(given: list[Given], names: ArgumentNames, wanted: list[str], at: int) -> Args:
    """As Python binds a call. Where a cycle begins may be left out, and then there is none."""
    ours = iter(names.ours([each.name for each in given if each.name is not None]))
    takes = f"The arguments are {', '.join(wanted) or 'none'}"
    args: Args = {}
    for position, each in enumerate(given):
        if each.name is None and position >= len(wanted):
            raise Unreadable(f"there are {len(given):,} values. {takes}", each.at)
        name = wanted[position] if each.name is None else next(ours)
        if name not in wanted:
            cause = f"`{name[:MAX_QUOTED]}` is not an argument.{did_you_mean(name, wanted)} {takes}"
            raise Unreadable(cause, each.at)
        if name in args:
            raise Unreadable(f"`{name}` is given twice. {takes}", each.at)
        args[name] = each.value
    args = {each.name: NO_CYCLE for each in names.signature.parameters if each.cycle_in} | args
    if missing := [name for name in wanted if name not in args]:
        raise Unreadable(f"`{missing[0]}` has no value. {takes}", at)
    return {name: args[name] for name in names.signature.names if name in args}
