"""Runs cases under watch, and tells of each whether it ended, or where it goes round."""

import binascii
import itertools
import math
import os
import random
import sys
from collections import deque
from collections.abc import Iterator
from types import FrameType
from typing import Any, NamedTuple

from judge.calling.convention import Convention
from judge.sandbox.inside import protocol
from judge.sandbox.inside.analysis.state import SCALARS, SIZED, State, has_grown, outline, state_of
from judge.sandbox.inside.analysis.watched_code import WATCHER, LoopSite, Watching
from judge.sandbox.inside.child import Child
from judge.sandbox.inside.compiler import compile_to_reply

# States are kept at this turn or depth, then at its doubles, and compared for a while after each.
FIRST_KEPT, MOST_COMPARED = 4, 256
STEPS_PER_INPUT_BYTE = 20
# Recursion is stopped far sooner than a loop, since each level may hold a copy of a list.
STEPS_PER_LEVEL = 40
LONGEST_COMPARED_VALUE = 64
LEAST_TRACED_STEPS, MOST_TRACED_STEPS = 200, 2000
NUMBERS = frozenset((int, float))
ACCUMULATORS = frozenset((int, float, str, list, set, deque))


def perform(
    child: Child,
    compile_job: tuple[Any, ...],
    call_job: tuple[Any, ...],
    steps: int,
    until_one_goes_on: bool,
) -> None:
    watching, job = Watching(), protocol.CallJob(*call_job)
    compiled = compile_to_reply(protocol.CompileJob(*compile_job), child.rules, watching.visit)
    if watching.reads_the_clock or "code" not in compiled:
        return
    is_program = Convention(*job.convention).kind == "program"

    def watchers() -> Iterator[Watcher]:
        for case in job.cases:
            # Until a program has had time to read its input, equal lines look like no progress.
            first_kept = FIRST_KEPT + 2 * len(case) * is_program
            watcher = Watcher(watching.loops, steps + STEPS_PER_INPUT_BYTE * len(case), first_kept)
            child.define(WATCHER, watcher)
            yield watcher

    coming = watchers()
    current = next(coming)

    def tell(_: bytes) -> None:
        nonlocal current
        sys.settrace(None)
        child.tell(finding := current.finding())
        if finding["kind"] and until_one_goes_on:
            os._exit(protocol.FINISHED_STATUS)
        current = next(coming, current)

    child.call_each(job._replace(code=binascii.a2b_base64(str(compiled["code"]))), tell)


class Stopped(BaseException):
    """Not an Exception, so that ordinary error handling lets it through."""


class Kept(NamedTuple):
    """A state, and the turn or depth at which it was met."""

    at: int
    step: int
    code: object
    outline: State
    state: State | None


