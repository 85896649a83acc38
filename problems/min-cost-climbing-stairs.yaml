format: 1
id: min-cost-climbing-stairs
number: 746
title: Min Cost Climbing Stairs
difficulty: easy
topics: [dynamic programming, arrays]
statement: |
  Standing on stair `i` costs `cost[i]`. You begin on stair 0 or stair 1, as you choose, and pay for
  that stair too. Each move takes you up one stair or two.

  The landing lies one above the last stair, and is free. Return the least that you can pay to
  reach it.
signature:
  function: min_cost_climbing_stairs
  method: minCostClimbingStairs
  returns: int
  parameters:
    - name: cost
      type: list[int]
      constraints: {min_length: 2, max_length: 1000, items: {min: 0, max: 999}}
limits: {cpu_seconds: 0.5}
examples:
  - args: {cost: [3, 4, 9, 2, 8]}
    expected: 6
    note: Begin on the 4, go up two to the 2, and go up two to the landing.
  - args: {cost: [2, 7, 1, 3, 9, 5]}
    expected: 11
    note: Stand on 2, 1, 3 and 5.
derive: true
groups:
  - {name: large, generator: extremes}
growth: {generator: flight_of, unit: stairs, smallest: 3, largest: 768}
mistakes:
  - id: off-by-one
    message: You always pay for the last stair. The goal is the landing above it.
    edit: return min(below, here) => return here
  - id: always-starts-at-the-first
    message: You always begin on stair 0. You may begin on stair 1 instead.
    base: accepted/memoised.py
    edit: min(cheapest_from(0), cheapest_from(1)) => cheapest_from(0)
  - id: greedy-choice
    message: You always move to the cheaper of the next two stairs. That can cost more later.
  - id: recomputes-subproblems
    message: Your work grows exponentially. Check how often you price the climb from the same stair.
    verdicts: [time_limit]
    base: accepted/memoised.py
    edit: "@cache =>"
    sign: growth(4, inf)
  - id: forgets-a-zero-result
    message: You are too slow when many stairs are free. Check that your memo can hold a total of 0.
    verdicts: [time_limit]
    base: accepted/memoised.py
    edit: |
      - @cache
      + memo = {}
      - return cost[stair] + min(cheapest_from(stair + 1), cheapest_from(stair + 2))
      + if not memo.get(stair):
      +     memo[stair] = cost[stair] + min(cheapest_from(stair + 1), cheapest_from(stair + 2))
      + return memo[stair]
hints:
  - From which stairs can you arrive on a given one?
  - The cheapest way to stand on a stair is its own cost, plus the cheaper of the two ways below it.
  - >-
    Work upwards with the totals for the last two stairs. The landing can be reached from either of
    the final two.
lesson:
  idea: >-
    A cheapest climb to a stair passes through one of the two below it, and is a cheapest climb to
    that one too. So each total follows from the previous two.
  time: O(n), for n stairs.
  space: O(1), for two totals.
  pitfalls:
    - The landing is above the last stair, so you need not stand on that stair.
    - The cheaper next stair is not always on the cheapest climb.
    - A total can be 0, so 0 cannot mark an empty entry of a memo.
  interview: >-
    For each stair I want the least that I can have paid when I stand on it. That is its cost plus
    the smaller of the two totals below. I keep only those two, and return the smaller at the end, in
    linear time and constant space.
  follow_ups: [house-robber, coin-change]
