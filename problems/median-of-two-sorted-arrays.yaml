format: 1
id: median-of-two-sorted-arrays
number: 4
title: Median of Two Sorted Arrays
difficulty: hard
topics: [binary search, divide and conquer]
statement: |
  `nums1` and `nums2` are each in ascending order, and may hold repeats. Imagine all their numbers in
  one sorted list, and return its median. That is the middle number, or the mean of the two middle
  numbers if the length is even.

  Aim for O(log(m + n)) time, for lists of m and n numbers.
signature:
  function: find_median_sorted_arrays
  method: findMedianSortedArrays
  returns: float
  parameters:
    - name: nums1
      type: list[int]
      constraints: &ascending
        {min_length: 0, max_length: 1000, sorted: true, items: {min: -1000000, max: 1000000}}
    - {name: nums2, type: "list[int]", constraints: *ascending}
rules:
  has_a_number: At least one of the lists is not empty.
comparison: {tolerance: 1.0e-9}
limits: {cpu_seconds: 1}
examples:
  - args: {nums1: [2, 9, 15], nums2: [4, 30]}
    expected: 9.0
    note: Together they are 2, 4, 9, 15 and 30.
  - args: {nums1: [-3, 5, 5], nums2: [0]}
    expected: 2.5
    note: The two middle numbers are 0 and 5.
  - {args: {nums1: [], nums2: [6, 10]}, expected: 8.0}
derive: true
groups:
  - {name: sweep, generator: every_interleaving}
mistakes:
  - id: rounds-down
    message: You lose the half when the two middle numbers have an odd sum.
    edit: (lower + upper) / 2 => (lower + upper) // 2
  - id: searches-the-longer-list
    message: You can fail when the first list is the longer one. Check that both cuts stay in range.
    edit: sorted((nums1, nums2), key=len) => nums1, nums2
  - id: ignores-negatives
    message: You go wrong on negative numbers when a cut falls at the start of a list.
    edit: else -inf => else 0
  - id: ignores-duplicates
    message: You count a repeated number once. Each copy takes a place in the sorted list.
    base: brute.py
    edit: nums1 + nums2 => set(nums1 + nums2)
equivalent_mutants:
  - reason: When the two numbers are equal, the lower half holds the same values with either one.
    mutants: ["if short[taken] <= long[half - taken - 1]"]
hints:
  - >-
    The smaller half of all the numbers is a prefix of one list and a prefix of the other. If you
    choose the length of one prefix, what is left to choose?
  - >-
    One cut fixes the other. If the number just after the first cut is below the number just before
    the second, the first cut must move right.
  - >-
    Do a binary search for the cut in the shorter list. Then read the median from the four numbers
    beside the two cuts. Treat a place beyond either end as infinitely small or large.
lesson:
  idea: >-
    A median is a split into a lower half and an upper half. Taking more from one list means taking
    less from the other, so there is one number to search for. One comparison across the cuts says
    which way it must move.
  time: O(log min(m, n)). The tests cannot enforce this, so merging or sorting passes too.
  space: O(1).
  pitfalls:
    - Search the shorter list, or the other cut can fall outside its list.
    - A cut may lie at either end of a list, and a list may be empty.
    - Decide which half gets the extra number when the total is odd, and keep to that.
  interview: >-
    Merging is linear, but I only need the place where the lower half ends. I binary search how many
    of that half come from the shorter list, and the rest come from the longer. The split is right
    when nothing on the left exceeds anything on the right. The median then comes from the largest on
    the left and the smallest on the right.
  follow_ups: [find-median-from-data-stream]
