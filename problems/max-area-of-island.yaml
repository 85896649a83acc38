format: 1
id: max-area-of-island
number: 695
title: Max Area of Island
difficulty: medium
topics: [grids, depth-first search, connected components]
statement: |
  In the map `grid`, a 1 is land and a 0 is water. Land cells that share a side belong to the same
  island. Touching at a corner does not join them, and the map does not wrap round.

  Return how many cells the largest island has, or 0 if there is no land. You may change `grid`.
signature:
  function: max_area_of_island
  method: maxAreaOfIsland
  returns: int
  parameters:
    - name: grid
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 50
        same_length: true
        items: {min_length: 1, max_length: 50, items: {min: 0, max: 1}}
limits: {cpu_seconds: 1}
examples:
  - args: {grid: [[1, 1, 0, 0, 1], [1, 0, 1, 0, 1], [0, 0, 1, 1, 1]]}
    expected: 6
    note: The island on the right has 6 cells. The 3 at the top left touch it only at corners.
  - {args: {grid: [[0, 0], [0, 0]]}, expected: 0}
derive: true
groups:
  - name: edges
    cases:
      - {name: land at opposite sides, args: {grid: [[1, 0, 1], [0, 0, 0], [1, 0, 1]]}}
      - {name: a ring, args: {grid: [[0, 1, 1, 1], [1, 1, 0, 1], [0, 1, 1, 1]]}}
  - {name: large, generator: ragged_and_winding}
mistakes:
  - id: joins-diagonals
    message: You join land cells that touch only at a corner.
    edit: |
      - (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
      + [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]
  - id: adds-islands-together
    message: You return the area of all the land. Check that your count restarts for each island.
    edit: max(largest, area) => largest + area
  - id: wraps-round-the-edge
    message: Your search leaves by one side and returns by the other. An index of -1 does that.
    base: accepted/recursive.py
    edit: 0 <= r < rows and 0 <= c < columns => -rows <= r < rows and -columns <= c < columns
  - id: forgets-the-empty-input
    message: Your solution fails on a map that has no land.
    base: accepted/recursive.py
    edit: for c in range(columns) => for c in range(columns) if grid[r][c]
hints:
  - Standing on one land cell, how would you find all the rest of its island?
  - A flood fill meets each cell of an island once, so it can count them as it goes.
  - >-
    From each land cell that is not yet marked, spread to the four sides, marking and counting the
    land that you reach. Keep the largest count.
lesson:
  idea: >-
    An island is a connected component. A flood fill that marks each cell as it finds it counts the
    component exactly, and no later fill enters it again.
  time: O(m × n), for m rows and n columns.
  space: O(m × n), for the unvisited land and the stack.
  pitfalls:
    - Mark a cell when you add it to the stack, or two neighbours may both add it.
    - Python reads an index of -1 as the far side, so test the lower bounds too.
    - A map with no land has the answer 0, and `max` of nothing is an error.
  interview: >-
    I flood-fill from each unvisited land cell, count the cells of that fill, and keep the maximum.
    Every cell is visited once, so it is linear in the grid. I use an explicit stack, since one
    winding island can be deeper than Python's usual recursion limit.
  follow_ups: [surrounded-regions, pacific-atlantic-water-flow]
