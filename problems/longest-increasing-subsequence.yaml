format: 1
id: longest-increasing-subsequence
number: 300
title: Longest Increasing Subsequence
difficulty: medium
topics: [dynamic programming, binary search]
statement: |
  Cross out any of the numbers in `nums`, or none, so that each one that is left is greater than the
  one before it. You may not reorder them. Return the most numbers that can be left.

  O(n²) time will do, for n numbers. As a further goal, try for O(n log n).
signature:
  function: length_of_lis
  method: lengthOfLIS
  returns: int
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 1, max_length: 2500, items: {min: -10000, max: 10000}}
limits: {cpu_seconds: 6}
examples:
  - args: {nums: [5, 9, -2, 6, 1, 7, 8, 3]}
    expected: 4
    note: Keep 5, 6, 7 and 8, for example.
  - args: {nums: [2, 4, 4, 6]}
    expected: 3
    note: Only one 4 can stay, since equal numbers do not rise.
# Not derived: quadratic solutions are welcome, and each case of full size costs them dearly.
groups:
  - name: edges
    cases:
      - {name: one number, args: {nums: [0]}}
      - {name: both bounds, args: {nums: [-10000, 10000]}}
      - {name: all equal, args: {nums: [-3, -3, -3]}}
      - {name: falling, args: {nums: [3, 2, 1, 0, -1]}}
      - {name: all negative, args: {nums: [-9, -2, -7, -4, -1]}}
      - {name: an early jump is a trap, args: {nums: [1, 9, 2, 8, 3, 7, 4]}}
  - {name: sweep, generator: tiny, sweep: {always: 200}}
  - {name: large, generator: large}
growth: {generator: rising, unit: numbers, smallest: 2, largest: 2048}
mistakes:
  - id: mishandles-ties
    message: You keep equal numbers. Each must be greater than the one before.
    base: accepted/table.py
    edit: nums[earlier] < value => nums[earlier] <= value
  - id: needs-an-unbroken-run
    message: You count only numbers that stand side by side. Those between may be crossed out.
    base: accepted/table.py
    edit: range(last) => range(last)[-1:]
  - id: returns-the-last-entry
    message: You always keep the last number. The best choice may end earlier.
    base: accepted/table.py
    edit: max(ending_at) => ending_at[-1]
  - id: greedy-choice
    message: You keep every number that rises. One large number can shut out many smaller ones.
    edit: least_end[length] = value => pass
  - id: recomputes-subproblems
    message: Your work grows exponentially. Check how often you search on from the same position.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(4, inf)
hints:
  - To extend a rising sequence, what do you need to know about it?
  - >-
    Only its length and its last number matter. Of two with the same length, the one with the lower
    end is never worse.
  - >-
    Find the best length that ends at each position, from the earlier and smaller numbers. To go
    faster, keep the lowest end for each length. That list is sorted, so binary search can update it.
lesson:
  idea: >-
    For each length, keep the lowest number on which a rising sequence of that length can end. These
    ends rise too, so binary search finds the one that a new number lowers. A number above them all
    makes a new length.
  time: O(n log n), for n numbers. The tests also accept the O(n²) table.
  space: O(n), for the ends.
  pitfalls:
    - "`bisect_right` lets equal numbers follow each other."
    - The list of ends has the right length, but need not itself be a subsequence.
    - In the table, the answer is the greatest entry and not the last.
    - A memo keyed on both the position and the previous choice holds millions of entries.
  interview: >-
    The best length that ends at a number is one more than the best at any earlier, smaller number,
    which is quadratic. To improve on it, I keep only the lowest end for each length. Those are
    sorted, so each number takes one binary search, for n log n in all.
  follow_ups: [longest-common-subsequence, longest-increasing-path-in-a-matrix]
