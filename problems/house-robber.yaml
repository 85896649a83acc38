format: 1
id: house-robber
number: 198
title: House Robber
difficulty: medium
topics: [dynamic programming, arrays]
statement: |
  Houses stand in a row, and the one at position `i` is worth `nums[i]`. You may take any of them,
  but never two that stand side by side. Return the greatest total that you can take.
signature:
  function: rob
  method: rob
  returns: int
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 1, max_length: 100, items: {min: 0, max: 400}}
limits: {cpu_seconds: 0.5}
examples:
  - args: {nums: [8, 3, 2, 9, 4]}
    expected: 17
    note: Take 8 and 9. You may pass more than one house in a row.
  - args: {nums: [5, 7, 6]}
    expected: 11
    note: The 7 would rule out both of the others.
growth: {generator: row_of, unit: houses, smallest: 3, largest: 96}
mistakes:
  - id: takes-every-other-house
    message: You take every other house. Sometimes it pays to pass two in a row.
  - id: greedy-choice
    message: You take the richest house that is left, even if its neighbours are worth more together.
  - id: always-takes-the-second
    message: You can lose the first house. Check the best total that you record for the first two.
    base: accepted/table.py
    edit: max(nums[0], nums[1]) => nums[1]
  - id: fails-on-one-item
    message: Your code fails when there is only one house.
    base: accepted/table.py
    edit: return nums[0] => pass
  - id: recomputes-subproblems
    message: Your work grows exponentially. Check how often you solve the same part of the row.
    verdicts: [time_limit]
    base: accepted/memoised.py
    edit: "@cache =>"
    sign: growth(4, inf)
hints:
  - If you take the last house, which houses are still open to you? What if you leave it?
  - Either choice leaves the same problem on a shorter row.
  - >-
    Go along the row with the best totals for the two previous lengths. The next is the greater of
    the newer total, and the older total plus this house.
lesson:
  idea: >-
    The best choice for a row either leaves its last house, or takes it with the best choice that
    stops two houses earlier. Each best total therefore comes from the two before it.
  time: O(n), for n houses.
  space: O(1), for two totals.
  pitfalls:
    - The best choice need not be all the odd or all the even positions.
    - The best total for two houses is the greater of them, and not the second.
    - Recursion with no memo takes exponential time.
  interview: >-
    At each house I either pass it and keep my best so far, or add it to my best from two houses
    back. Nothing else about my earlier choices matters. So two running totals are enough, which
    gives one pass and constant space.
  follow_ups: [house-robber-ii, best-time-to-buy-and-sell-stock-with-cooldown]
