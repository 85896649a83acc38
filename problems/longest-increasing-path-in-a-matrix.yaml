format: 1
id: longest-increasing-path-in-a-matrix
number: 329
title: Longest Increasing Path in a Matrix
difficulty: hard
topics: [dynamic programming, matrix, topological sort]
statement: |
  A path through `matrix` may start at any cell. Each step goes to a cell that shares a side with
  the current one and holds a strictly greater value. The edges of the matrix do not wrap round.

  Return the number of cells on the longest path.
signature:
  function: longest_increasing_path
  method: longestIncreasingPath
  returns: int
  parameters:
    - name: matrix
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 200
        same_length: true
        items: {min_length: 1, max_length: 200, items: {min: 0, max: 2147483647}}
limits: {cpu_seconds: 1}
examples:
  - args: {matrix: [[7, 8, 0], [5, 3, 2], [6, 9, 4]]}
    expected: 6
    note: The path is 0, 2, 3, 5, 6 and then 9.
  - args: {matrix: [[4, 4], [4, 4]]}
    expected: 1
    note: No step rises, but one cell alone is a path.
derive: true
groups:
  - {name: large, generator: slopes_and_snakes}
growth: {generator: slope, unit: rows, smallest: 2, largest: 128}
mistakes:
  - id: off-by-one
    message: Your answer is one too low. Count the cells of the path, not its steps.
    edit: "[[1] * columns => [[0] * columns"
    sign: off_by(-1)
  - id: only-moves-down-and-right
    message: You miss paths that go up or to the left.
    edit: (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1) => (r - 1, c), (r, c - 1)
  - id: wraps-round-the-edge
    message: Your paths leave one edge and come in at the other. Check for an index of -1.
    edit: 0 <= y < rows and 0 <= x < columns => y < rows and x < columns
  - id: recomputes-subproblems
    message: Your work explodes as the matrix grows, as when you search from the same cell many times.
    verdicts: [time_limit]
    base: accepted/memoised.py
    edit: "@cache =>"
    sign: growth(4, inf)
equivalent_mutants:
  - reason: All rows are equally long.
    mutants: ["rows, columns = (len(matrix), len(matrix[-1]))"]
hints:
  - Can a path ever come back to a cell? Does its best continuation depend on how it got there?
  - >-
    Values rise, so there are no cycles. The longest path that ends at a cell depends only on those
    that end at its lower neighbours.
  - >-
    Store one length for each cell. Fill them in from the lowest value to the highest, or search
    depth first and remember each cell's result. The answer is the greatest.
lesson:
  idea: >-
    The rising steps form a graph with no cycles, and sorting the cells by value puts that graph in
    topological order. Each cell then extends the best path of its lower neighbours, all known by then.
  time: O(k log k) for k cells, with the sort. A memoised search takes O(k).
  space: O(k).
  pitfalls:
    - A step to an equal value is not allowed, and would make a search go round for ever.
    - A shared visited set is wrong here, since many paths pass through the same cell.
    - The longest path need not start at the lowest value.
  interview: >-
    Strictly rising steps cannot form a cycle, so this is the longest path in a DAG. Each cell's
    length is one more than the best of its lower neighbours. A memoised search does that in linear
    time, but can go as deep as there are cells. Taking the cells in sorted order avoids recursion.
  follow_ups: [longest-increasing-subsequence, course-schedule-ii]
