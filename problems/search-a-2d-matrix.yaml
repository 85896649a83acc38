format: 1
id: search-a-2d-matrix
number: 74
title: Search a 2D Matrix
difficulty: medium
topics: [binary search, matrix]
statement: |
  Along each row of `matrix`, the numbers never fall. Each row also starts with a number that is
  greater than all those in the row above.

  Return whether `target` is in the matrix. Aim for O(log(m × n)) time, for m rows of n numbers.
signature:
  function: search_matrix
  method: searchMatrix
  returns: bool
  parameters:
    - name: matrix
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 100
        same_length: true
        items: {min_length: 1, max_length: 100, sorted: true, items: {min: -10000, max: 10000}}
    - {name: target, type: int, constraints: {min: -10000, max: 10000}}
rules:
  rows_rise: Each row starts above the last number of the row before it.
prepare: put_in_order
limits: {cpu_seconds: 1}
examples:
  - {args: {matrix: [[-4, 0, 2], [6, 6, 15]], target: 15}, expected: true}
  - args: {matrix: [[2, 4], [8, 9], [14, 21]], target: 12}
    expected: false
    note: It would fall between the second row and the third.
derive: true
groups:
  - {name: sweep, generator: every_place}
mistakes:
  - id: swaps-rows-and-columns
    message: You fail on matrices that are not square. Check where you use the height and the width.
    edit: divmod(middle, width) => divmod(middle, len(matrix))
  - id: off-by-one
    message: You miss a target that is the last cell left to look at. Check when your loop ends.
    edit: low <= high => low < high
  - id: reads-past-the-end
    message: Your code fails when the target is greater than every number. Check your upper bound.
    edit: width - 1 => width
  - id: misses-the-start-of-a-row
    message: You look in the wrong row when the target is the first number of a row.
    base: accepted/row_then_column.py
    edit: bisect_right(matrix => bisect_left(matrix
equivalent_mutants:
  - reason: The function has already returned if this cell holds the target.
    mutants: ["if matrix[row][column] <= target"]
  - reason: With `low` at 0, this scans back from the end. It is linear, but its answers are right.
    mutants: ["middle = (low + high) // 1"]
  - reason: The rows are equally long.
    mutants: ["width = len(matrix[-1])"]
hints:
  - If you read the rows one after another, what kind of list do you get?
  - You need not build that list. Its item k is in a row and a column that you can work out from k.
  - >-
    Do a binary search over the positions from 0 to m × n - 1. Divide a position by the width: the
    quotient is its row, and the remainder is its column.
lesson:
  idea: >-
    In reading order the matrix is one sorted list. Binary search only needs to fetch an item by its
    position, and `divmod` does that without copying anything.
  time: O(log(m × n)). The tests cannot enforce this, so a scan passes too.
  space: O(1).
  pitfalls:
    - Divide by the number of columns, and not by the number of rows.
    - Flattening the matrix first takes as long as scanning it.
    - If you search for the row first, the target may lie before, between or after the rows.
  interview: >-
    The two ordering rules make the matrix a sorted list that is cut into rows. So I run an ordinary
    binary search over m times n positions, and turn each into a row and a column with divmod.
    Searching for the row and then within it costs the same.
  follow_ups: [koko-eating-bananas]
