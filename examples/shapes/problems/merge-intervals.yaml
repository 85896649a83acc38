format: 1
id: merge-intervals
title: Merge Intervals
statement: |
  Each of `intervals` is a stretch `[start, end]` that includes both ends. Join those that share a
  point, and return the stretches that result, in any order.
signature:
  function: merge_intervals
  returns: list[list[int]]
  parameters:
    - name: intervals
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 10000
        items: {length: 2, sorted: true, items: {min: 0, max: 1000000}}
comparison: {unordered: [0]}
examples:
  - {args: {intervals: [[7, 9], [2, 4], [4, 5], [8, 8]]}, expected: [[2, 5], [7, 9]]}
mistakes:
  - id: keeps-touching-apart
    message: Two stretches that share only an end are joined too.
    edit: start <= merged => start < merged
  - id: cuts-a-long-stretch-short
    message: A stretch that lies inside another must not shorten it.
    edit: max(merged[-1][1], end) => end
  - id: trusts-the-order
    message: You join only neighbours in the list, but the stretches come in any order.
    edit: sorted(intervals) => intervals
