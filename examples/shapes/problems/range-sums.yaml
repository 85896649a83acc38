format: 1
id: range-sums
title: Range Sums
statement: |
  The input's first line has two counts, `n` and `q`, and its second has `n` numbers. Each of the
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
limits: {cpu_seconds: 1}
mistakes:
  - id: leaves-out-the-first
    message: The number at the first position belongs to the range too.
    edit: first - 1 => first
  - id: adds-up-each-range
    verdicts: [time_limit]
    sign: growth(2)
    message: You add up each range afresh. Work out something once that serves them all.
    base: brute.py
