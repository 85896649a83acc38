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
mistakes:
  - id: only-reflects
    message: You swap rows with columns, which is a reflection and not yet a turn.
    edit: matrix.reverse() => pass
  - id: swaps-twice
    message: Each pair of cells is swapped and then swapped back.
    edit: range(r) => range(len(row))
  - id: turns-a-copy
    message: The matrix that you were given is left unturned. Check whether you work on a copy.
    edit: matrix.reverse() => matrix = [row[:] for row in reversed(matrix)]
