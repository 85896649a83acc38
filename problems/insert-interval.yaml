format: 1
id: insert-interval
number: 57
title: Insert Interval
difficulty: medium
topics: [intervals, arrays]
statement: |
  An interval `[start, end]` covers both its ends and everything between them. `intervals` is in
  ascending order, and no two of its intervals share a point.

  Add `new_interval`, and join it with every interval that shares a point with it, even if that is
  only an end. Return the resulting list, in ascending order.
signature:
  function: insert
  method: insert
  returns: list[list[int]]
  parameters:
    - name: intervals
      type: list[list[int]]
      constraints:
        min_length: 0
        max_length: 10000
        items: {length: 2, sorted: true, items: {min: 0, max: 100000}}
    - name: new_interval
      type: list[int]
      constraints: {length: 2, sorted: true, items: {min: 0, max: 100000}}
rules:
  are_apart: Each of `intervals` ends before the next one starts.
prepare: pull_apart
limits: {cpu_seconds: 1}
examples:
  - args: {intervals: [[0, 2], [4, 7], [9, 11], [14, 15]], new_interval: [5, 9]}
    expected: [[0, 2], [4, 11], [14, 15]]
    note: The new interval overlaps [4, 7], and shares the point 9 with [9, 11].
  - args: {intervals: [[2, 3], [8, 10]], new_interval: [4, 7]}
    expected: [[2, 3], [4, 7], [8, 10]]
    note: It shares no point with either neighbour.
  - {args: {intervals: [], new_interval: [6, 6]}, expected: [[6, 6]]}
derive: true
groups:
  - {name: sweep, generator: short_lists}
  - {name: large, generator: long_lists}
mistakes:
  - id: keeps-touching-apart
    message: You leave two intervals apart when one starts where the other ends. They share a point.
    edit: |
      old_end < start => old_end <= start
      old_start > end => old_start >= end
    variants:
      - edit: old_end < start => old_end <= start
      - edit: old_start > end => old_start >= end
  - id: cuts-a-long-interval-short
    message: A joined interval loses part of what it should cover. Check both of its ends.
    edit: max(end, old_end) => old_end
    variants:
      - edit: max(end, old_end) => end
      - edit: min(start, old_start) => start
  - id: forgets-the-last-interval
    message: The new interval is lost when no other interval comes after it.
    edit: "[*before, [start, end], *after] => [*before, [start, end], *after] if after else before"
hints:
  - In how many ways can an old interval lie in relation to the new one?
  - >-
    The list falls into three runs: intervals wholly before the new one, those that meet it, and
    those wholly after it. Only the middle run changes.
  - >-
    Copy the intervals that end before the new one starts. Widen the new one over each interval that
    it meets, add it once, and then copy the rest.
lesson:
  idea: >-
    The list is already in order, so the intervals that meet the new one stand together. They all
    collapse into one interval, from the least start to the greatest end. The rest are unchanged.
  time: O(n), for n intervals.
  space: O(n), for the answer.
  pitfalls:
    - Intervals that share only an end are joined too.
    - The new interval may come first or last, or be the only one.
    - The new interval may lie inside an old one, so take the minimum and the maximum of the ends.
  interview: >-
    I could append the interval, sort and merge, but the input is sorted already. So I make one pass:
    keep what ends before it, absorb what overlaps it, and keep what starts after it. Binary search
    would find the overlap faster, but building the answer is linear anyway.
  follow_ups: [merge-intervals]
