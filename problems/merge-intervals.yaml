format: 1
id: merge-intervals
number: 56
title: Merge Intervals
difficulty: medium
topics: [intervals, sorting]
statement: |
  An interval `[start, end]` covers both its ends and everything between them. Two intervals that
  share a point, even if it is only an end, can be joined into one that covers both.

  Join the `intervals` until no two share a point. Return those that are left, in any order.
signature:
  function: merge
  method: merge
  returns: list[list[int]]
  parameters:
    - name: intervals
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 10000
        items: {length: 2, sorted: true, items: {min: 0, max: 10000}}
comparison: {unordered: [0]}
limits: {cpu_seconds: 0.5}
examples:
  - args: {intervals: [[12, 14], [3, 6], [6, 9], [0, 4]]}
    expected: [[0, 9], [12, 14]]
    note: "[3, 6] overlaps [0, 4], and shares the point 6 with [6, 9]."
  - args: {intervals: [[2, 10], [5, 5], [11, 13]]}
    expected: [[2, 10], [11, 13]]
    note: Nothing covers the gap between 10 and 11.
derive: true
groups:
  - name: edges
    cases:
      - {name: the last covers the rest, args: {intervals: [[1, 2], [4, 5], [7, 8], [0, 9]]}}
  - {name: large, generator: many_stay_apart}
growth: {generator: separate_intervals, unit: intervals, smallest: 64, largest: 4096}
mistakes:
  - id: keeps-touching-apart
    message: You leave two intervals apart when one starts where the other ends. They share a point.
    edit: start <= merged => start < merged
  - id: cuts-a-long-interval-short
    message: An interval that lies inside another shortens it in your answer.
    edit: max(merged[-1][1], end) => end
  - id: trusts-the-order
    message: You join only neighbours in the list, but the intervals come in any order.
    edit: sorted(intervals) => intervals
  - id: tries-every-pair
    message: Your work grows with the square of the length, as when you compare every pair.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
hints:
  - In what order would the intervals that belong together stand next to each other?
  - Once they are sorted by start, an interval can only join the last one that you have built.
  - >-
    Sort by start. If an interval starts no later than the last result ends, extend that result as
    far as it needs. Otherwise begin a new result.
lesson:
  idea: >-
    After sorting by start, a gap is final: if one interval starts beyond all the earlier ends, so
    does every later one. Only the newest result can still grow, so one comparison is enough.
  time: O(n log n), for sorting n intervals.
  space: O(n), for the sorted copy and the answer.
  pitfalls:
    - An interval may lie wholly inside the last result, so keep the greater of the two ends.
    - Compare with the last result, and not with the previous interval of the input.
    - Marking whole numbers as covered joins [1, 2] with [3, 4], which share no point.
  interview: >-
    I sort by start, so that overlapping intervals become neighbours. Then I sweep once, and either
    extend the last merged interval or start a new one. Touching ends count as overlap here, which I
    would confirm first. The sort dominates, at O(n log n).
  follow_ups: [insert-interval, non-overlapping-intervals]
