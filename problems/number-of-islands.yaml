format: 1
id: number-of-islands
number: 200
title: Number of Islands
aliases: [islands]
difficulty: medium
topics: [breadth-first search, grids, connected components]
order: 8
statement: |
  `grid` is a map, given as a list of rows. Each cell holds a string: `"1"` for land, or `"0"` for
  water.

  You can walk from a land cell to a land cell directly above, below, left or right of it. You
  cannot walk diagonally, or off the edge of the map.

  An **island** is a land cell together with all the land that you can walk to from it, in any
  number of steps.

  Return how many islands the map has. You may change `grid`.
signature:
  function: number_of_islands
  method: numIslands
  returns: int
  parameters:
    - name: grid
      type: list[list[str]]
      constraints:
        min_length: 1
        max_length: 300
        same_length: true
        items:
          min_length: 1
          max_length: 300
          items: {min_length: 1, max_length: 1, alphabet: "01"}
limits: {cpu_seconds: 3, memory_mib: 256}
growth: {generator: solid_land, unit: cells, smallest: 16, largest: 16384}
examples:
  - args:
      grid:
        - ["1", "1", "0", "0", "1"]
        - ["0", "1", "0", "1", "1"]
        - ["0", "0", "0", "0", "0"]
        - ["0", "1", "1", "1", "0"]
    expected: 3
    note: There is an island in each top corner, and one in the last row.
  - args: {grid: [["1", "0"], ["0", "1"]]}
    expected: 2
    note: Cells that touch only at a corner are not joined.
  - args: {grid: [["0", "0", "0"]]}
    expected: 0
groups:
  - name: edges
    weight: 1
    cases:
      - {name: one cell of land, args: {grid: [["1"]]}, expected: 1}
      - {name: one cell of water, args: {grid: [["0"]]}, expected: 0}
      - {name: land at both ends of a row, args: {grid: [["1", "0", "1"]]}, expected: 2}
      - {name: land at both ends of a column, args: {grid: [["1"], ["0"], ["1"]]}, expected: 2}
      - name: an island that reaches left
        args: {grid: [["0", "1"], ["1", "1"]]}
        expected: 1
      - name: an island that reaches back up
        args: {grid: [["1", "0", "1"], ["1", "1", "1"]]}
        expected: 1
      - name: the end of a row does not touch the start of the next
        args: {grid: [["0", "0", "1"], ["1", "0", "0"]]}
        expected: 2
      - name: an island in a lake on an island
        args:
          grid:
            - ["1", "1", "1", "1", "1"]
            - ["1", "0", "0", "0", "1"]
            - ["1", "0", "1", "0", "1"]
            - ["1", "0", "0", "0", "1"]
            - ["1", "1", "1", "1", "1"]
        expected: 2
  - {name: sweep, weight: 2, generator: sweep, sweep: {always: 300}}
  - {name: large, weight: 2, generator: large}
mistakes:
  - id: joins-diagonals
    message: >-
      You join cells that touch only at a corner. A cell has four neighbours here, not eight.
    edit: |
      - (row, column + 1)]
      + (row, column + 1), *[(row + a, column + b) for a in (-1, 1) for b in (-1, 1)]]
  - id: skips-a-direction
    sign: floods_in_fewer_directions
    message: >-
      You count one island in several pieces, as if you followed land in only some of the four
      directions. An island can bend left, or back up, from where you first meet it.
    edit: (row - 1, column), (row + 1, column), (row, column - 1) => (row + 1, column)
    variants:
      - edit: (row + 1, column), (row, column - 1), (row, column + 1) => (row, column - 1)
  - id: wraps-round-the-edge
    sign: joins_opposite_edges
    message: >-
      You answer as if land on opposite edges of the map were joined. Check your bounds: in Python
      an index of -1 is no error, and reads the last row or column.
    edit: |
      0 <= r < len(grid) and 0 <= c => r < len(grid) and c
      yield r, c => yield r % len(grid), c % len(grid[r])
  - id: finds-no-land
    message: >-
      Your answer is always 0. Check that your count goes up for each island, and that you recognise
      land, which is the string "1".
    edit: LAND = "1" => LAND = 1
  - id: confuses-rows-and-columns
    sign: fails_only_on_oblongs
    message: >-
      You are wrong only when the map is not square. Check whether you use the number of rows for
      the number of columns, or the other way round.
    edit: |
      len(grid[r]) => len(grid)
      enumerate(values) => [(c, values[c]) for c in range(len(grid))]
  - id: expands-repeats
    verdicts: [time_limit, memory_limit]
    sign: growth(2.6, inf)
    message: >-
      Your work grows far faster than the map, as if you explored a cell once for every route to it.
      Check whether a cell can be queued many times before it is marked as seen.
    edit: |
      queue.popleft() => queue.popleft(); seen.add((row, column))
      seen.add(near) =>
equivalent_mutants:
  - reason: A stack visits the same island as a queue, in another order.
    mutants: ["row, column = queue.pop()"]
  - reason: A neighbour of the start marks it instead, and the scan never returns to a lone cell.
    mutants: ["without: seen.add(start)"]
hints:
  - Stand on any land cell. How would you find all the rest of its island?
  - >-
    The grid is a graph: land cells are its nodes, and cells that share a side are neighbours. One
    search from a cell visits exactly one island.
  - >-
    Go through the cells in order, with one record of what has been seen. At each land cell that is
    not yet seen, count an island and search from there in all four directions, marking each cell as
    you queue it.
lesson:
  idea: >-
    A grid is a graph whose edges you work out as you go, and an island is a connected component of
    it. A search marks one whole component, so the number of searches that a scan has to start is
    the number of islands. No distance is asked for, so a stack or recursion serves as well as a
    queue.
  time: O(rows × columns), since each cell is scanned once and queued at most once.
  space: O(rows × columns) for the seen set. Turning visited land to water leaves only the queue.
  pitfalls:
    - The cells are strings, so `grid[r][c] == 1` is never true, and `"0"` counts as true.
    - Check both ends of each index, since `grid[-1]` is the last row and raises nothing.
    - Mark a cell when it joins the queue, or it joins once for every route that reaches it.
    - Search up and left too, even though the scan goes down and right.
    - >-
      A recursive flood can go 90,000 calls deep. This judge allows that, but plain Python stops at
      about 1,000.
  interview: >-
    This is counting connected components, with land cells as nodes and shared sides as edges. I
    scan the grid, and each time I meet land that I have not seen, I add one and flood its island
    with a breadth-first search. Every cell is handled a fixed number of times, so it is linear in
    the size of the grid. If land were added cell by cell, I would use union-find instead.
  follow_ups: [spreading-rot, nearest-zero, fewest-walls]
