format: 1
id: rotate-image
number: 48
title: Rotate Image
difficulty: medium
topics: [matrix, in place]
statement: |
  The square `matrix` holds the pixels of an image. Give it a quarter turn clockwise, so that its
  top row becomes its right column.

  Change `matrix` itself, and return nothing. Aim to do it without building a second matrix.
signature:
  function: rotate
  method: rotate
  returns: None
  answer: {argument: matrix}
  parameters:
    - name: matrix
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 20
        items: {length: len(matrix), items: {min: -1000, max: 1000}}
limits: {cpu_seconds: 1}
examples:
  - {args: {matrix: [[4, -2], [0, 9]]}, expected: [[0, 4], [9, -2]]}
  - args: {matrix: [[10, 20, 30], [0, 5, 0], [7, 8, 6]]}
    expected: [[7, 0, 10], [8, 5, 20], [6, 0, 30]]
    note: The centre stays where it is.
derive: true
groups:
  - {name: large, generator: distinct_pixels}
mistakes:
  - id: only-reflects
    message: You swap rows with columns, which gives a mirror image and not a turn.
    edit: matrix.reverse() => pass
  - id: swaps-twice
    message: Your image is only mirrored. Check whether you swap each pair of cells and then swap it back.
    edit: range(r) => range(len(row))
  - id: turns-the-wrong-way
    message: You turn the image anticlockwise.
    base: accepted/transposes_first.py
    edit: |
      - for row in matrix:
      -     row.reverse()
      + matrix.reverse()
  - id: changes-a-copy
    message: The matrix that you were given is unchanged. Assigning to its name does not alter it.
    edit: matrix.reverse() => matrix = [row[:] for row in reversed(matrix)]
hints:
  - Where does the cell in row r and column c end up?
  - A quarter turn is two reflections, and a reflection needs nothing but swaps.
  - >-
    Reverse the order of the rows. Then swap each cell below the main diagonal with its mirror
    image above it.
lesson:
  idea: >-
    The turn sends (r, c) to (c, n - 1 - r). Reversing the rows sends it to (n - 1 - r, c), and
    swapping rows with columns finishes the move. Both steps only swap pairs of cells.
  time: O(n²), for n rows.
  space: O(1). The tests cannot enforce this, so a turned copy that is written back passes too.
  pitfalls:
    - Swapping over the whole matrix visits each pair twice, and undoes itself.
    - The same two reflections in the other order turn the image anticlockwise.
    - "`matrix = ...` binds a local name, and leaves the caller's matrix as it was."
  interview: >-
    A rotation is two reflections, so I reverse the rows and then transpose. Both are swaps, so I
    need no extra space, and the time is linear in the number of cells. I could also go ring by ring
    and move four cells at a time, but the indices are easier to get wrong.
  follow_ups: [spiral-matrix, set-matrix-zeroes]
