format: 1
id: fewest-walls
number: 2290
title: Fewest Walls
aliases: [minimum-obstacles]
difficulty: hard
topics: [0-1 breadth-first search, shortest paths, grids]
order: 13
statement: |
  `grid` is the plan of a cellar, as a list of rows. A `0` is an open cell and a `1` is a wall.

  You start in the top left cell and must get to the bottom right one. A step takes you up, down,
  left or right by one cell, and never off the grid. To step onto a wall you must first break it.
  Steps are free: a route may be as long as you like.

  Return the fewest walls that you must break.
signature:
  function: fewest_walls
  method: minimumObstacles
  returns: int
  parameters:
    - name: grid
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 100000
        same_length: true
        items: {min_length: 1, max_length: 100000, items: {min: 0, max: 1}}
rules:
  has_an_allowed_size: "`grid` has from 2 to 100,000 cells in all."
  corners_are_open: The top left and bottom right cells are both `0`.
limits: {cpu_seconds: 2, memory_mib: 256}
examples:
  - args: {grid: [[0, 1, 1, 1], [1, 1, 0, 0], [0, 1, 1, 0]]}
    expected: 2
    note: Break the walls in row 0 at columns 1 and 2, counting from 0. The rest of the way is open.
  - args: {grid: [[0, 0, 0], [1, 1, 0], [0, 0, 0], [0, 1, 1], [0, 0, 0]]}
    expected: 0
    note: A winding route of ten steps breaks nothing. Every route of six steps breaks a wall.
  - args: {grid: [[0, 1, 0, 1, 1, 0]]}
    expected: 3
    note: There is no way round.
groups:
  - name: edges
    weight: 1
    cases:
      - {name: two cells side by side, args: {grid: [[0, 0]]}, expected: 0}
      - {name: one cell above another, args: {grid: [[0], [0]]}, expected: 0}
      - {name: one column, args: {grid: [[0], [1], [1], [0]]}, expected: 2}
      - {name: the corners touch diagonally, args: {grid: [[0, 1], [1, 0]]}, expected: 1}
      - {name: only the way down is open, args: {grid: [[0, 1], [0, 0]]}, expected: 0}
      - {name: only the way right is open, args: {grid: [[0, 0], [1, 0]]}, expected: 0}
      - name: solid walls
        args: {grid: [[0, 1, 1], [1, 1, 1], [1, 1, 0]]}
        expected: 3
      - name: the open route climbs
        args: {grid: [[0, 1, 0, 0, 0], [0, 1, 0, 1, 0], [0, 0, 0, 1, 0]]}
        expected: 0
      - name: an early wall saves two later ones
        args: {grid: [[0, 0, 0, 0], [1, 1, 1, 1], [0, 1, 1, 1], [0, 0, 0, 0]]}
        expected: 1
      - name: the edges do not join up
        args: {grid: [[0, 1, 1, 0], [0, 1, 1, 0]]}
        expected: 2
  - {name: sweep, weight: 2, generator: sweep, sweep: {always: 300}}
  - {name: large, weight: 2, generator: large}
growth: {generator: walled_passage, unit: cells, smallest: 32, largest: 16384}
mistakes:
  - id: only-right-and-down
    message: >-
      You answer with the best route that goes only right and down. A better one may go up or left
      to get round a wall.
    edit: (row, column - 1), (row - 1, column) =>
  - id: misses-a-direction
    sign: never_steps_up_or_never_left
    message: >-
      Your routes never go up, or never go left. Check your four steps for a repeat, and your
      bounds for a gap.
    edit: (row - 1, column) =>
  - id: plain-queue
    sign: keeps_to_the_border
    message: >-
      You count the walls on a route with the fewest steps, which is not always one with the fewest
      walls. That happens when a plain queue keeps the first route to reach each cell.
    edit: appendleft => append
  - id: walls-go-first
    sign: prefers_walls
    message: >-
      You break walls where an open way lies beside them, as if you explored beyond a wall first.
      Check the order in which you take cells, such as which end of a queue each kind joins.
    edit: if grid[r][c] => if not grid[r][c]
  - id: steps-diagonally
    message: You slip between walls that touch at a corner. A step is never diagonal.
    edit: |
      - (row - 1, column)]
      + (row - 1, column), *[(row + a, column + b) for a in (-1, 1) for b in (-1, 1)]]
  - id: mixes-rows-and-columns
    sign: works_only_on_squares
    message: >-
      You are wrong only when the grid is not square. Check whether you use the number of rows for
      the number of columns, or the other way round.
    edit: len(grid[0]) => len(grid)
  - id: goes-over-the-grid-again
    verdicts: [time_limit]
    sign: growth(2)
    message: >-
      Your work grows much faster than the grid, as when a search starts afresh for each wall. A
      route can break nearly 100,000 walls, so carry on from where you stopped.
equivalent_mutants:
  - reason: All rows are equally long.
    mutants: ["rows, columns = (len(grid), len(grid[-1]))"]
  - reason: From just outside the grid, the only step is onto the top left cell, which is open.
    mutants: ["walls_to = {(-1, 0): 0}", "walls_to = {(0, -1): 0}"]
hints:
  - >-
    Breadth-first search finds the fewest steps because every step costs the same. What does a step
    cost here?
  - >-
    Cells must leave the queue in order of walls broken. A step onto an open cell adds nothing, so
    that cell is as good as the one in your hand, and should not wait behind dearer ones.
  - >-
    Use a deque, and always take from its front. Give each new neighbour your count plus its own
    value. Put it at the front if it is open, and at the back if it is a wall.
lesson:
  idea: >-
    This is a shortest path in which a step costs 0 or 1. The waiting cells then have at most two
    different counts, k and k + 1, so a deque keeps them sorted without a heap: free steps join the
    front, and paid ones the back. This is 0-1 breadth-first search.
  time: O(n), for n cells. Dijkstra's algorithm takes O(n log n), and passes too.
  space: O(n), for the counts and the deque.
  pitfalls:
    - A table filled from the top left misses every route that goes up or left.
    - A plain queue with a seen set finds the fewest steps, not the fewest walls.
    - >-
      A plain queue that takes a cell again whenever its count improves is right, but on a long
      winding grid it takes each cell many times.
    - >-
      A cell's first count is final here only because it costs the same to enter from every side.
      When the costs are on the edges, compare counts and allow an improvement.
  interview: >-
    I treat the cells as nodes, where entering a wall costs one and entering an open cell costs
    nothing. Dijkstra's algorithm would work, but with only those two costs a deque can replace the
    heap: free moves go to the front and paid moves to the back. Cells still come out cheapest first,
    and each is handled once, so the time is linear in the size of the grid.
  follow_ups: [cheapest-route, far-knight]
