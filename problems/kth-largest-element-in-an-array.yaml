format: 1
id: kth-largest-element-in-an-array
number: 215
title: Kth Largest Element in an Array
difficulty: medium
topics: [heap, quickselect]
statement: |
  Imagine `nums` listed from largest to smallest, and return the number in place `k`. The largest is
  in place 1, and each copy of a repeated number has a place of its own.

  Aim to find it without sorting the whole list. A long list may be in order already, or hold many
  copies of one number.
signature:
  function: find_kth_largest
  method: findKthLargest
  returns: int
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 1, max_length: 100000, items: {min: -10000, max: 10000}}
    - {name: k, type: int, constraints: {min: 1, max: 100000, at_most: len(nums)}}
prepare: shuffle_long_lists
limits: {cpu_seconds: 1}
examples:
  - {args: {nums: [14, -2, 30, 8, 21], k: 2}, expected: 21}
  - args: {nums: [7, -4, 7, 0, 7, -1], k: 4}
    expected: 0
    note: The three copies of 7 take the first three places.
derive: true
groups:
  - {name: large, generator: answer_in_the_middle}
growth: {generator: median_of, unit: numbers, smallest: 128, largest: 16384}
mistakes:
  - id: counts-from-the-smallest
    message: You count `k` places from the smallest number, and not from the largest.
    base: accepted/sorts.py
    edit: ", reverse=True =>"
  - id: ignores-duplicates
    message: You give a repeated number only one place. Each copy has its own.
    base: accepted/sorts.py
    edit: sorted(nums, => sorted(set(nums),
  - id: off-by-one
    message: Your answer is one place away from the right one. The largest is in place 1.
    edit: "> k => >= k"
    variants:
      - {base: accepted/sorts.py, edit: k - 1 => k}
  - id: scans-for-each-answer
    message: >-
      Your time grows with the square of the length, as when you scan for the largest number `k`
      times.
    verdicts: [time_limit]
    base: brute.py
    sign: hidden_loop(1)
hints:
  - As you read the list, how many of the numbers so far could still be the answer?
  - Only the `k` largest matter, and the answer is the smallest of them.
  - >-
    Push each number on a min-heap, and pop whenever it holds more than `k`. At the end, the answer
    is on top.
lesson:
  idea: >-
    A min-heap of size k holds the k largest numbers, with the kth on top. Quickselect is the other
    way: split the numbers around a random pivot into larger, equal and smaller, and go on only in
    the part that holds place k. The tests cannot enforce that you do not sort.
  time: O(n log k), for n numbers. Quickselect takes O(n) on average.
  space: O(k), for the heap.
  pitfalls:
    - Repeated numbers count separately, so a set gives the wrong place.
    - Quickselect with the first or last number as its pivot is quadratic on a sorted list.
    - Quickselect that puts every equal number on one side is quadratic when many are equal.
  interview: >-
    Sorting is n log n, but I only need one place. A min-heap capped at k numbers ends with the kth
    largest on top, in n log k. For linear time on average I would use quickselect, with a random
    pivot and a three-way split so that sorted or repeated input does no harm.
  follow_ups: [k-closest-points-to-origin, find-median-from-data-stream]
