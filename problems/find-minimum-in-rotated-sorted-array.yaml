format: 1
id: find-minimum-in-rotated-sorted-array
number: 153
title: Find Minimum in Rotated Sorted Array
difficulty: medium
topics: [binary search, arrays]
statement: |
  A list of different numbers was sorted in ascending order. Then some of its first items, perhaps
  none, were moved to the back without changing their order. The result is `nums`.

  Return the smallest value in `nums`. Aim for O(log n) time, for n numbers.
signature:
  function: find_min
  method: findMin
  returns: int
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 1, max_length: 5000, distinct: true, items: {min: -5000, max: 5000}}
rules:
  is_rotated: "`nums` is an ascending list that was rotated by zero or more places."
prepare: rotate
limits: {cpu_seconds: 1}
examples:
  - args: {nums: [21, 34, -6, 2, 9, 14]}
    expected: -6
    note: The first four items of the sorted list were moved to the back.
  - {args: {nums: [3, 8, 40]}, expected: 3, note: Nothing was moved.}
derive: true
groups:
  - {name: sweep, generator: every_rotation}
mistakes:
  - id: assumes-a-rotation
    message: You miss the minimum when the list, or the part that is left to search, is in order.
    edit: nums[middle] > nums[high] => nums[middle] >= nums[low]
    variants:
      - edit: nums[middle] > nums[high] => nums[middle] >= nums[0]
  - id: off-by-one
    message: Your search can step past the minimum. Check whether you rule out the middle too soon.
    edit: high = middle => high = middle - 1
  - id: returns-positions-for-values
    message: You return where the minimum stands. The answer is its value.
    edit: return nums[low] => return low
equivalent_mutants:
  - reason: The middle is always before `high`, and no two values are equal.
    mutants: ["if nums[middle] >= nums[high]"]
  - reason: Position -1 is the last item. It is tried only once the minimum is known to come first.
    mutants: ["low, high = (-1, len(nums) - 1)"]
hints:
  - The list is at most two ascending runs. Given one item, can you tell which run it is in?
  - >-
    Every item before the minimum is greater than the last item. From the minimum onwards, none is.
  - >-
    Keep a range that holds the minimum, and compare its middle with its last item. If the middle is
    greater, keep what lies after it. Otherwise keep the middle and what lies before it.
lesson:
  idea: >-
    Binary search needs only a question whose answer changes once along the list. "Is this item
    greater than the last one?" is such a question, and the minimum is the first item with a no.
  time: O(log n). The tests cannot enforce this, so a scan or `min` passes too.
  space: O(1).
  pitfalls:
    - Comparing with the first item needs a special case for a range that is already in order.
    - A middle that is less than the last item may itself be the minimum, so it stays in the range.
  interview: >-
    The list is two ascending runs, and the minimum starts the second. If the middle is greater than
    the right end, the drop lies to its right. Otherwise the minimum is the middle or lies to its
    left. Each step halves the range, and a list that was not rotated needs no special case.
  follow_ups: [search-in-rotated-sorted-array]
