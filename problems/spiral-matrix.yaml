format: 1
id: spiral-matrix
number: 54
title: Spiral Matrix
difficulty: medium
topics: [matrix, simulation]
statement: |
  List the values of `matrix` along a clockwise spiral.

  Start at the top left. Go right along the top row, down the right column, left along the bottom
  row and up the left column. Then do the same with the cells inside, until you have read every cell
  exactly once.
signature:
  function: spiral_order
  method: spiralOrder
  returns: list[int]
  parameters:
    - name: matrix
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 10
        same_length: true
        items: {min_length: 1, max_length: 10, items: {min: -100, max: 100}}
limits: {cpu_seconds: 1}
examples:
  - args: {matrix: [[10, 20, 30], [5, -1, 40], [4, -2, 50], [3, 2, 60]]}
    expected: [10, 20, 30, 40, 50, 60, 2, 3, 4, 5, -1, -2]
    note: Inside the outer ring there is one column, which is read downwards.
  - {args: {matrix: [[7, 0, 7], [1, 8, 2]]}, expected: [7, 0, 7, 2, 8, 1]}
  - {args: {matrix: [[6], [-4], [9]]}, expected: [6, -4, 9]}
derive: true
groups:
  - {name: sweep, generator: every_shape}
mistakes:
  - id: uses-an-item-twice
    message: When only one row or one column is left, you read it in both directions.
    edit: top < bottom and left < right => True
    variants:
      - edit: top < bottom and left < right => top < bottom
      - edit: top < bottom and left < right => left < right
  - id: stops-too-early
    message: You leave out the centre when it is a single row, column or cell.
    edit: top <= bottom and left <= right => top < bottom and left < right
  - id: marks-with-a-real-value
    message: You go astray at some values. Check whether your mark for a visited cell can be in the input.
    base: accepted/turns_when_blocked.py
    edit: |
      seen.add((r, c)) => matrix[r][c] = 0
      (r + down, c + across) in seen => matrix[r + down][c + across] == 0
equivalent_mutants:
  - reason: All rows are equally long.
    mutants: ["top, bottom, left, right = (0, len(matrix) - 1, 0, len(matrix[-1]) - 1)"]
hints:
  - What shape is left once you have read the outer ring?
  - Four numbers describe what is still unread. They are its top, bottom, left and right edges.
  - >-
    Read the four sides, move each edge inwards, and repeat while any cell is left. If the ring is a
    single row or column, skip the way back.
lesson:
  idea: >-
    The unread cells always form a rectangle. Read its border and shrink it. Only the last rectangle
    needs care, since it may be so thin that two opposite sides are the same cells.
  time: O(mn), for m rows and n columns.
  space: O(1), apart from the answer.
  pitfalls:
    - Each corner lies on two sides, and must be read on only one.
    - A last single row or column is easily read twice. Try a wide matrix and a tall one.
    - 0 and -1 are valid values, so they cannot mark a cell as visited.
  interview: >-
    I keep four bounds around the unread cells, and peel off one ring at a time. Before I go back
    along the bottom and the left, I check that they differ from the top and the right. Each cell is
    read once, and I need no record of visited cells.
  follow_ups: [rotate-image, set-matrix-zeroes]
