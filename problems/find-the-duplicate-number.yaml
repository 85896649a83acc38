format: 1
id: find-the-duplicate-number
number: 287
title: Find the Duplicate Number
difficulty: medium
topics: [two pointers, linked list, binary search]
statement: |
  `nums` has n + 1 items, and each is a whole number from 1 to n. Exactly one value occurs more than
  once. Return it. It may occur many times, in which case some other values are absent.

  Aim to leave `nums` unchanged and to use constant extra space.
signature:
  function: find_duplicate
  method: findDuplicate
  returns: int
  parameters:
    - name: nums
      type: list[int]
      constraints:
        min_length: 2
        max_length: 100001
        items: {min: 1, max: 100000, at_most: len(nums) - 1}
rules:
  has_one_repeated_value: Exactly one value occurs more than once.
prepare: keep_one_repeated_value
limits: {cpu_seconds: 1}
examples:
  - {args: {nums: [5, 2, 4, 1, 4, 3]}, expected: 4}
  - args: {nums: [2, 6, 2, 5, 2, 1, 2]}
    expected: 2
    note: The 2 occurs four times, and there is no 3 or 4.
derive: true
groups:
  - {name: large, generator: one_hidden_pair}
growth: {generator: pair_at_the_end, unit: numbers, smallest: 64, largest: 8192}
mistakes:
  - id: assumes-exactly-two-copies
    message: You are right only when every value from 1 to n is present. Some may be absent.
    variants:
      - base: mistakes/assumes_exactly_two_copies.py
        edit: sum(nums) - sum(range(len(nums))) => reduce(xor, [*nums, *range(len(nums))])
  - id: returns-the-meeting-point
    message: >-
      You return the place where a slow and a fast pointer first meet. That is somewhere on the
      cycle, but need not be the repeated value.
    edit: "while from_start != slow: => while False:"
  - id: trusts-the-order
    message: You find the repeated value only when two of its copies stand side by side.
    base: accepted/sorts.py
    edit: sorted(nums) => nums
  - id: tries-every-pair
    message: Your work grows with the square of the length, as when you try every pair.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
hints:
  - Each value is also a position in `nums`. What happens if you start at 0 and keep following them?
  - >-
    The walk must enter a cycle. Two different positions lead to the place where it enters, so that
    place is the repeated value.
  - >-
    Move a slow and a fast pointer from position 0 until they meet. Then start a third from 0, and
    move it and the slow one a step at a time. They meet on the answer.
lesson:
  idea: >-
    Read `nums[i]` as a link from position i. Nothing links to 0, so the walk from 0 has a tail and
    then a cycle, whose entrance has two links into it. When the pointers meet, the slow one has
    walked a whole number of laps, so walking the tail's length again puts it on the entrance. The
    tests cannot enforce constant space, or that `nums` stays unchanged.
  time: O(n). Halving the range of values by counting takes O(n log n).
  space: O(1).
  pitfalls:
    - Sums and exclusive or fail when the value occurs more than twice.
    - The first meeting is somewhere on the cycle, and seldom at its entrance.
    - A set takes extra space, and sorting or marking changes the list.
  interview: >-
    A set or a sort is easy, but breaks one of the two restrictions. Since the values are valid
    positions, I treat the array as a linked list from position 0, and the duplicate is where its
    cycle begins. Floyd's method finds a meeting point, and a second walk from the start finds the
    entrance. That is linear time and constant space.
  follow_ups: [missing-number, happy-number]
