format: 1
id: spreading-rot
number: 994
title: Spreading Rot
aliases: [rotting-oranges]
difficulty: medium
topics: [breadth-first search, grids, many sources]
order: 9
statement: |
  `grid` is a crate of oranges, given as a list of rows. A cell holds `0` if it is empty, `1` for a
  fresh orange, or `2` for a rotten one.

  In each minute, every orange that was rotten when the minute began spoils the fresh oranges
  directly above, below, left and right of it. Rot does not pass diagonally, through an empty cell
  or round the edge of the crate.

  Return how many minutes pass before no fresh orange is left. That is `0` if none is fresh to begin
  with. If some orange stays fresh for ever, return `-1`. You may change `grid`.
signature:
  function: spreading_rot
  method: orangesRotting
  returns: int
  parameters:
    - name: grid
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 10
        same_length: true
        items: {min_length: 1, max_length: 10, items: {min: 0, max: 2}}
limits: {cpu_seconds: 1, memory_mib: 256}
examples:
  - args: {grid: [[2, 1, 1, 0], [0, 0, 1, 1], [1, 1, 1, 0], [0, 1, 0, 2]]}
    expected: 6
    note: >-
      The rot from the top left goes along, down and back. The rotten orange at the bottom right has
      only empty cells beside it.
  - args: {grid: [[2, 1, 1, 1, 1, 2]]}
    expected: 2
    note: The rot spreads from both ends at once.
  - args: {grid: [[1, 2, 0], [0, 0, 1]]}
    expected: -1
    note: The orange in the second row touches rot only at a corner.
  - args: {grid: [[2], [0], [2]]}
    expected: 0
groups:
  - name: edges
    weight: 1
    cases:
      - {name: a column is out of reach, args: {grid: [[2, 0, 1], [1, 0, 1]]}, expected: -1}
      - {name: no oranges, args: {grid: [[0]]}, expected: 0}
      - {name: one fresh orange, args: {grid: [[1]]}, expected: -1}
      - {name: one rotten orange, args: {grid: [[2]]}, expected: 0}
      - {name: one minute, args: {grid: [[1, 2]]}, expected: 1}
      - {name: rot moves one cell a minute, args: {grid: [[2], [1], [1], [1]]}, expected: 3}
      - {name: two fronts reach the same orange, args: {grid: [[2, 1, 2]]}, expected: 1}
      - {name: two fronts meet between oranges, args: {grid: [[2, 1, 1, 2]]}, expected: 1}
      - name: separate groups rot at the same time
        args: {grid: [[2, 1, 1], [0, 0, 0], [1, 1, 2]]}
        expected: 2
      - name: rot goes both ways round a gap
        args: {grid: [[2, 1, 1], [1, 0, 1], [1, 1, 1]]}
        expected: 4
  - {name: sweep, weight: 2, generator: sweep, sweep: {always: 320}}
  - {name: large, weight: 2, generator: large}
mistakes:
  - id: forgets-the-unreachable
    message: >-
      You report when the rot stops spreading, even if a fresh orange is left. Rot may never reach
      some of them.
    edit: return -1 => return minutes
  - id: counts-an-idle-minute
    sign: off_by(1)
    message: >-
      You count one minute too many. The last oranges to rot have nothing left to spoil, and the
      first were rotten at minute 0.
    edit: minutes = 0 => minutes = 1 if ring else 0
  - id: never-when-nothing-is-fresh
    sign: answers(-1, instead_of=0)
    message: >-
      You answer -1 for a crate that has no fresh orange to begin with. There is nothing to wait
      for then, even if no orange is rotten.
    edit: minutes = 0 => minutes = 0 if ring else -1
  - id: one-source-at-a-time
    sign: spreads_from_each_source_in_turn
    message: >-
      You answer as if the rot from one orange ran its whole course while the other rotten oranges
      waited. They all spread at the same time.
  - id: spreads-within-the-minute
    sign: lets_rot_run_ahead_of_the_scan
    message: >-
      Your rot can move several cells in one minute. That happens when the grid is changed while it
      is scanned, so that an orange that has just rotted spoils another at once.
  - id: spreads-diagonally
    message: >-
      You let rot pass between oranges that touch only at a corner. A cell has four neighbours
      here, not eight.
    edit: |
      - (row, column + 1)]
      + (row, column + 1), *[(row + a, column + b) for a in (-1, 1) for b in (-1, 1)]]
hints:
  - Suppose that only one orange is rotten. Which oranges rot in the first minute, and in the second?
  - >-
    Each minute is one ring of a breadth-first search. Ring 0 need not be a single cell: it can hold
    every orange that starts out rotten.
  - >-
    Collect the rotten oranges, and keep track of the fresh ones. While any is fresh, replace the
    ring with the fresh oranges beside it and count a minute. If a ring comes out empty first, the
    rest can never rot.
lesson:
  idea: >-
    An orange rots at its distance from the nearest rotten one, walking over oranges. Starting one
    search from all the rotten oranges gives all those distances at once, as if a single source lay
    one step behind them. The answer is the number of rings after the first.
  time: O(rows × columns), since each orange is in at most one ring.
  space: O(rows × columns), for the fresh oranges and the ring.
  pitfalls:
    - Put every rotten orange in the first ring, instead of searching from each in turn.
    - Counting rings until the queue is empty counts one in which nothing rots.
    - Subtracting one to make up for that gives -1 for a crate with no oranges, whose answer is 0.
    - The search ends when it is stuck, so check whether a fresh orange is left.
    - Keep the oranges that rot in this minute apart from those that spread rot in it.
  interview: >-
    Rot spreads one step a minute from many places, so this is a breadth-first search with many
    sources. I start with all the rotten oranges and take one whole level a minute, keeping track of
    the fresh ones. I stop when none is fresh, or return -1 if a level is empty before that. Each
    cell is handled once, so time and space are linear in the size of the grid.
  follow_ups: [nearest-zero, crawl-depth]
