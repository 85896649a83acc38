"""What a search from both ends can answer if it changes sides after each state, not each ring.

Many faults make a route one step too long. A sign tells this one from the rest by replaying it.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from reference.search import Neighbours, State, distances


class Habits(NamedTuple):
    starts_at_the_goal: bool
    takes_the_shorter_queue: bool
    looks_when_queueing: bool


EVERY_HABIT = [Habits(*choices) for choices in product((False, True), repeat=3)]


def possible_lengths(
    start: State, goal: State, neighbours: Neighbours[State], habits: Habits
) -> Iterator[int]:
    """The steps that it may count, over every order within each ring. For small graphs."""
    ends = (start, goal)
    depths = [distances([end], neighbours) for end in ends]
    nothing: frozenset[State] = frozenset()
    # Whose turn it is, and what each side has expanded.
    waiting = [(int(habits.starts_at_the_goal), (nothing, nothing))]
    tried = set(waiting)
    while waiting:
        side, expanded = waiting.pop()
        found = [
            {end}.union(*map(neighbours, done)) for end, done in zip(ends, expanded, strict=True)
        ]
        queues = [each - done for each, done in zip(found, expanded, strict=True)]
        if not all(queues):
            continue
        if habits.takes_the_shorter_queue:
            side = min(side, 1 - side, key=lambda each: len(queues[each]))
        mine, theirs = depths[side], depths[1 - side]
        ring = min(mine[state] for state in queues[side])
        for state in (each for each in queues[side] if mine[each] == ring):
            looked_at = neighbours(state) if habits.looks_when_queueing else [state]
            if met := found[1 - side].intersection(looked_at):
                yield from (ring + habits.looks_when_queueing + theirs[each] for each in met)
                continue
            grown = expanded[side] | {state}
            after = (expanded[0], grown) if side else (grown, expanded[1])
            # Where the queues are equally long, either side may go next.
            for turn in (1 - side, side)[: 1 + habits.takes_the_shorter_queue]:
                if (turn, after) not in tried:
                    tried.add((turn, after))
                    waiting.append((turn, after))
