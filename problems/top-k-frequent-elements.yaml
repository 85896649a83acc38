format: 1
id: top-k-frequent-elements
number: 347
title: Top K Frequent Elements
difficulty: medium
topics: [hash table, bucket sort, heap]
statement: |
  Rank the different values of `nums` by how often they appear, with the commonest first. Return the
  first `k` of them, in any order.

  Aim to beat O(n log n) time, for n numbers.
signature:
  function: top_k_frequent
  method: topKFrequent
  returns: list[int]
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 1, max_length: 100000, items: {min: -10000, max: 10000}}
    - {name: k, type: int, constraints: {min: 1, at_most: len(nums)}}
rules:
  has_enough_values: "`nums` has at least `k` different values."
  has_one_answer: Each value of the answer appears more often than any value that is left out.
prepare: move_k_off_a_tie
comparison: {unordered: [0]}
limits: {cpu_seconds: 0.5}
examples:
  - args: {nums: [9, -4, 7, -4, 7, 12, -4], k: 2}
    expected: [-4, 7]
    note: -4 appears three times and 7 twice. The others appear once.
  - args: {nums: [5, 8, 8, 0, 5], k: 2}
    expected: [5, 8]
    note: Values within the answer may tie.
derive: true
groups:
  - {name: large, generator: many_values}
growth: {generator: one_repeat, unit: numbers, smallest: 128, largest: 8192}
mistakes:
  - id: returns-counts-for-values
    message: You return how often the values appear. The answer is the values themselves.
    edit: append(value) => append(count)
  - id: ranks-by-value
    message: You return the largest values, however often they appear.
    base: accepted/heap.py
    edit: (count, value) => (value, value)
  - id: treats-k-as-a-count
    message: You return the values that appear at least `k` times. `k` is the size of the answer.
    edit: "ranked[:k] => [value for value in ranked if counts[value] >= k]"
  - id: mishandles-ties
    message: When several values appear equally often, you keep only one of them.
    edit: "buckets[count - 1].append(value) => buckets[count - 1] = [value]"
  - id: scans-for-each-item
    message: Your loop is short, but each turn seems to hide a scan, such as `count` or `max`.
    verdicts: [time_limit]
    base: brute.py
    sign: hidden_loop(1)
hints:
  - Once you know how often each value appears, how large can one of those counts be?
  - A count is between 1 and the length of the list, so it can serve as a position in another list.
  - >-
    Count the values. Put each in a bucket for its count. Read the buckets from the highest count
    down, until you have `k` values.
lesson:
  idea: >-
    Counts are small whole numbers, so values can be ranked by dropping them into one bucket for
    each count, with no comparisons. The tests cannot enforce the goal on time, and a plain sort of
    the counts passes too.
  time: O(n), for n numbers.
  space: O(n), for the counts and the buckets.
  pitfalls:
    - One value may fill the whole list, so there must be a bucket for a count of n.
    - Several values may share a count, so each bucket is a list.
    - Calling `nums.count` for each value scans the list again and again.
  interview: >-
    First I count with a hash map. A min-heap of size k then picks the commonest in O(n log k).
    Since no count exceeds n, I can do better with a bucket for each count, read from the top. That
    is linear in time and space.
  follow_ups: [kth-largest-element-in-an-array, k-closest-points-to-origin]
