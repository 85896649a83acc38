format: 1
id: valid-sudoku
number: 36
title: Valid Sudoku
difficulty: medium
topics: [hash table, matrix]
statement: |
  `board` is a Sudoku grid of 9 rows and 9 columns. Each cell is a digit from `"1"` to `"9"`, or
  `"."` if it is blank. The grid is also cut into nine boxes of 3 rows and 3 columns.

  Two cells *clash* if they hold the same digit and share a row, a column or a box. Return `True` if
  no cells clash, and `False` otherwise. It does not matter whether the puzzle could be finished.
signature:
  function: is_valid_sudoku
  method: isValidSudoku
  returns: bool
  parameters:
    - name: board
      type: list[list[str]]
      constraints:
        min_length: 9
        max_length: 9
        items:
          min_length: 9
          max_length: 9
          items: {one_of: [".", "1", "2", "3", "4", "5", "6", "7", "8", "9"]}
prepare: leave_few_clashes
limits: {cpu_seconds: 1}
examples:
  - args:
      board:
        - [2, 4, 6, 8, 1, 3, 5, 7, .]
        - [., ., ., ., ., ., ., ., .]
        - [., ., ., ., ., ., ., ., .]
        - [., ., ., ., ., ., ., ., 9]
        - [., ., ., ., 6, ., ., ., .]
        - [., 2, ., ., ., ., ., ., .]
        - [., ., ., ., ., ., 4, ., .]
        - [., ., ., 7, ., ., ., ., .]
        - [., ., ., ., ., ., ., ., .]
    expected: true
    note: No digit fits at the end of the top row, but nothing clashes yet.
  - args:
      board:
        - [., ., ., ., ., ., ., ., .]
        - [., 8, ., ., ., ., ., 3, .]
        - [., ., ., ., ., ., ., ., .]
        - [., ., ., 5, ., ., ., ., .]
        - [1, ., ., ., 2, ., ., ., .]
        - [., ., ., ., ., 5, ., ., .]
        - [., ., ., ., ., ., ., ., .]
        - [., ., 3, ., ., ., ., 8, .]
        - [., ., ., ., ., ., ., ., .]
    expected: false
    note: The middle box has two 5s.
derive: true
groups:
  - {name: large, generator: full_boards}
  - {name: pairs, weight: 1, generator: every_clash, sweep: {always: 900}}
mistakes:
  - id: forgets-the-boxes
    message: You miss a clash between two cells that share only a box.
    edit: ", boxes[row // 3, column // 3]) => )"
  - id: forgets-the-columns
    message: You miss a clash between two cells that share only a column.
    edit: "columns[column], =>"
  - id: mixes-up-the-boxes
    message: You see clashes between cells of different boxes. Check that no two boxes share a key.
    edit: row // 3, column // 3 => row // 3 + column // 3, 0
  - id: counts-the-blanks
    message: You reject boards with no clash, as if two blank cells could clash.
    edit: continue => pass
hints:
  - When you reach a digit, which three things do you need to remember in order to spot a clash?
  - A cell's box is known from its row and its column, each divided by 3 and rounded down.
  - >-
    Keep a set of digits for each row, column and box. Go through the cells that are not blank. Fail
    if a digit is in one of its three sets, and otherwise add it to them.
lesson:
  idea: >-
    This is a search for a repeat, in 27 groups at once. Each cell belongs to three groups, and
    `(row // 3, column // 3)` names its box.
  time: O(n²) for a side of n, which is 81 cells here.
  space: O(n²), for the sets.
  pitfalls:
    - Blank cells never clash.
    - "`row // 3 + column // 3` gives several boxes the same number."
    - "`[set()] * 9` is one set nine times."
  interview: >-
    I need only check the digits that are there, not solve the puzzle. I keep a set for each row,
    column and box, and make one pass over the cells. A digit that is already in one of its sets is
    a clash. Each set could be a mask of nine bits.
  follow_ups: [n-queens, set-matrix-zeroes]