class Watcher:
    """For one case. `watched_code` calls it. A step is a turn of a loop, or a call."""

    def __init__(self, sites: list[LoopSite], most_steps: int, first_kept: int) -> None:
        self.steps, self.first_kept = 0, first_kept
        self._sites, self._most_steps = sites, most_steps
        self._next_look = most_steps // 2
        self._depth, self._depth_to_keep, self._most_depth = 0, first_kept, first_kept
        self._most_depth += most_steps // STEPS_PER_LEVEL
        self._kept: Kept | None = None
        # Looking at states may cost about as much as the run itself.
        self._values_left = 10 * most_steps
        self._operand: Any = None
        # For each comparison, how near it has come to changing. Then the same at half time.
        self._nearest: dict[int, float] = {}
        self._compared: set[tuple[int, int]] = set()
        self._at_half_time: tuple[dict[int, float], object] | None = None
        self._kind: str | None = None
        self._is_decided = self._repeats = self._grows = False
        self._lines: dict[int, str] = {}

    def finding(self) -> dict[str, object]:
        return {
            "steps": self.steps,
            "kind": self._kind,
            "repeats": self._repeats,
            "grows": self._grows,
            "lines": sorted((line, name[:200]) for line, name in self._lines.items()),
        }

    def step(self) -> bool:
        self.steps += 1
        if self.steps >= self._next_look:
            self._look()
        return True

    def loop(self, site: int) -> "Loop":
        return Loop(self, self._sites[site])

    def call(self) -> None:
        self._depth = depth = self._depth + 1
        self.step()
        if depth < self.first_kept or self._is_decided:
            return
        frame, kept = sys._getframe(1), self._kept
        if depth == self._depth_to_keep or (not kept and 2 * depth == self._depth_to_keep):
            self._kept, self._depth_to_keep = self.keep(frame, depth), 2 * depth
        elif kept and depth - kept.at <= MOST_COMPARED and self.is_back_at(kept, frame):
            self.decide("recursion", self.steps - kept.step)
        if depth >= self._most_depth // (1 if self._at_half_time else 2) and not self._is_decided:
            self._look()

    def leave(self) -> None:
        if self._kept and self._kept.at == self._depth:
            self._kept = None
        self._depth -= 1

    def left(self, value: Any) -> Any:
        self._operand = value
        return value

    def right(self, site: int, value: Any) -> Any:
        other, self._operand = self._operand, value
        if type(value) in NUMBERS and type(other) in NUMBERS:
            try:
                self._note(site, abs(value - other))
            except OverflowError:
                return value
        elif _is_small_and_flat(other):
            # Text and lists have no distance, but any value that is new may be the one sought.
            self._compared.add((site, hash(tuple(other))))
            self._note(0, -len(self._compared))
        return value

    def tested(self, site: int, value: Any) -> Any:
        kind = type(value)
        if kind in NUMBERS:
            self._note(site, abs(value))
        elif kind in SIZED or kind is str:
            self._note(site, len(value))
        return value

    def searched(self, site: int, value: Any) -> Any:
        """A search that still finds new states may yet run out of them."""
        if type(value) in SIZED or isinstance(value, dict):
            self._note(site, -len(value))
        return value

    def keep(self, frame: FrameType, count: int, left_out: frozenset[str] = frozenset()) -> Kept:
        names = _names(frame, left_out)
        return Kept(count, self.steps, frame.f_code, outline(names), self._state(names, frame))

    def is_back_at(
        self, kept: Kept, frame: FrameType, left_out: frozenset[str] = frozenset()
    ) -> bool:
        if not kept.state or kept.code is not frame.f_code or self._is_decided:
            return False
        names = _names(frame, left_out)
        return outline(names) == kept.outline and self._state(names, frame) == kept.state

    def decide(self, kind: str | None, period: int = 0) -> None:
        """It then runs on for a little, to show which lines repeat."""
        self._is_decided, self._kind, self._repeats = True, kind, bool(period)
        traced = min(max(period, LEAST_TRACED_STEPS), MOST_TRACED_STEPS)
        self._next_look = self.steps + traced * bool(kind)
        if kind:
            sys.settrace(self._trace)
        if kind == "loop":
            for frame in _own_frames():
                frame.f_trace = self._trace

    def _note(self, site: int, distance: float) -> None:
        if distance < self._nearest.get(site, math.inf):
            self._nearest[site] = distance

    def _state(self, names: dict[str, Any], frame: FrameType) -> State | None:
        if self._values_left <= 0 or self._is_decided:
            return None
        state = state_of(names, frame.f_globals, self._most_steps)
        self._values_left -= len(state) + 200 if state else self._most_steps // 10
        return state

    def _look(self) -> None:
        if self._is_decided:
            sys.settrace(None)
            raise Stopped
        if not self._at_half_time:
            self._at_half_time = dict(self._nearest), random.getstate()
            self._next_look = self._most_steps
        elif self._at_half_time != (self._nearest, random.getstate()):
            # It is nearing a bound, or chance may end it.
            self.decide(None)
        elif self._depth > self._most_depth // 4:
            self._grows = True
            self.decide("recursion")
        else:
            self.decide(self._stuck_loop())

    def _stuck_loop(self) -> str | None:
        """If the innermost loop that has run nearly all the time has no end of its own."""
        for frame in _own_frames():
            lasting = [
                each
                for each in frame.f_locals.values()
                if type(each) is Loop
                and each.site.first_line <= frame.f_lineno <= each.site.last_line
                and each.first_step < self.steps // 10
            ]
            if lasting:
                loop = max(lasting, key=lambda each: each.first_step)
                if loop.turns < self.first_kept or not loop.is_open_ended():
                    return None
                names = _names(frame, loop.site.accumulators)
                now = state_of(names, frame.f_globals, self._most_steps // 10)
                self._grows = not loop.site.is_while or has_grown(loop.first_state, now)
                return "loop"
        return None

    def _trace(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename != protocol.SOLUTION_FILE:
            return None
        if event == "line":
            self._lines.setdefault(frame.f_lineno, frame.f_code.co_name)
        return self._trace


class Loop:
    """One run of a loop, from when it is entered."""

    def __init__(self, watcher: Watcher, site: LoopSite) -> None:
        self._watcher, self.site, self.first_step, self.turns = watcher, site, watcher.steps, 0
        self._kept: Kept | None = None
        self.first_state: State | None = None
        self._items: Any = None
        self._length = 0

    def over(self, items: Any) -> Any:
        self._items, self._length = items, len(items) if type(items) is list else 0
        return items

    def is_open_ended(self) -> bool:
        if type(self._items) is list:
            return self.turns > self._length
        return self.site.is_while or type(self._items) in (itertools.count, itertools.cycle)

    def turn(self) -> None:
        self.turns = turns = self.turns + 1
        watcher, kept = self._watcher, self._kept
        watcher.step()
        # A `for` loop never repeats a state, since its place among the items is part of it.
        if turns < watcher.first_kept or not self.site.is_while:
            return
        frame, left_out = sys._getframe(1), self.site.accumulators
        is_recent = kept and turns - kept.at <= MOST_COMPARED
        if kept and is_recent and watcher.is_back_at(kept, frame, left_out):
            watcher.decide("loop", watcher.steps - kept.step)
        if not kept or turns == 2 * kept.at:
            self._kept = watcher.keep(frame, turns, left_out)
            self.first_state = self.first_state or self._kept.state


def _is_small_and_flat(value: Any) -> bool:
    is_small = type(value) in (str, list, tuple) and len(value) <= LONGEST_COMPARED_VALUE
    return is_small and SCALARS.issuperset(map(type, value))


def _names(frame: FrameType, accumulators: frozenset[str]) -> dict[str, Any]:
    return {
        name: value
        for name, value in frame.f_locals.items()
        if not name.startswith(("<", "__builtins__"))
        and not (name in accumulators and type(value) in ACCUMULATORS)
    }


def _own_frames() -> Iterator[FrameType]:
    """The innermost first."""
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_code.co_filename == protocol.SOLUTION_FILE:
            yield frame
        frame = frame.f_back
