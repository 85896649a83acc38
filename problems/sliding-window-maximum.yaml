format: 1
id: sliding-window-maximum
number: 239
title: Sliding Window Maximum
difficulty: hard
topics: [sliding window, monotonic queue]
statement: |
  A *window* is `k` neighbouring values of `nums`. There is one that starts at position 0, one at
  position 1, and so on, up to the one that ends with the list.

  Return the largest value of each window, in that order.
signature:
  function: max_sliding_window
  method: maxSlidingWindow
  returns: list[int]
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 1, max_length: 100000, items: {min: -10000, max: 10000}}
    - {name: k, type: int, constraints: {min: 1, max: 100000, at_most: len(nums)}}
limits: {cpu_seconds: 1}
examples:
  - args: {nums: [8, 2, 5, -1, 4, 9], k: 3}
    expected: [8, 5, 5, 9]
    note: The windows are 8, 2, 5, then 2, 5, -1, then 5, -1, 4, and then -1, 4, 9.
  - {args: {nums: [-4, -4, -7, -6], k: 2}, expected: [-4, -4, -6]}
derive: true
groups:
  - name: edges
    cases:
      - {name: one copy of the largest leaves, args: {nums: [7, 1, 7, 2, 3, 0], k: 3}}
      - {name: the two largest leave in turn, args: {nums: [9, 8, 1, 3, 2, 0, 0], k: 4}}
      - {name: old values under the largest, args: {nums: [5, 6, 9, 1, 0, 2], k: 3}}
  - {name: large, generator: wide_windows}
growth: {generator: falling, unit: numbers, smallest: 128, largest: 8192}
mistakes:
  - id: keeps-expired-values
    message: A value goes on being your largest after it has left the window.
    edit: candidates.popleft() => pass
    variants:
      - edit: == end - k => == end - k - 1
  - id: off-by-one
    message: Your answer lacks the first window or the last.
    edit: end >= k - 1 => end >= k
    variants:
      - edit: "return largest => return largest[:-1]"
  - id: ignores-negatives
    message: You give 0 for a window whose values are all negative.
    edit: nums[candidates[0]] => max(0, nums[candidates[0]])
  - id: returns-positions-for-values
    message: You return where the largest values stand. The answer is the values themselves.
    edit: nums[candidates[0]] => candidates[0]
  - id: scans-for-each-item
    message: Your loop is short, but each turn seems to hide a scan, such as `max` of a slice.
    verdicts: [time_limit]
    base: brute.py
    sign: hidden_loop(1)
equivalent_mutants:
  - reason: An equal value that stays in the queue gives the same maximum, and leaves in its turn.
    mutants: ["while candidates and nums[candidates[-1]] < value"]
hints:
  - When a large value enters, can a smaller one before it ever be the largest of a window again?
  - The values that still have a chance fall from oldest to newest, so the oldest is the answer.
  - >-
    Keep their positions in a double-ended queue. Drop smaller values from the back before you add a
    new one. Drop the front when it leaves the window.
lesson:
  idea: >-
    A value with a later and larger one behind it can never win again, so discard it. What remains
    is in falling order, with the window's largest at the front. Each position joins the queue once
    and leaves at most once.
  time: O(n), for n numbers.
  space: O(k), for the queue.
  pitfalls:
    - Store positions, so that you can tell when the front has left the window.
    - The first answer comes at position `k - 1`.
    - Scanning again only when the largest leaves is still quadratic on a falling list.
  interview: >-
    Scanning each window costs n times k, and a heap brings that to O(n log n). A monotonic deque
    makes it linear. I keep positions whose values decrease, pop from the back whatever the new
    value beats, and pop the front when it expires. The front is then each window's maximum.
  follow_ups: [daily-temperatures, minimum-interval-to-include-each-query]
