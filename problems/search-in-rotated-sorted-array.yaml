format: 1
id: search-in-rotated-sorted-array
number: 33
title: Search in Rotated Sorted Array
difficulty: medium
topics: [binary search, arrays]
statement: |
  A list of different numbers was sorted in ascending order. Then some of its first items, perhaps
  none, were moved to the back without changing their order. The result is `nums`.

  Return the position of `target` in `nums`, counted from 0, or -1 if it is not there. Aim for
  O(log n) time, for n numbers.
signature:
  function: search
  method: search
  returns: int
  parameters:
    - name: nums
      type: list[int]
      constraints:
        {min_length: 1, max_length: 5000, distinct: true, items: {min: -10000, max: 10000}}
    - {name: target, type: int, constraints: {min: -10000, max: 10000}}
rules:
  is_rotated: "`nums` is an ascending list that was rotated by zero or more places."
prepare: rotate
limits: {cpu_seconds: 1}
examples:
  - {args: {nums: [18, 25, 31, 40, -2, 7], target: -2}, expected: 4}
  - {args: {nums: [12, 3, 6, 9], target: 10}, expected: -1}
  - {args: {nums: [9, 5], target: 5}, expected: 1}
derive: true
groups:
  - {name: sweep, generator: every_place}
mistakes:
  - id: trusts-the-order
    message: You search as if the whole list were in order, and miss values beyond the drop.
    edit: |
      nums[low] <= target < nums[middle] => target < nums[middle]
      nums[middle] < target <= nums[high] => nums[middle] < target
  - id: off-by-one
    message: You miss a target that is the last item left to look at. Check when your loop ends.
    edit: while low <= high => while low < high
  - id: misses-the-end-of-a-half
    message: You can miss a target that stands at the very end of a half that is in order.
    edit: nums[low] <= target => nums[low] < target
    variants:
      - edit: target <= nums[high] => target < nums[high]
  - id: misjudges-two-items
    message: You can go the wrong way when two items are left, and the larger comes first.
    edit: nums[low] <= nums[middle] => nums[low] < nums[middle]
equivalent_mutants:
  - reason: The function has already returned if the middle item is the target.
    mutants:
      - if nums[low] <= target <= nums[middle]
      - if nums[middle] <= target <= nums[high]
  - reason: In these branches the middle lies strictly inside the range, so the range still shrinks.
    mutants: ["high = middle - 0", "low = middle + 0 (#2)", "high = middle - 0 (#2)"]
  - reason: With `low` at 0, this scans back from the end. It is linear, but its answers are right.
    mutants: ["middle = (low + high) // 1"]
hints:
  - Cut the list at any point. What can you say about the order of the two parts?
  - At least one half is in order, and its two ends tell you whether the target can be in it.
  - >-
    Compare the middle with the first item of the range to see which half is in order. If the target
    lies between that half's ends, search there. Otherwise search the other half.
lesson:
  idea: >-
    The list drops at most once, so one side of the middle is always in order. A range check on that
    side rules out one half or the other. You can also find the minimum first, and then do a plain
    binary search of one run.
  time: O(log n). The tests cannot enforce this, so a scan or `index` passes too.
  space: O(1).
  pitfalls:
    - With two items left, the middle is the first one. A half of one item is in order.
    - The range check must include the outer end of the half.
    - Sorting or slicing the list takes at least linear time, and changes the positions.
  interview: >-
    At each step at least one half is sorted, and comparing the middle with the left end tells me
    which. I check whether the target falls within that half's values. If so I keep it, and if not I
    keep the other. This relies on distinct values: with repeats, the worst case is linear.
  follow_ups: [median-of-two-sorted-arrays]
