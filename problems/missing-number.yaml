format: 1
id: missing-number
number: 268
title: Missing Number
difficulty: easy
topics: [bit manipulation, arrays, maths]
statement: |
  The whole numbers from 0 to n were shuffled, and one was taken away. `nums` holds the n that are
  left. Return the one that was taken.

  Aim for O(n) time and constant extra space.
signature:
  function: missing_number
  method: missingNumber
  returns: int
  parameters:
    - name: nums
      type: list[int]
      constraints:
        min_length: 1
        max_length: 10000
        distinct: true
        items: {min: 0, max: 10000, at_most: len(nums)}
limits: {cpu_seconds: 0.1}
examples:
  - {args: {nums: [5, 1, 0, 4, 2]}, expected: 3}
  - args: {nums: [2, 0, 3, 1]}
    expected: 4
    note: There are four numbers, so they ran from 0 to 4.
  - {args: {nums: [2, 3, 1]}, expected: 0}
derive: true
groups:
  - {name: large, generator: large}
growth: {generator: gap_in_the_middle, unit: numbers, smallest: 64, largest: 8192}
mistakes:
  - id: misses-the-last-number
    message: You are wrong when the missing number is n itself, which leaves no gap.
    base: accepted/sums.py
    edit: n = len(nums) => n = max(nums)
    variants:
      - {base: accepted/sorts.py, edit: return len(nums) => return -1}
      - {base: accepted/sorts.py, edit: return len(nums) => pass}
  - id: trusts-the-order
    message: You return the first position that differs from its value, but `nums` is not sorted.
    base: accepted/sorts.py
    edit: sorted(nums) => nums
  - id: off-by-one
    message: Your range of numbers stops one short. It runs from 0 to n, with both included.
    edit: missing = len(nums) => missing = 0
    variants:
      - {base: accepted/sums.py, edit: n + 1 => n - 1}
  - id: scans-inside-a-loop
    message: Your time grows with the square of the length. `in` on a list looks at every item.
    verdicts: [time_limit]
    base: brute.py
    sign: hidden_loop(1)
hints:
  - You know exactly what the full set was. Can one number sum it up?
  - Combine the full set and the list in a way that makes equal numbers cancel.
  - >-
    XOR together n, every position and every value. Or subtract the list's sum from the sum of 0 to
    n.
lesson:
  idea: >-
    The positions, with n added, are the full set. XOR them with the values, and every number that
    is present appears twice and cancels. Only the missing one is left.
  time: O(n), for n numbers.
  space: O(1).
  pitfalls:
    - The missing number may be 0 or n, and then the sorted list has no gap.
    - In the formula for the sum, `/` gives a float. Use `//`.
    - A set or a sort passes, since the tests cannot enforce the goal.
  interview: >-
    A set would do it in linear space. To avoid that, I XOR all the values with all the numbers from
    0 to n, so that everything cancels but the missing one. Subtracting sums works too, but XOR
    cannot overflow in a language with fixed-width integers.
  follow_ups: [single-number, find-the-duplicate-number]
