format: 1
id: single-number
number: 136
title: Single Number
difficulty: easy
topics: [bit manipulation, arrays]
statement: |
  The values in `nums` come in equal pairs, in no particular order, apart from one that has no
  partner. Return that value.

  Aim for O(n) time and constant extra space, for n numbers.
signature:
  function: single_number
  method: singleNumber
  returns: int
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 1, max_length: 29999, items: {min: -30000, max: 30000}}
rules:
  has_one_single: One value occurs once, and each of the others exactly twice.
prepare: pair_up
limits: {cpu_seconds: 0.5}
examples:
  - {args: {nums: [7, 3, 9, 7, 3]}, expected: 9}
  - {args: {nums: [5, -8, 0, 0, 5]}, expected: -8}
derive: true
groups:
  - {name: large, generator: large}
growth: {generator: single_at_the_end, unit: numbers, smallest: 64, largest: 16384}
mistakes:
  - id: trusts-the-order
    message: You expect the two values of a pair to stand side by side. They may be anywhere.
    base: accepted/sorts.py
    edit: sorted(nums) => nums
  - id: misses-the-last-number
    message: You fail when the single value is the greatest. Check what happens after the last pair.
    base: accepted/sorts.py
    edit: return ordered[-1] => pass
    variants:
      - {base: accepted/sorts.py, edit: len(ordered) - 1 => len(ordered)}
  - id: uses-an-item-twice
    message: You take in the first number twice. Check your starting value and where your loop starts.
    edit: single = 0 => single = nums[0]
  - id: scans-inside-a-loop
    message: Your time grows with the square of the length. `count` and `in` scan a whole list.
    verdicts: [time_limit]
    base: brute.py
    sign: hidden_loop(1)
hints:
  - Could the two values of a pair cancel each other, however far apart they are?
  - A number XOR itself is 0, and the order of several XORs makes no difference.
  - Start from 0 and XOR in every value. What is left is the answer.
lesson:
  idea: >-
    XOR can be done in any order, and a value cancels itself. So in the XOR of the whole list each
    pair vanishes, and the single value remains. This holds for negative numbers too.
  time: O(n), for n numbers.
  space: O(1).
  pitfalls:
    - Calling `count` for each value takes quadratic time.
    - If you start from the first value, do not XOR it in again.
    - A set or a sort passes, since the tests cannot enforce the goal.
  interview: >-
    Counting in a hash map takes linear space, and sorting takes n log n. But a value XOR itself is
    zero, and the order does not matter. So I XOR everything together, the pairs cancel, and I have
    the answer in one pass with one variable.
  follow_ups: [missing-number, find-the-duplicate-number]
