format: 1
id: binary-search
number: 704
title: Binary Search
difficulty: easy
topics: [binary search, arrays]
statement: |
  `nums` holds different numbers in ascending order. Return the position of `target` in it, counted
  from 0, or -1 if it is not there.

  Write the search yourself, and aim for O(log n) time, for n numbers.
signature:
  function: search
  method: search
  returns: int
  parameters:
    - name: nums
      type: list[int]
      constraints:
        min_length: 1
        max_length: 10000
        sorted: true
        distinct: true
        items: {min: -9999, max: 9999}
    - {name: target, type: int, constraints: {min: -9999, max: 9999}}
limits: {cpu_seconds: 1}
examples:
  - {args: {nums: [-8, -2, 4, 11, 26], target: 11}, expected: 3}
  - {args: {nums: [10, 20, 30], target: 25}, expected: -1}
derive: true
groups:
  - {name: sweep, generator: every_place}
mistakes:
  - id: off-by-one
    message: You miss a target that is the last item left to look at. Check when your loop ends.
    edit: low <= high => low < high
  - id: reads-past-the-end
    message: Your code fails when the target is greater than every item. Check your upper bound.
    edit: len(nums) - 1 => len(nums)
  - id: returns-the-insertion-point
    message: For a missing target, you return the place where it would go. The answer is -1.
    edit: return -1 => return low
  - id: returns-values-for-positions
    message: You return the value that you found. The answer is where it stands.
    edit: return middle => return nums[middle]
equivalent_mutants:
  - reason: The function has already returned if the middle item is the target.
    mutants: ["if nums[middle] <= target"]
  - reason: With `low` at 0, this scans back from the end. It is linear, but its answers are right.
    mutants: ["middle = (low + high) // 1"]
hints:
  - If you look at one item and it is too small, which other items can you rule out?
  - The middle item rules out half of what is left, whether it is too small or too large.
  - >-
    Keep the first and last positions where the target could be. Compare the middle item with it, and
    move one bound past the middle. Stop when you find it, or when no position is left.
lesson:
  idea: >-
    If the target is in the list, it lies between `low` and `high`, both included. Each comparison
    keeps that true and halves the range. An empty range therefore proves that it is missing.
  time: O(log n). The tests cannot enforce this, so a scan, `index` or `bisect` passes too.
  space: O(1).
  pitfalls:
    - When both bounds are included, a range of one item still has to be checked.
    - Setting `low` to the middle, and not past it, can loop for ever.
    - A recursive search that slices the list copies it, and shifts the positions.
  interview: >-
    I keep an inclusive range that must hold the target if it is there. I compare the middle, and
    drop it together with the half that cannot hold the target. The range shrinks at every step, so
    the loop ends after O(log n) steps.
  follow_ups: [search-a-2d-matrix, search-in-rotated-sorted-array]
