format: 1
id: rotate-matrix
title: Rotate a Matrix
statement: Give the square `matrix` a quarter turn clockwise. Change it in place, and return nothing.
signature:
  function: rotate_matrix
  returns: None
  answer: {argument: matrix}
  parameters:
    - name: matrix
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 100
        items: {length: len(matrix), items: {min: -1000, max: 1000}}
examples:
  - {args: {matrix: [[5, 6], [7, 8]]}, expected: [[7, 5], [8, 6]]}
