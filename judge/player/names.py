"""Ids and labels for the few states that a page mentions."""

from collections.abc import Callable, Hashable

from judge.player.visit import Visit

MAX_LINES = 6


class Names:
    """A seen state's id is its place in the order of discovery. Other states get negative ids."""

    def __init__(self, label: Callable[[Hashable], object], visits: dict[Hashable, Visit]) -> None:
        self._label, self._visits = label, visits
        self._unseen: dict[Hashable, int] = {}
        self.labels: dict[int, str] = {}

    def id_of(self, state: Hashable) -> int:
        visit = self._visits.get(state)
        number = visit.number if visit else self._unseen.setdefault(state, -1 - len(self._unseen))
        if number not in self.labels:
            self.labels[number] = legible(self._label(state))
        return number


def legible(value: object, width: int = 28) -> str:
    """Cut to size, with control and direction-changing characters spelt out."""
    lines = []
    for line in str(value).split("\n")[:MAX_LINES]:
        text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line[: width + 1])
        lines.append(text if len(text) <= width else text[: width - 1] + "…")
    return "\n".join(lines)
