format: 1
id: nearest-zero
number: 542
title: Nearest Zero
aliases: [01-matrix]
difficulty: medium
topics: [breadth-first search, grids, many sources]
order: 10
statement: |
  `grid` is a list of rows, and each of its cells holds `0` or `1`.

  One **step** goes from a cell to the cell directly above, below, left or right of it, whatever
  that cell holds. A step cannot go diagonally, or off the edge of the grid.

  Return a grid of the same shape that gives, for each cell, the fewest steps from it to a cell that
  holds `0`. For a cell that holds `0` itself, that is 0 steps. You may change `grid` and return it.
signature:
  function: nearest_zero
  method: updateMatrix
  returns: list[list[int]]
  parameters:
    - name: grid
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 10000
        same_length: true
        items: {min_length: 1, max_length: 10000, items: {min: 0, max: 1}}
rules:
  has_few_enough_cells: "`grid` has at most 10,000 cells in all."
  has_a_zero: At least one cell holds `0`.
limits: {cpu_seconds: 1, memory_mib: 256}
growth: {generator: half_zeros, unit: cells, smallest: 64, largest: 8192}
examples:
  - args: {grid: [[0, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 0]]}
    expected: [[0, 1, 2, 2], [1, 2, 2, 1], [2, 2, 1, 0]]
    note: The top right cell is three steps from one zero, but only two from the other.
  - args: {grid: [[1, 1, 1, 0, 1]]}
    expected: [[3, 2, 1, 0, 1]]
  - args: {grid: [[1, 0], [1, 1]]}
    expected: [[1, 0], [2, 1]]
    note: The bottom left cell touches the zero only at a corner, which takes two steps.
groups:
  - name: edges
    weight: 1
    cases:
      - {name: one cell, args: {grid: [[0]]}, expected: [[0]]}
      - {name: no ones, args: {grid: [[0, 0], [0, 0]]}, expected: [[0, 0], [0, 0]]}
      - {name: a row does not wrap, args: {grid: [[1, 1, 0]]}, expected: [[2, 1, 0]]}
      - {name: a column does not wrap, args: {grid: [[0], [1], [1]]}, expected: [[0], [1], [2]]}
      - name: two fronts meet between cells
        args: {grid: [[0, 1, 1, 0]]}
        expected: [[0, 1, 1, 0]]
      - name: further than the grid is wide
        args: {grid: [[1, 1, 1], [1, 1, 1], [0, 1, 1]]}
        expected: [[2, 3, 4], [1, 2, 3], [0, 1, 2]]
      - name: the nearest zero is in another row and column
        args: {grid: [[1, 1, 1, 0], [1, 0, 1, 1]]}
        expected: [[2, 1, 1, 0], [1, 0, 1, 1]]
      - name: a tall grid whose only zeros are its last row
        args:
          grid: [
            [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1],
            [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1],
            [1, 1], [1, 1], [1, 1], [1, 1], [0, 0],
          ]
        expected: [
          [24, 24], [23, 23], [22, 22], [21, 21], [20, 20], [19, 19], [18, 18], [17, 17], [16, 16],
          [15, 15], [14, 14], [13, 13], [12, 12], [11, 11], [10, 10], [9, 9], [8, 8], [7, 7],
          [6, 6], [5, 5], [4, 4], [3, 3], [2, 2], [1, 1], [0, 0],
        ]
  - {name: sweep, weight: 2, generator: sweep, sweep: {always: 300}}
  - {name: large, weight: 2, generator: large}
mistakes:
  - id: steps-diagonally
    message: You count a diagonal move as one step. A cell has four neighbours here, not eight.
    edit: |
      - (row, column + 1)]
      + (row, column + 1), *[(row + a, column + b) for a in (-1, 1) for b in (-1, 1)]]
  - id: one-pass-only
    sign: sees_only_behind_the_scan
    message: >-
      Each cell learns only of the zeros that lie towards one corner, as after a single pass over
      the grid. The nearest zero may lie any way.
    base: accepted/two_passes.py
    edit: reversed(range(rows)) => ()
  - id: looks-only-in-straight-lines
    sign: sees_only_its_row_and_column
    message: >-
      You find a zero only in a cell's own row and column. The route to the nearest one may turn a
      corner.
  - id: depth-first
    sign: measures_along_detours
    message: >-
      Some of your distances are those of a longer route than the shortest. That happens when the
      first route to reach a cell is kept, but cells are not explored nearest first.
    edit: popleft => pop
  - id: caps-the-distance
    sign: flattens_long_distances
    message: >-
      Your distances stop growing at a ceiling, as when the number that stands for "not yet known"
      is too small. A route can cross every row and then every column.
    edit: distance[row, column] + 1 => min(distance[row, column] + 1, max(len(grid), len(grid[0])))
  - id: shares-one-row
    sign: repeats_one_row
    message: >-
      Every row of your answer is the same. Check that the rows are separate lists: `[[0] * n] * m`
      repeats one row instead of copying it.
    edit: |
      - return [[distance[r, c] for c in range(len(row))] for r, row in enumerate(grid)]
      + answer = [[0] * len(grid[0])] * len(grid)
      + for (r, c), steps in distance.items():
      +     answer[r][c] = steps
      + return answer
  - id: one-search-per-cell
    verdicts: [time_limit]
    sign: growth(1.75, 2.3)
    message: >-
      Your work grows with the square of the number of cells, as when you search afresh for each
      cell, or from each zero. Such searches cover the same ground, and can share it.
equivalent_mutants:
  - reason: A route that strays into an extra row or column outside the grid is never shorter.
    mutants:
      - "if -1 <= r < len(grid) and 0 <= c < len(grid[r]) and ((r, c) not in distance)"
      - "if 0 <= r < len(grid) and -1 <= c < len(grid[r]) and ((r, c) not in distance)"
      - "if 0 <= r < len(grid) and 0 <= c <= len(grid[r]) and ((r, c) not in distance)"
hints:
  - >-
    A search from each cell gives the right answer, but how much of its work does the search from
    the next cell repeat?
  - >-
    Turn the question round, and search from the zeros. Which cells are 1 step from some zero? Given
    those, which are 2?
  - >-
    Put all the zeros in one queue, with distance 0. Take cells from its front, give each neighbour
    that has no distance yet one more than the cell's own, and queue it.
lesson:
  idea: >-
    Distance is the same in both directions, so search from the targets instead of towards them.
    With every zero in the queue at the start, ring k holds exactly the cells whose nearest zero is k
    steps away, and one search answers for the whole grid.
  time: O(rows × columns), against the square of that for a search from each cell.
  space: O(rows × columns), for the distances and the queue.
  pitfalls:
    - Queue all the zeros before the search starts, instead of searching from each in turn.
    - If you write distances into `grid`, a 1 can mean either "not yet seen" or "one step away".
    - A stack in place of the queue reaches cells by detours.
    - A distance can be as large as rows + columns − 2, so a stand-in for "unknown" must not be less.
    - "`[[0] * columns] * rows` is one row many times over."
  interview: >-
    A search from every cell would be quadratic, so I reverse it and run one breadth-first search
    from all the zeros together. Cells leave the queue in order of distance, so the first time I
    reach a cell, its distance is final. That is linear in the size of the grid. Since nothing blocks
    a step, two passes of dynamic programming from opposite corners would also work, with no queue.
  follow_ups: [fewest-walls, cheapest-route]
