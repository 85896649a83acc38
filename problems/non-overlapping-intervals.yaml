format: 1
id: non-overlapping-intervals
number: 435
title: Non-overlapping Intervals
difficulty: medium
topics: [intervals, greedy, sorting]
statement: |
  Each of `intervals` is a pair `[start, end]`. Two intervals overlap if each starts before the other
  ends. So one may start exactly where another ends.

  You want to delete some intervals, so that no two of the rest overlap. Return the fewest deletions
  that will do.
signature:
  function: erase_overlap_intervals
  method: eraseOverlapIntervals
  returns: int
  parameters:
    - name: intervals
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 100000
        items: {length: 2, sorted: true, distinct: true, items: {min: -50000, max: 50000}}
limits: {cpu_seconds: 1.5}
examples:
  - args: {intervals: [[6, 8], [0, 9], [2, 4], [4, 6]]}
    expected: 1
    note: Delete [0, 9]. The others only touch.
  - args: {intervals: [[-3, 5], [-3, 5], [4, 7]]}
    expected: 2
    note: Any two of them overlap.
derive: true
groups:
  - name: edges
    cases:
      - {name: the shortest must go, args: {intervals: [[0, 5], [4, 6], [5, 10]]}}
      - name: the one with the fewest overlaps must go
        args:
          intervals:
            [[0, 2], [2, 4], [4, 6], [6, 8], [3, 5], [1, 3], [1, 3], [1, 3], [5, 7], [5, 7], [5, 7]]
  - {name: large, generator: many_are_kept}
growth: {generator: short_intervals, unit: intervals, smallest: 64, largest: 8192}
mistakes:
  - id: greedy-choice
    message: You delete too many. The interval that starts first is not always the one to keep.
    edit: "key=lambda interval: interval[1] => key=lambda interval: interval"
  - id: counts-touching-as-overlap
    message: You delete an interval that starts exactly where another ends. Those do not overlap.
    edit: start < free_from => start <= free_from
  - id: ignores-negatives
    message: You delete every interval that starts below 0. Check your starting value.
    edit: -inf => 0
  - id: tries-every-pair
    message: Your work grows with the square of the length, as when you compare every pair.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
hints:
  - Deleting the fewest means keeping the most. Which interval is always safe to keep?
  - The interval that ends first leaves the most room for all the others.
  - >-
    Sort by end, and remember where the last kept interval ends. Delete each interval that starts
    before that point, and keep each of the others.
lesson:
  idea: >-
    Take any best choice, and swap its first interval for the one that ends earliest of all. That
    causes no overlap, so the earliest end is always safe to keep. The same holds again for the
    intervals that start at or after that end.
  time: O(n log n), for sorting n intervals.
  space: O(n), for the sorted copy.
  pitfalls:
    - Keeping the earliest start, or the shortest interval, can cost more than one other interval.
    - If you sort by start, keep the smaller end whenever two intervals overlap.
    - Ends can be negative, so 0 is no safe starting value.
  interview: >-
    This is interval scheduling: I keep as many as I can, and delete the rest. I sort by end and keep
    every interval that starts at or after the last kept end. An exchange argument shows that the
    earliest end never does worse than another choice. The sort makes it O(n log n).
  follow_ups: [meeting-rooms-ii]
