format: 1
id: contains-duplicate
number: 217
title: Contains Duplicate
difficulty: easy
topics: [hash table, arrays]
statement: |
  Do two different positions in `nums` hold the same value? Return `True` if they do, and `False`
  if they do not.
signature:
  function: contains_duplicate
  method: containsDuplicate
  returns: bool
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 1, max_length: 100000, items: {min: -1000000000, max: 1000000000}}
limits: {cpu_seconds: 0.5}
examples:
  - {args: {nums: [7, -2, 9, -2, 5]}, expected: true, note: The -2 is at positions 1 and 3.}
  - {args: {nums: [6, -6, 0]}, expected: false}
derive: true
groups:
  - name: edges
    cases:
      - {name: only zero repeats, args: {nums: [0, 8, 0]}}
      - {name: only the largest repeats, args: {nums: [9, 1, 4, 9]}}
      - {name: three of a kind, args: {nums: [5, 2, 5, 3, 5]}}
      - {name: repeats that cancel, args: {nums: [3, -3, 3, -3]}}
      - {name: different values with one hash, args: {nums: [-1, -2]}}
  - {name: large, generator: at_most_one_repeat}
growth: {generator: all_different, unit: numbers, smallest: 64, largest: 8192}
mistakes:
  - id: trusts-the-order
    message: You find a repeat only when the two values stand side by side. The list is not sorted.
    base: accepted/sorts.py
    edit: sorted(nums) => nums
  - id: off-by-one
    message: You miss a repeat of the largest or the smallest value. Check the ends of your loop.
    base: accepted/sorts.py
    edit: range(1, len(ordered)) => range(1, len(ordered) - 1)
    variants:
      - {base: accepted/sorts.py, edit: "range(1, len(ordered)) => range(2, len(ordered))"}
  - id: uses-an-item-twice
    message: You report a repeat in every list. Check that a value cannot match itself.
    edit: |
      - if value in seen:
      + seen.add(value)
      + if value in seen:
  - id: tries-every-pair
    message: Your work grows with the square of the length, as when you try every pair.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
hints:
  - When you reach a value, what do you need to know about the part of the list behind you?
  - You need only know whether the value was there. A set answers that without a scan.
  - >-
    Go through the list with a set of the values passed. Stop if the next value is in the set, and
    add it if it is not.
lesson:
  idea: >-
    A set remembers what has been passed, and tests a value in constant time on average. One look-up
    takes the place of a comparison with every earlier value.
  time: O(n), for n numbers.
  space: O(n), for the set.
  pitfalls:
    - "`in` and `count` on a list are scans, so they make the solution quadratic."
    - Equal values are sure to be neighbours only after sorting.
    - A value that is added before it is looked up always finds itself.
  interview: >-
    Comparing all pairs is quadratic. I keep a set of the values seen, and stop at the first that is
    already there, which is linear in time and space. Sorting and comparing neighbours takes
    O(n log n), and can save the memory if I may reorder the list.
  follow_ups: [valid-anagram, find-the-duplicate-number]
