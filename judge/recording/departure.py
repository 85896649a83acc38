"""Finds the first step at which a run departs from that of the repaired code."""

from collections.abc import Iterator, Mapping

from msgspec import UNSET

from judge.recording.comparison import Pair, first_difference
from judge.recording.records import Atom, Compound, Departure, Object, Path, Run, Step, Value
from judge.recording.state import State

MAX_QUOTED_OBJECTS = 40
# In the place of a function's name.
GLOBALS = ""


def find_departure(own: Run, repaired: Run, lines: Mapping[int, int]) -> Departure | None:
    """A line that only one of them has is no departure, until it has an effect."""
    mine, theirs = State(), State()
    shared_names, kept = _names_in(own) & _names_in(repaired), set(lines.values())
    others = iter(repaired.steps)
    is_in_step = True
    for at, step in enumerate(own.steps):
        mine.apply(step)
        if step.event == "line" and step.line not in kept:
            is_in_step = False
            continue
        for other in others:
            theirs.apply(other)
            if other.event != "line" or other.line in lines:
                break
            is_in_step = False
        else:
            is_over = repaired.ending == "finished"
            return Departure(at, "flow", repaired_event="end") if is_over else None
        line = lines.get(other.line, 0)
        is_same_call = step.depth == other.depth and _function(mine) == _function(theirs)
        # While each step changes the same things in both, the states need no comparing.
        is_in_step = is_in_step and _changes(step) == _changes(other)
        is_calling = (step.event == "call") != (other.event == "call")
        is_compared = is_same_call and not is_in_step and not is_calling
        if is_compared and (found := _in_state(at, step, other, mine, theirs, shared_names)):
            return found
        # A function may end on a line that the other does not have, and give the same result.
        is_same_line = step.line == line or step.event in ("return", "yield", "end")
        if not (is_same_call and step.event == other.event and is_same_line):
            return Departure(at, "flow", repaired_event=other.event, repaired_line=line)
    return None


def _in_state(
    at: int, step: Step, other: Step, mine: State, theirs: State, names: set[tuple[str, str]]
) -> Departure | None:
    pairs: list[Pair] = []
    for (function, own), (_, repaired) in zip(_scopes(mine), _scopes(theirs), strict=True):
        for name in own | repaired:
            path: Path = (("name", name),)
            if name in own and name in repaired:
                pairs.append((path, own[name], repaired[name]))
            elif (function, name) in names and name in own:
                return Departure(at, "missing", path, own=own[name])
            elif (function, name) in names:
                quoted = _objects_behind(repaired[name], theirs)
                return Departure(at, "unset", path, (), None, repaired[name], quoted)
    if step.value is not UNSET and other.value is not UNSET:
        pairs.append(((), step.value, other.value))
    if found := first_difference(mine, theirs, pairs):
        quoted = _objects_behind(found.other, theirs)
        kind = found.kind if found.path else "result"
        return Departure(at, kind, found.path, found.earlier, found.own, found.other, quoted)
    if mine.printed != theirs.printed:
        return Departure(at, "output", own=step.printed, repaired=other.printed)
    return None


def _scopes(state: State) -> Iterator[tuple[str, dict[str, Value]]]:
    yield from ((frame.function, frame.variables) for frame in reversed(state.stack))
    yield GLOBALS, state.globals


def _function(state: State) -> str:
    return state.stack[-1].function


def _changes(step: Step) -> tuple[object, ...]:
    variables = {at: frame.variables for at, frame in step.frames.items()}
    return variables, step.globals, step.objects, step.value, step.printed


def _names_in(run: Run) -> set[tuple[str, str]]:
    frames = (frame for step in run.steps for frame in step.frames.values())
    local = {(frame.function, name) for frame in frames for name in frame.variables}
    return local | {(GLOBALS, name) for step in run.steps for name in step.globals or ()}


def _objects_behind(value: Value, state: State) -> dict[int, Object]:
    found: dict[int, Object] = {}
    waiting: list[object] = [value]
    for each in waiting:
        if isinstance(each, Compound) and each.parts:
            waiting += each.parts
        elif (
            isinstance(each, Atom) and each.ref not in found and (reached := state.object_of(each))
        ):
            found[each.ref] = reached
            if len(found) == MAX_QUOTED_OBJECTS:
                break
            waiting += reached.keys + reached.items
    return found
