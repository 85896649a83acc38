format: 1
id: range-sums
title: Range Sums
statement: |
  The first line of the input has two counts, `n` and `q`, and the second has `n` numbers. Each of the
  next `q` lines has a first and a last position, counted from 1. For each, print the sum of the
  numbers from the one to the other.
signature:
  program: true
  input: |
    {len(numbers)} {len(ranges)}
    {numbers}
    {ranges}
  parameters:
    - name: numbers
      type: list[int]
      constraints: {min_length: 1, max_length: 30000, items: {min: -1000, max: 1000}}
    - name: ranges
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 30000
        items: {length: 2, sorted: true, items: {min: 1, at_most: len(numbers)}}
examples:
  - {args: {numbers: [5, -2, 4], ranges: [[1, 3], [2, 2]]}, expected: "7\n-2\n"}
