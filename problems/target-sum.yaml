format: 1
id: target-sum
number: 494
title: Target Sum
difficulty: medium
topics: [dynamic programming, knapsack]
statement: |
  Give every number in `nums` a plus sign or a minus sign, and add them all up. Return how many
  choices of signs make the total equal to `target`.

  Two choices differ if any position has a different sign, even where the number is 0. Aim to do
  better than trying every choice.
signature:
  function: find_target_sum_ways
  method: findTargetSumWays
  returns: int
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 1, max_length: 20, items: {min: 0, max: 1000}}
    - {name: target, type: int, constraints: {min: -1000, max: 1000}}
rules:
  sum_is_small: The sum of `nums` is at most 1,000.
prepare: bring_within_reach
# Trying every choice is quick enough on any one case, so the limit on all of them rules it out.
limits: {cpu_seconds: 1, total_seconds: 6}
examples:
  - args: {nums: [2, 3, 5, 4], target: 4}
    expected: 2
    note: They are +2 +3 -5 +4 and -2 -3 +5 +4.
  - {args: {nums: [0, 7], target: -7}, expected: 2, note: The 0 can take either sign.}
  - {args: {nums: [4, 6], target: 3}, expected: 0}
derive: true
groups:
  - name: edges
    cases:
      - {args: {nums: [1000], target: -1000}}
      - {args: {nums: [1000, 0], target: 1000}}
      - {args: {nums: [3, 1], target: -10}}
  - {name: large, generator: many_ways}
growth: {generator: small_numbers, unit: numbers, smallest: 2, largest: 16}
mistakes:
  - id: counts-a-zero-once
    message: Your count is too low when there are zeroes. +0 and -0 are different choices.
    edit: "for value in nums => for value in filter(None, nums)"
  - id: leaves-items-out
    message: You count totals that skip some of the numbers. Every number must take a sign.
    edit: ways = following => ways += following
  - id: ignores-parity
    message: You find ways to a target that is odd when every total is even, or the reverse.
    base: accepted/counts_subsets.py
    edit: is_odd or wanted < 0 => wanted < 0
  - id: ignores-negatives
    message: You fail when the target is below the lowest possible total.
    base: accepted/counts_subsets.py
    edit: is_odd or wanted < 0 => is_odd
  - id: recomputes-subproblems
    message: Your work doubles with each number. Many choices of signs lead to the same total.
    verdicts: [time_limit]
    base: accepted/memoised.py
    edit: "@cache =>"
    sign: growth(4, inf)
hints:
  - After the first few signs, what about them still matters for the rest?
  - Only the running total matters, and there are far fewer totals than choices of signs.
  - >-
    Keep a map from each running total to the number of ways to reach it. For each number, build a
    new map by both adding it to every total and subtracting it.
lesson:
  idea: >-
    Many choices of signs lead to the same running total, and have the same future. Counting them
    together leaves at most one entry for each total, in place of 2ⁿ separate choices.
  time: >-
    O(ns), for n numbers with sum s. With only 20 numbers the tests rule out a plain search of every
    choice, but one that prunes well may pass.
  space: O(s), for the map.
  pitfalls:
    - A zero doubles the count, so add to an entry and do not overwrite it.
    - Totals can be negative, and a negative list index silently wraps round.
    - If you count subsets with sum (s + target) / 2, check that this is whole and not negative.
  interview: >-
    The state is how many numbers I have used and their running total. I carry a count for each
    total from one number to the next, which takes O(ns) time. Equally, the numbers with a plus must
    add up to (s + target) / 2, which turns this into counting subsets with a given sum.
  follow_ups: [partition-equal-subset-sum, coin-change-ii]
