format: 1
id: surrounded-regions
number: 130
title: Surrounded Regions
difficulty: medium
topics: [grids, depth-first search, multi-source search]
statement: |
  Each cell of `board` holds the letter `"X"` or the letter `"O"`. An `"O"` is **safe** if it lies
  in the first or last row or column, or if it shares a side with a safe `"O"`.

  Turn every `"O"` that is not safe into an `"X"`. Change `board` itself, and return nothing.
signature:
  function: solve
  method: solve
  returns: None
  answer: {argument: board}
  parameters:
    - name: board
      type: list[list[str]]
      constraints:
        min_length: 1
        max_length: 200
        same_length: true
        items: {min_length: 1, max_length: 200, items: {one_of: [X, O]}}
prepare: keep_it_small
limits: {cpu_seconds: 1}
examples:
  - args: {board: [[X, O, X, X, X], [X, O, X, O, X], [X, O, X, O, X], [X, X, X, X, O]]}
    expected: [[X, O, X, X, X], [X, O, X, X, X], [X, O, X, X, X], [X, X, X, X, O]]
    note: The left strip reaches the top row. The right one touches a safe cell only at a corner.
  - {args: {board: [[O, X, O], [X, O, O]]}, expected: [[O, X, O], [X, O, O]]}
derive: true
groups:
  - name: edges
    generator: every_way_round
    cases:
      - {name: one enclosed cell, args: {board: [[O, X, O], [X, O, X], [O, X, O]]}}
  - {name: large, generator: lakes_and_channels}
growth: {generator: lake, unit: cells, smallest: 32, largest: 32768}
mistakes:
  - id: keeps-only-the-border
    message: You turn an inner "O" into an "X" even when other "O" cells link it to the border.
    edit: if near in enclosed => if False
  - id: joins-diagonals
    message: You keep an "O" that touches a safe one only at a corner.
    edit: |
      - (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
      + [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]
  - id: leaves-the-input-unchanged
    message: The board is the same after your call. Check that you change it, and not a copy of it.
    edit: |
      - enclosed.difference_update(stack)
      + enclosed.difference_update(stack)
      + board = [list(row) for row in board]
  - id: searches-from-every-cell
    message: Your work grows with the square of the number of cells, as with a new search from each.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
equivalent_mutants:
  - reason: All the rows are equally long.
    mutants: ["rows, columns = (len(board), len(board[-1]))"]
hints:
  - Which is easier to find, the cells that change or the ones that stay?
  - Every safe cell is linked to an "O" on the border, so a search from the border finds them all.
  - >-
    Start from all the border cells that hold "O", and mark every "O" that you can spread to. Then
    go over the board, and change each "O" that has no mark.
lesson:
  idea: >-
    You cannot tell that a region is enclosed until you have seen all of it. Being safe is simpler,
    since it spreads inwards from the border. Find the safe cells, and change the rest.
  time: O(m × n), for m rows and n columns.
  space: O(m × n), for the set and the stack.
  pitfalls:
    - >-
      Changing cells during a search from the inside is too early, as the region may yet reach a
      side.
    - If you mark safe cells with a third letter, turn them back afterwards.
    - Assigning a new list to `board` does not change the caller's board.
  interview: >-
    I solve the opposite problem, which is to find the cells that survive. A flood fill from every O
    on the border marks them, and one more pass flips the unmarked ones. It is linear in the board.
    A temporary letter in the board can take the place of the set.
  follow_ups: [pacific-atlantic-water-flow, walls-and-gates]
