format: 1
id: two-sum
number: 1
title: Two Sum
difficulty: easy
topics: [hash table, arrays]
statement: |
  Exactly one pair of positions in `nums` holds values that add up to `target`. Return those two
  positions, counted from 0, in either order.

  A position cannot pair with itself, but two positions may hold the same value.
signature:
  function: two_sum
  method: twoSum
  returns: list[int]
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 2, max_length: 10000, items: {min: -1000000000, max: 1000000000}}
    - {name: target, type: int, constraints: {min: -1000000000, max: 1000000000}}
rules:
  has_one_pair: Exactly one pair of positions adds up to `target`.
prepare: plant_a_pair
comparison: {unordered: [0]}
limits: {cpu_seconds: 0.25}
examples:
  - args: {nums: [8, -3, 5, 14], target: 11}
    expected: [1, 3]
    note: -3 + 14 is 11.
  - args: {nums: [6, 10, 2], target: 12}
    expected: [1, 2]
    note: The 6 is there only once, so it cannot be used twice.
  - {args: {nums: [4, 9, 4], target: 8}, expected: [0, 2]}
derive: true
groups:
  - {name: large, generator: pair_far_from_the_ends}
growth: {generator: pair_at_the_end, unit: numbers, smallest: 64, largest: 8192}
mistakes:
  - id: uses-an-item-twice
    message: You pair a position with itself when its value is half of the target.
    edit: |
      - if target - value in position_of:
      + position_of[value] = position
      + if target - value in position_of:
    variants:
      - edit: "= {} => = {value: position for position, value in enumerate(nums)}"
  - id: returns-values-for-positions
    message: You return the two values. The answer is where they stand.
    edit: "[position_of[target - value], position] => [target - value, value]"
  - id: loses-the-positions
    message: Your positions are those of the sorted list, and not of `nums` as it was given.
    base: accepted/sorts_positions.py
    edit: "[order[low], order[high]] => [low, high]"
  - id: tries-every-pair
    message: Your work grows with the square of the length, as when you try every pair.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
equivalent_mutants:
  - reason: There is always a pair, so the loop never runs out.
    mutants: ["without: return []"]
hints:
  - Once you have chosen one of the two values, how much freedom is left for the other?
  - The slow part is looking for that other value. What finds a value without a scan?
  - >-
    Go through the list once, and keep a dictionary from each value seen to its position. Look for
    a value's partner before you add the value itself.
lesson:
  idea: >-
    Each value has one possible partner, `target - value`. A dictionary of the values already passed
    says at once whether the partner was among them, and where. That trades memory for the inner loop.
  time: O(n), for n numbers.
  space: O(n), for the dictionary.
  pitfalls:
    - Adding a value before looking for its partner lets it pair with itself.
    - Sorting moves the values, so sort their positions instead.
    - "`in` and `index` on a list are scans, and bring the inner loop back."
  interview: >-
    Trying every pair is quadratic. But each value needs one known partner, so I keep the values seen
    so far in a hash map with their positions, and look the partner up as I go. That is one pass and
    linear space. If memory were tight, I would sort and close in from both ends.
  follow_ups: [two-sum-ii-input-array-is-sorted, 3sum]
