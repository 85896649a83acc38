format: 1
id: pacific-atlantic-water-flow
number: 417
title: Pacific Atlantic Water Flow
difficulty: medium
topics: [grids, depth-first search, multi-source search]
statement: |
  `heights` gives the height of each cell of a rectangle of land. The Pacific lies along its top and
  left sides, and the Atlantic along its bottom and right sides.

  Water can move from a cell to the one directly above, below, left or right of it, unless that one
  is higher. From a cell on a side of the rectangle, it can always run into the ocean on that side.

  Return `[row, column]`, counted from 0, for each cell whose water can get to both oceans. List
  each such cell once, in any order.
signature:
  function: pacific_atlantic
  method: pacificAtlantic
  returns: list[list[int]]
  parameters:
    - name: heights
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 200
        same_length: true
        items: {min_length: 1, max_length: 200, items: {min: 0, max: 100000}}
comparison: {unordered: [0]}
prepare: keep_it_small
limits: {cpu_seconds: 1.5}
examples:
  - args: {heights: [[2, 3, 8], [6, 5, 9], [7, 4, 1]]}
    expected: [[0, 2], [1, 0], [1, 1], [1, 2], [2, 0]]
    note: >-
      From the 5, water runs up through the 3 to the Pacific, and down through the 4 to the
      Atlantic.
  - args: {heights: [[4, 4], [9, 0]]}
    expected: [[0, 0], [0, 1], [1, 0]]
    note: Water can cross level ground. The 0 touches the Atlantic, but has no way to the Pacific.
derive: true
groups:
  - name: edges
    cases:
      - name: a stream that turns back
        args:
          heights:
            - [9, 1, 9, 9, 9]
            - [9, 2, 9, 8, 7]
            - [9, 3, 9, 7, 9]
            - [9, 4, 5, 6, 9]
            - [9, 9, 9, 9, 9]
  - {name: large, generator: basins_and_spirals}
growth: {generator: basin, unit: cells, smallest: 32, largest: 32768}
mistakes:
  - id: mishandles-ties
    message: You stop the water at a neighbour of the same height. It can cross level ground.
    edit: ">= heights[row][column] => > heights[row][column]"
  - id: flows-uphill
    message: Your water runs uphill. Check which way the comparison goes for the way you search.
    edit: ">= heights[row][column] => <= heights[row][column]"
  - id: takes-either-ocean
    message: You list the cells that reach at least one ocean. They must reach both.
    edit: pacific & atlantic => pacific | atlantic
  - id: searches-from-every-cell
    message: Your work grows with the square of the number of cells, as with a new search from each.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
equivalent_mutants:
  - reason: All the rows are equally long.
    mutants: ["rows, columns = (len(heights), len(heights[-1]))"]
hints:
  - A search from every cell repeats a lot of work. Which cells do you know the answer for at once?
  - Turn it round. Start at an ocean, and climb to every cell whose water could come down to it.
  - >-
    Search once from all the Pacific's shore cells, stepping only to cells that are at least as
    high. Do the same for the Atlantic. Keep the cells that both searches reach.
lesson:
  idea: >-
    Asking which cells can reach a target is the same as searching from the target with every step
    reversed. There are only two targets, so two searches replace one for each cell.
  time: O(m × n), for m rows and n columns.
  space: O(m × n), for the two sets.
  pitfalls:
    - Going backwards, the next cell must be at least as high, and not at most.
    - Water can wind in all four directions, so one sweep from a corner misses cells.
    - >-
      Caching a downhill search goes wrong on level ground, where cells wait for each other's
      answers.
  interview: >-
    Searching from each cell is quadratic in the size of the grid. Instead I search uphill from each
    ocean's whole shore, which marks all that drains into it. The answer is the intersection of the
    two sets, and each cell is visited at most twice.
  follow_ups: [surrounded-regions, swim-in-rising-water]
