format: 1
id: kth-largest-element-in-a-stream
number: 703
title: Kth Largest Element in a Stream
difficulty: easy
topics: [heap, design]
statement: |
  Write a class `KthLargest` that follows a growing collection of numbers.

  - `KthLargest(k, nums)` starts with the numbers in `nums`, which are in no particular order.
  - `add(val)` adds `val`, and returns the number that would be in place `k` if all of them were
    listed from largest to smallest. The largest is in place 1, and each copy of a number has a place
    of its own.

  `nums` may be one short of `k` numbers, so there are always enough after an `add`. There may be
  thousands of calls, so do not sort again for each.
signature:
  class: KthLargest
  parameters:
    - {name: k, type: int, constraints: {min: 1, max: 10001, at_most: len(nums) + 1}}
    - name: nums
      type: list[int]
      constraints: {min_length: 0, max_length: 10000, items: {min: -10000, max: 10000}}
  methods:
    - name: add
      returns: int
      parameters: [{name: val, type: int, constraints: {min: -10000, max: 10000}}]
  calls: {min_length: 1, max_length: 10000}
# Tight, since sorting a list that is nearly in order takes only one quick pass.
limits: {cpu_seconds: 0.3}
examples:
  - args: {k: 2, nums: [6, 15, -1, 9], calls: [[add, 3], [add, 12], [add, 15]]}
    expected: [9, 12, 15]
    note: After the last call, the two largest are both 15.
  - args: {k: 3, nums: [0, -7], calls: [[add, 5], [add, -2], [add, -9]]}
    expected: [-7, -2, -2]
derive: true
groups:
  - {name: large, generator: longest_stream}
growth: {generator: stream_of, unit: numbers, smallest: 128, largest: 8192}
mistakes:
  - id: counts-from-the-smallest
    message: You count `k` places from the smallest number, and not from the largest.
    base: brute.py
    edit: ", reverse=True =>"
  - id: ignores-duplicates
    message: You give a repeated number only one place. Each copy has its own.
    base: brute.py
    edit: sorted(self.numbers, => sorted(set(self.numbers),
  - id: assumes-k-numbers-at-the-start
    message: You go wrong when `nums` starts with fewer than `k` numbers.
    edit: "if len(self.largest) > self.k: => if True:"
  - id: keeps-too-many
    message: Your answers are too small when `nums` starts with more than `k` numbers.
    edit: nlargest(k, nums) => list(nums)
  - id: sorts-every-time
    message: Each call takes longer as the numbers pile up, as when you sort them all every time.
    verdicts: [time_limit]
    base: brute.py
    sign: hidden_loop(1)
hints:
  - Numbers are never taken away. Can one that is outside the `k` largest ever matter again?
  - Keep only the `k` largest. The answer is the smallest of those.
  - >-
    Hold them in a min-heap. Push each new number, pop if the heap then has more than `k`, and return
    its top.
lesson:
  idea: >-
    The answer can only rise, so a number below it is useless for ever. A min-heap of the k largest
    has the answer on top, which is also the number to drop when a better one comes. Inserting into
    a sorted list is O(n), but moves memory so quickly that it passes too.
  time: O(n log k) to start with n numbers, and O(log k) for each `add`.
  space: O(k), for the heap.
  pitfalls:
    - The largest numbers go in a min-heap, since it is the smallest of them that you need.
    - The heap may start one short of k, so do not always pop.
    - "`nums` may hold far more than k numbers, and one pop will not trim it."
  interview: >-
    Only the k largest numbers can matter, so I keep just those in a min-heap. Each add pushes, and
    pops the smallest if there are now too many. The top is then the kth largest. That is log k a
    call, and k space however long the stream runs.
  follow_ups: [kth-largest-element-in-an-array, find-median-from-data-stream]
