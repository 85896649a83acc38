format: 1
id: unique-paths
number: 62
title: Unique Paths
difficulty: medium
topics: [dynamic programming, combinatorics]
statement: |
  A grid has `m` rows and `n` columns. A path starts in the top left cell and ends in the bottom
  right cell. Each of its steps goes one cell down or one cell to the right.

  Return the number of different paths.
signature:
  function: unique_paths
  method: uniquePaths
  returns: int
  parameters:
    - {name: m, type: int, constraints: {min: 1, max: 100}}
    - {name: n, type: int, constraints: {min: 1, max: 100}}
rules:
  answer_fits: The answer is at most 2,000,000,000.
prepare: narrow_the_grid
limits: {cpu_seconds: 0.5}
examples:
  - args: {m: 2, n: 4}
    expected: 4
    note: There is one step down, and it can be taken in any of the four columns.
  - {args: {m: 5, n: 4}, expected: 35}
  - {args: {m: 1, n: 1}, expected: 1, note: The one path has no steps.}
derive: true
groups:
  - {name: large, generator: most_paths}
growth: {generator: square_grid, unit: rows, smallest: 2, largest: 16}
mistakes:
  - id: off-by-one
    message: Your answer is for a larger grid. A path through `m` rows takes `m - 1` steps down.
    edit: range(m - 1) => range(m)
    variants:
      - {base: accepted/chooses_steps.py, edit: "m + n - 2, m - 1 => m + n, m"}
  - id: starts-from-zero
    message: Your answer is always 0. Check how many paths reach the cell where you start.
    edit: "[1] * n => [0] * n"
  - id: counts-steps
    message: You give the length of a path. The answer is how many paths there are.
    edit: paths[-1] => m + n - 2
    variants:
      - edit: paths[-1] => m + n - 1
  - id: recomputes-subproblems
    message: Your work explodes as the grid grows, as when you count from the same cell many times.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(4, inf)
hints:
  - From which cells can a path take its last step?
  - The paths to a cell are the paths to the cell above it and the paths to the cell on its left.
  - >-
    Each cell of the top row has one path. Work down the grid, filling each row from left to right.
    You need to keep only one row.
lesson:
  idea: >-
    A path enters a cell from above or from the left, and never both. So the count of a cell is the
    sum of two counts that are already known, if the grid is filled in reading order.
  time: O(mn), for m rows and n columns.
  space: O(n), for one row.
  pitfalls:
    - Plain recursion follows every path, and there may be two thousand million.
    - A grid of one cell has one path, not none.
  interview: >-
    The last step comes from above or from the left, so I add those two counts. Each row needs only
    the row before, so I update a single row in place. There is also a closed form: of the
    m + n - 2 steps, choose the m - 1 that go down.
  follow_ups: [longest-common-subsequence, distinct-subsequences]
