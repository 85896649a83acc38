format: 1
id: set-matrix-zeroes
number: 73
title: Set Matrix Zeroes
difficulty: medium
topics: [matrix, in place]
statement: |
  Each 0 in `matrix` wipes out its row and its column: all their cells become 0. Only the zeroes
  that are there at the start do this. Every other cell keeps its value.

  Change `matrix` itself, and return nothing. Aim to use constant extra space.
signature:
  function: set_zeroes
  method: setZeroes
  returns: None
  answer: {argument: matrix}
  parameters:
    - name: matrix
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 200
        same_length: true
        items: {min_length: 1, max_length: 200, items: {min: -2147483648, max: 2147483647}}
limits: {cpu_seconds: 2}
examples:
  - args: {matrix: [[4, 7, -1, 2], [9, 3, 0, 6], [5, 8, 2, -3]]}
    expected: [[4, 7, 0, 2], [0, 0, 0, 0], [5, 8, 0, -3]]
  - args: {matrix: [[6, 0], [2, 5], [3, 1]]}
    expected: [[0, 0], [2, 0], [3, 0]]
    note: The new 0 in the top left cell does not wipe out its column.
derive: true
groups:
  - {name: sweep, generator: every_small_pattern}
  - {name: large, generator: few_zeroes}
mistakes:
  - id: spreads-new-zeroes
    message: You clear too much. Zeroes that you wrote yourself are treated as if they had been given.
  - id: confuses-the-first-row-and-column
    message: You go wrong when a 0 is in the first row or column. One cell cannot speak for both.
    edit: |
      0 in matrix[0] => 0 in matrix[0] or any(row[0] == 0 for row in matrix)
      any(row[0] == 0 for row in matrix) => clear_first_row
    variants:
      - edit: |
          0 in matrix[0] => matrix[0][0] == 0
          any(row[0] == 0 for row in matrix) => clear_first_row
  - id: marks-with-a-real-value
    message: You clear a cell that holds -1. A value that can be in the input cannot serve as a mark.
    base: accepted/sets_of_lines.py
    edit: r in rows or c in columns => r in rows or c in columns or row[c] == -1
  - id: changes-a-copy
    message: The matrix that you were given is unchanged. Assigning to its name does not alter it.
    edit: |
      - rows, columns =
      + matrix = [row[:] for row in matrix]
      + rows, columns =
equivalent_mutants:
  - reason: >-
      A zero in the first row or column is its own mark. The only new write is to the corner, which
      is not read as a mark and is cleared at the end anyway.
    mutants: ["for r in range(0, rows)", "for c in range(0, columns)"]
  - reason: All rows are equally long.
    mutants: ["rows, columns = (len(matrix), len(matrix[-1]))"]
hints:
  - What is the least that you must know about the matrix before you change any of it?
  - You need one flag for each row and each column. The matrix has cells that could hold them.
  - >-
    Note whether the first row and the first column hold a zero. Then use them as flags for the
    other cells. Clear those cells by their flags, and deal with the first row and column last.
lesson:
  idea: >-
    Find first, and clear afterwards. A row or column with a zero will lose its first cell anyway,
    so that cell can hold its flag. Two variables stand in for the first row and column themselves.
  time: O(mn), for m rows and n columns.
  space: O(1). The tests cannot enforce this, so sets of rows and columns pass too.
  pitfalls:
    - Clearing as you scan makes new zeroes that look like given ones.
    - The corner lies in both the first row and the first column, so it cannot be the flag of both.
    - Clearing the first row or column early destroys the flags.
  interview: >-
    I could collect the rows and columns to clear in two sets, and clear them in a second pass. To
    save that space I store the same flags in the first row and column. Two booleans record whether
    those held a zero of their own, and I clear them last.
  follow_ups: [rotate-image, surrounded-regions]
