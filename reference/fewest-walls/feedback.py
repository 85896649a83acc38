"""Witnesses, shrink steps, growth inputs and the signs of mistakes for Fewest Walls."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise, permutations
from random import Random

from reference.evidence import (
    LEAST_CALLS,
    Call,
    Evidence,
    every_answer,
    failed,
    is_right,
    is_too_long,
    passed,
)
from reference.grids import SIDES, Cell, Grid, beside, shape, without_a_corner
from reference.weighted import Edges, cheapest_path, least_cost

from .cases import WALL, Arguments, arguments

START = (0, 0)
UP, LEFT = (-1, 0), (0, -1)
ARROWS = {(0, 1): "→", (1, 0): "↓", LEFT: "←", UP: "↑"}
# Signs search, and witnesses spell out routes, only in grids of up to this many cells.
SEARCHED_CELLS = 100


def witness(grid: Grid[int]) -> str | None:
    if not is_small(grid):
        return None
    route = cheapest_path(START, goal_of(grid), edges_in(grid, SIDES))
    assert route
    steps = " ".join(ARROWS[r - row, c - column] for (row, column), (r, c) in pairwise(route))
    broken = ", ".join(f"grid[{r}][{c}]" for r, c in route if grid[r][c] == WALL)
    return f"the route {steps} breaks {broken or 'no wall'}"


def shrink(grid: Grid[int]) -> Iterator[Arguments]:
    """Cropping alone often leaves a wall in a corner, which the rules forbid."""
    crops = [grid[1:], grid[:-1], [row[1:] for row in grid], [row[:-1] for row in grid]]
    for cropped in [*without_a_corner(grid), *crops]:
        if cropped and cropped[0]:
            yield arguments(cropped)


def walled_passage(rng: Random, size: int) -> Arguments:
    return arguments([[WALL] * size])


def never_steps_up_or_never_left(evidence: Evidence) -> bool:
    def walls_without(missing: Cell, grid: Grid[int]) -> int | None:
        steps = [step for step in SIDES if step != missing]
        return least_cost(START, goal_of(grid), edges_in(grid, steps))

    return any(answers_as(evidence, partial(walls_without, step)) for step in (UP, LEFT))


def keeps_to_the_border(evidence: Evidence) -> bool:
    """In a plain queue, the first route to arrive makes all its steps in one direction first."""

    def right_then_down(grid: Grid[int]) -> int:
        return sum(grid[0]) + sum(row[-1] for row in grid[1:])

    def down_then_right(grid: Grid[int]) -> int:
        return sum(row[0] for row in grid[:-1]) + sum(grid[-1])

    return answers_as(evidence, right_then_down) or answers_as(evidence, down_then_right)


def prefers_walls(evidence: Evidence) -> bool:
    def with_the_ends_swapped(steps: Sequence[Cell], grid: Grid[int]) -> int:
        walls_to, queue = {START: 0}, deque([START])
        while queue:
            cell = queue.popleft()
            for near, wall in edges_in(grid, steps)(cell):
                if near not in walls_to:
                    walls_to[near] = walls_to[cell] + wall
                    (queue.appendleft if wall else queue.append)(near)
        return walls_to[goal_of(grid)]

    return any(
        answers_as(evidence, partial(with_the_ends_swapped, steps)) for steps in permutations(SIDES)
    )


def works_only_on_squares(evidence: Evidence) -> bool:
    def is_square(call: Call) -> bool:
        rows, columns = shape(call["args"]["grid"])
        return rows == columns

    squares = sum(map(is_square, passed(evidence)))
    failures = failed(evidence)
    return (
        squares >= LEAST_CALLS // 2
        and not any(map(is_square, failures))
        # A fault that needs a single row or a single column is another one.
        and any(min(shape(call["args"]["grid"])) > 2 for call in failures)
        and 2 * len(failures) > len(passed(evidence)) - squares
    )


def is_small(grid: Grid[int]) -> bool:
    return len(grid) * len(grid[0]) <= SEARCHED_CELLS


def goal_of(grid: Grid[int]) -> Cell:
    return len(grid) - 1, len(grid[0]) - 1


def edges_in(grid: Grid[int], steps: Sequence[Cell]) -> Edges[Cell]:
    return lambda cell: [((r, c), grid[r][c]) for r, c in beside(grid, cell, steps)]


def answers_as(evidence: Evidence, solve: Callable[[Grid[int]], int | None]) -> bool:
    def fits(call: Call) -> bool:
        grid = call["args"]["grid"]
        if not is_small(grid):
            return is_right(call) or is_too_long(call)
        return bool(call["got"] == solve(grid))

    return every_answer(evidence, fits) and any(
        is_small(call["args"]["grid"]) for call in failed(evidence)
    )
