format: 1
id: n-queens
number: 51
title: N-Queens
difficulty: hard
topics: [backtracking, grids]
statement: |
  Find every way to put `n` queens on a board of `n` rows and `n` columns so that no two share a
  row, a column or a diagonal. Both directions of diagonal count, and diagonals of every length.

  Write each board as a list of its rows from the top. A row is a string with `Q` for a queen and
  `.` for an empty square. A turned or mirrored board counts separately if it looks different.
  Return the boards in any order.
signature:
  function: solve_n_queens
  method: solveNQueens
  returns: list[list[str]]
  parameters:
    - {name: n, type: int, constraints: {min: 1, max: 9}}
comparison: {unordered: [0]}
limits: {cpu_seconds: 2}
examples:
  - args: {n: 6}
    expected:
      - [.Q...., ...Q.., .....Q, Q....., ..Q..., ....Q.]
      - [..Q..., .....Q, .Q...., ....Q., Q....., ...Q..]
      - [...Q.., Q....., ....Q., .Q...., .....Q, ..Q...]
      - [....Q., ..Q..., Q....., .....Q, ...Q.., .Q....]
  - args: {n: 2}
    expected: []
    note: Any two of the four squares share a row, a column or a diagonal.
groups:
  - name: edges
    cases:
      - {name: one square, args: {n: 1}}
      - {name: the largest board with no way, args: {n: 3}}
      - {name: the smallest board with several queens, args: {n: 4}}
  - {name: sweep, generator: small_boards, sweep: {always: 7}}
  - name: large
    cases: [{args: {n: 8}}, {args: {n: 9}}]
mistakes:
  - id: checks-one-diagonal
    message: Some of your queens share a diagonal. Diagonals run in two directions.
    edit: |
      or row + column in rising =>
      rising.remove => rising.discard
    variants:
      - edit: |
          or row - column in falling =>
          falling.remove => falling.discard
  - id: keys-collide
    message: You miss some boards. Check that no two diagonals can share a number.
    edit: |
      row - column in falling => abs(row - column) in falling
      falling.add(row - column) => falling.add(abs(row - column))
      falling.remove(row - column) => falling.remove(abs(row - column))
  - id: shares-one-list
    message: Your boards all come back empty. Check whether you store a list that you later change.
    edit: rows.copy() => rows
  - id: stops-too-early
    message: You return only one board. The answer holds all of them.
    edit: return boards => return boards[:1]
hints:
  - How many queens does each row hold? What does that leave to choose?
  - >-
    Along one kind of diagonal `row - column` stays the same, and along the other `row + column`
    does.
  - >-
    Fill the rows from the top. Keep sets of the columns and of both kinds of diagonal in use. Try
    each free square of the row, recurse, and undo. Save the board when every row is filled.
lesson:
  idea: >-
    Each row holds exactly one queen, so choose a column for each row in turn. Refusing an attacked
    square at once drops every board that would have followed from it. Three sets make that test
    take constant time.
  time: O(n · n!) at worst, for n rows. The diagonals prune most of it.
  space: O(n^2) for the board, apart from the answer.
  pitfalls:
    - Keep the two kinds of diagonal in separate sets, since their numbers overlap.
    - "`abs(row - column)` takes two different diagonals for one."
    - Undo all three sets and the board after each try.
  interview: >-
    I place one queen a row by backtracking. A square is safe if its column, its row minus column
    and its row plus column are all unused, which three sets tell me in constant time. I place,
    recurse and undo, and copy the board at the last row. The search is bounded by n! orders of the
    columns.
  follow_ups: [valid-sudoku, word-search-ii]
