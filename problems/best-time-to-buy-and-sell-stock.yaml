format: 1
id: best-time-to-buy-and-sell-stock
number: 121
title: Best Time to Buy and Sell Stock
difficulty: easy
topics: [sliding window, running minimum]
statement: |
  `prices` lists the price of one share on each day, in order. You may make at most one trade: buy
  the share on some day, and sell it on a later day.

  Return the most that you can gain. If no trade gains anything, make none and return 0.
signature:
  function: max_profit
  method: maxProfit
  returns: int
  parameters:
    - name: prices
      type: list[int]
      constraints: {min_length: 1, max_length: 100000, items: {min: 0, max: 10000}}
limits: {cpu_seconds: 0.75}
examples:
  - args: {prices: [14, 5, 9, 6, 12, 2, 8]}
    expected: 7
    note: Buy at 5 and sell at 12. The price of 2 comes too late to do better.
  - {args: {prices: [9, 8, 5]}, expected: 0}
derive: true
groups:
  - name: edges
    cases:
      - {name: the lowest price is last, args: {prices: [3, 8, 1]}}
      - {name: a price of zero, args: {prices: [4, 0, 2, 1, 5]}}
      - {name: neither extreme is used, args: {prices: [20, 4, 11, 0, 2]}}
  - {name: large, generator: long_decline}
growth: {generator: falling, unit: days, smallest: 64, largest: 8192}
mistakes:
  - id: sells-before-buying
    message: You take the gap between the highest and lowest prices, even if the highest is first.
    edit: return best => return max(prices) - min(prices)
  - id: greedy-choice
    message: You always buy at the lowest price of all. An earlier trade may gain more.
    edit: "return best => return max(prices[prices.index(cheapest) :]) - cheapest"
  - id: trades-many-times
    message: You add up the gains of several trades. Only one is allowed.
    edit: |
      - best = max(best, price - cheapest)
      + best += price - cheapest
      + cheapest = price
  - id: starts-from-zero
    message: You return the highest price, as if the share had cost nothing.
    edit: prices[0] => 0
  - id: tries-every-pair
    message: Your work grows with the square of the length, as when you try every pair of days.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
equivalent_mutants:
  - reason: The first day always gives a gain of 0.
    mutants: ["best = -1"]
hints:
  - Suppose that you must sell today. On which day do you wish you had bought?
  - All that matters about the earlier days is their lowest price.
  - Go through the days, keeping the lowest price so far and the best gain from selling on any day.
lesson:
  idea: >-
    For a fixed day of sale, the best purchase is the lowest price up to that day. A running minimum
    supplies it, so each day is tried in constant time.
  time: O(n), for n days.
  space: O(1).
  pitfalls:
    - The highest price may come before the lowest.
    - A new lowest price must not wipe out the best gain so far.
    - A price may be 0, so do not use 0 to mean that there is no price yet.
  interview: >-
    Instead of trying every pair of days, I ask what the best sale on each day would be. It is that
    day's price less the lowest so far. I carry that minimum and the best gain through one pass, and
    start the gain at 0 for the case of no trade.
  follow_ups: [maximum-subarray, best-time-to-buy-and-sell-stock-with-cooldown]
