"""The frames of a search: one for each of the first ticks, and then one for each ring or few."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from typing import Any

from judge.player.names import Names
from judge.player.visit import Look, Visit

DETAILED_TICKS = 300
MAX_RING_FRAMES = 200
MAX_LOOKS = 24


@dataclass(frozen=True)
class Frame:
    # "start", "flood" (a new one begins), "take" (one state), "rings" (many) or "end".
    kind: str
    tick: int
    # Rings are counted over the whole search, and `priority` is what their states share.
    ring: int
    priority: float
    closes_ring: bool
    flood: int
    current: Visit | None
    looks: list[Look]
    queue: list[tuple[Visit, float]]
    newest: list[Visit]
    seen: int
    taken: int


class Timeline:
    def __init__(self) -> None:
        self._detailed: list[Frame] = []
        self._rings: list[Frame] = []
        self._rings_per_frame = 1
        self._rings_offered = 0
        self.frames: list[Frame] = []
        self._ticks: list[int] = []

    def wants(self, tick: int, closes_ring: bool) -> bool:
        """To be asked once a tick."""
        if tick <= DETAILED_TICKS:
            return True
        self._rings_offered += closes_ring
        return closes_ring and self._rings_offered % self._rings_per_frame == 0

    def add(self, frame: Frame) -> None:
        (self._detailed if frame.tick <= DETAILED_TICKS else self._rings).append(frame)
        if len(self._rings) == MAX_RING_FRAMES:
            del self._rings[::2]
            self._rings_per_frame *= 2

    def finish(self, end: Frame) -> None:
        self.frames = [*self._detailed, *self._rings, end]
        self._ticks = [frame.tick for frame in self.frames]

    def frame_at(self, tick: int | None) -> int:
        """The first frame that shows a tick. What never happened is one past the last frame."""
        return len(self._ticks) if tick is None else bisect_left(self._ticks, tick)

    def as_data(self, names: Names) -> list[dict[str, Any]]:
        return [_frame_data(frame, names) for frame in self.frames]


def _frame_data(frame: Frame, names: Names) -> dict[str, Any]:
    # The page lists the seen set from these labels.
    for visit in frame.newest:
        names.id_of(visit.state)
    looks = sorted(frame.looks, key=lambda look: look.outcome == "seen")[:MAX_LOOKS]
    return {
        "kind": frame.kind,
        "ring": frame.ring,
        "priority": frame.priority,
        "closes": frame.closes_ring,
        "flood": frame.flood,
        "side": frame.current.side if frame.current else 0,
        "current": names.id_of(frame.current.state) if frame.current else None,
        "looks": [[names.id_of(look.state), look.outcome] for look in looks],
        "outcomes": Counter(look.outcome for look in frame.looks),
        "queue": [[names.id_of(visit.state), key, visit.side] for visit, key in frame.queue],
        "seen": frame.seen,
        "taken": frame.taken,
    }
