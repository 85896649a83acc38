format: 1
id: partition-equal-subset-sum
number: 416
title: Partition Equal Subset Sum
difficulty: medium
topics: [dynamic programming, knapsack]
statement: |
  Decide whether the numbers in `nums` can be dealt into two piles with the same sum. Every number
  must go into exactly one pile. The piles need not hold equally many.
signature:
  function: can_partition
  method: canPartition
  returns: bool
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 1, max_length: 200, items: {min: 1, max: 100}}
limits: {cpu_seconds: 1.5}
examples:
  - args: {nums: [6, 4, 5, 4, 7, 4]}
    expected: true
    note: 6 + 4 + 5 and 4 + 7 + 4 are both 15.
  - args: {nums: [3, 8, 7]}
    expected: false
    note: Each pile would need 9, and no choice of these makes 9.
derive: true
groups:
  - name: edges
    cases:
      - {name: largest first goes wrong, args: {nums: [5, 5, 4, 3, 3]}}
      - {name: an odd total, args: {nums: [2, 3, 4]}}
      - {name: one number is over half, args: {nums: [2, 9, 1]}}
      - {name: one number is exactly half, args: {nums: [2, 9, 3, 4]}}
  - {name: sweep, generator: tiny}
  - {name: large, generator: large}
growth: {generator: no_even_split, unit: numbers, smallest: 4, largest: 128}
mistakes:
  - id: ignores-an-odd-total
    message: You accept piles that differ by one. Check what you do when the total is odd.
    edit: total % 2 == 0 and =>
  - id: uses-an-item-twice
    message: You can use one number several times. If you keep a table, check the order of updates.
    base: accepted/table.py
    edit: range(half, value - 1, -1) => range(value, half + 1)
  - id: greedy-choice
    message: You place each number once, largest first, and never reconsider. That misses some splits.
    variants:
      - base: mistakes/greedy_choice.py
        edit: first <= second => first + value <= sum(nums) // 2
  - id: recomputes-subproblems
    message: Your work grows exponentially. Many choices of numbers lead to the same sum.
    verdicts: [time_limit]
    base: accepted/memoised.py
    edit: "@cache =>"
    sign: growth(4, inf)
hints:
  - If there is a split, what is the sum of each pile?
  - You only need one pile with half of the total. There are many subsets, but few possible sums.
  - >-
    Keep the sums that you can make, starting with just 0. Each number adds itself to every sum that
    you had before it. At the end, look for half of the total.
lesson:
  idea: >-
    The piles are equal exactly when some subset makes half of the total. Subsets with the same sum
    are interchangeable, so keep only which sums can be made: in a set, a table or the bits of one
    integer. With bits, one shift adds a number to every sum at once.
  time: O(n × t), for n numbers with a total of t. Shifts handle many sums in each machine step.
  space: O(t), for the sums.
  pitfalls:
    - An odd total has no split, and `//` hides that.
    - Update a single table from high sums to low, or a number is used again.
    - Giving each number to the lighter pile can miss a split.
  interview: >-
    An odd total fails at once. Otherwise it is subset sum with half the total as the target, a
    knapsack in which each number is used at most once. I track the reachable sums, and extend them
    by each number. That takes n times the total, which is fine because the numbers are small.
  follow_ups: [target-sum, coin-change-ii]
