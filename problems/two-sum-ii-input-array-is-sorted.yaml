format: 1
id: two-sum-ii-input-array-is-sorted
number: 167
title: Two Sum II - Input Array Is Sorted
difficulty: medium
topics: [two pointers, binary search]
statement: |
  `numbers` is in ascending order, and may have repeats. Exactly one pair of different positions in
  it holds values that add up to `target`.

  Return those two positions, **counted from 1**, with the smaller first. Aim to use constant space.
signature:
  function: two_sum
  method: twoSum
  returns: list[int]
  parameters:
    - name: numbers
      type: list[int]
      constraints: {min_length: 2, max_length: 30000, sorted: true, items: {min: -1000, max: 1000}}
    - {name: target, type: int, constraints: {min: -1000, max: 1000}}
rules:
  has_one_pair: Exactly one pair of positions adds up to `target`.
prepare: plant_a_pair
limits: {cpu_seconds: 0.5}
examples:
  - args: {numbers: [-5, 1, 4, 8, 13], target: 9}
    expected: [2, 4]
    note: 1 + 8 is 9. They are the second and the fourth values.
  - {args: {numbers: [2, 6, 6, 15], target: 12}, expected: [2, 3]}
derive: true
groups:
  - name: edges
    cases:
      - {name: half the target is there once, args: {numbers: [-9, 3, 15], target: 6}}
      - {name: a value above the target is used, args: {numbers: [-8, -1, 2, 11], target: 3}}
      - {name: the lowest target, args: {numbers: [-1000, 0, 1000], target: -1000}}
      - {name: the highest target, args: {numbers: [-1000, 0, 1000], target: 1000}}
  - {name: large, generator: pair_far_from_the_ends}
growth: {generator: pair_in_the_middle, unit: numbers, smallest: 64, largest: 8192}
mistakes:
  - id: off-by-one
    message: Your positions are counted from 0. Here they are counted from 1.
    edit: "[low + 1, high + 1] => [low, high]"
  - id: returns-values-for-positions
    message: You return the two values. The answer is where they stand.
    edit: "[low + 1, high + 1] => [numbers[low], numbers[high]]"
  - id: uses-an-item-twice
    message: You pair a position with itself when its value is half of the target.
    base: accepted/binary_search.py
    edit: first + 1, len(numbers) => first, len(numbers)
  - id: tries-every-pair
    message: Your work grows with the square of the length, as when you try every pair.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
equivalent_mutants:
  - reason: Inside the loop, the total never equals the target.
    mutants: ["if total <= target"]
hints:
  - Add the smallest value to the largest. If the total is too low, what have you learnt?
  - If even the largest partner is too small for a value, that value is in no pair at all.
  - >-
    Put a pointer at each end. Move the left one on when the total is too low, and the right one
    back when it is too high.
lesson:
  idea: >-
    In a sorted list, each comparison of the two ends rules one of them out for good. The pair is
    never passed, so the pointers must arrive at it. The tests cannot enforce constant space, and a
    dictionary passes too.
  time: O(n), for n numbers.
  space: O(1).
  pitfalls:
    - The positions are counted from 1.
    - With negative values in the list, a value above the target may be part of the pair.
    - A binary search for the partner must start after the value itself.
  interview: >-
    A hash map would work, but the order lets me do without it. I add the two ends. If the sum is
    too small, the left value has no partner, and if it is too large, the right value has none. Each
    step drops one value, so it is linear.
  follow_ups: [3sum, container-with-most-water]
