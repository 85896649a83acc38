format: 1
id: word-search
number: 79
title: Word Search
difficulty: medium
topics: [backtracking, depth-first search, grids]
statement: |
  Each cell of `board` holds one letter. A path starts at any cell and moves one cell at a time: up,
  down, left or right. It never visits a cell twice.

  Return whether the letters along some path spell `word`. A capital and its small letter differ.
signature:
  function: exist
  method: exist
  returns: bool
  parameters:
    - name: board
      type: list[list[str]]
      constraints:
        min_length: 1
        max_length: 6
        same_length: true
        items:
          min_length: 1
          max_length: 6
          items:
            min_length: 1
            max_length: 1
            alphabet: abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ
    - name: word
      type: str
      constraints:
        min_length: 1
        max_length: 15
        alphabet: abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ
prepare: limit_the_search
limits: {cpu_seconds: 2}
examples:
  - args: {board: [[t, o, n], [s, a, e], [r, m, l]], word: stone}
    expected: true
    note: Start at the s, go up, then right twice, and then down.
  - args: {board: [[t, o, n], [s, a, e], [r, m, l]], word: toast}
    expected: false
    note: The only t would have to be used twice.
derive: true
groups:
  - name: edges
    cases:
      - {name: one cell, args: {board: [[q]], word: q}}
      - {name: a capital differs, args: {board: [[q, R]], word: qr}}
      - {name: no diagonal step, args: {board: [[a, b], [c, d]], word: ad}}
      - {name: no step off the side, args: {board: [[a, b, c]], word: ac}}
      - {name: no step off the top, args: {board: [[a], [b], [c]], word: ac}}
      - {name: no step from row end to row start, args: {board: [[a, b], [c, d]], word: bc}}
      - {name: the path cannot fork, args: {board: [[b, a, c], [x, d, x]], word: dabc}}
      - {name: a dead end frees its cells, args: {board: [[a, a, a], [b, x, x]], word: aaab}}
      - name: a cell fails on one path and serves on another
        args: {board: [[a, a], [a, a], [b, x]], word: aaaab}
  - {name: sweep, generator: winding_words}
  - {name: large, generator: dead_ends}
mistakes:
  - id: uses-an-item-twice
    message: You find words that need the same cell twice.
    edit: (row, column) in path or =>
  - id: forgets-to-undo
    message: You miss words whose cells were tried on an earlier path that failed.
    edit: path.remove((row, column)) =>
  - id: wraps-round-the-edge
    message: Your path leaves the top or the left and comes back on the far side. Check index -1.
    edit: |
      0 <= row < rows => -rows <= row < rows
      0 <= column < columns => -columns <= column < columns
  - id: remembers-failures
    message: >-
      You miss some winding words. A cell that fails for one letter on one path may succeed for the
      same letter on another.
    edit: |
      - def spells(row: int, column: int, at: int) -> bool:
      + @cache
      + def spells(row: int, column: int, at: int) -> bool:
      - def exist(
      + from functools import cache
      + def exist(
equivalent_mutants:
  - reason: All rows are equally long.
    mutants: ["rows, columns = (len(board), len(board[-1]))"]
hints:
  - Suppose that a cell matches the first letter. What smaller question is left?
  - A cell is out of use only while it is on the current path. Free it when you step back.
  - >-
    From every cell, search depth first with the number of letters matched. Fail off the board, on a
    used cell or on a wrong letter. Otherwise mark the cell, try its four neighbours, and unmark it.
lesson:
  idea: >-
    Grow a path one letter at a time, and drop it at the first letter that does not fit. Unlike in a
    flood fill, a mark belongs to the path and not to the whole search, so it is undone on return.
  time: O(c · 3^k), for c cells and k letters, since a path has at most three ways onwards.
  space: O(k), for the path and the recursion.
  pitfalls:
    - A cell that stays marked after a dead end blocks the paths that need it later.
    - In Python, index -1 is the far side of the board and raises no error.
    - Caching by cell and letter is wrong, because the outcome depends on the cells in use.
  interview: >-
    I try each cell as a start, and run a depth-first search that matches one letter a step. I mark
    cells on the way in and unmark them on the way out, so that no path reuses one. That is
    exponential in the word's length. To prune, I would first check that the board has enough of
    each letter, and start from the word's rarer end.
  follow_ups: [word-search-ii, n-queens]
