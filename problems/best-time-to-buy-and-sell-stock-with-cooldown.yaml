format: 1
id: best-time-to-buy-and-sell-stock-with-cooldown
number: 309
title: Best Time to Buy and Sell Stock with Cooldown
difficulty: medium
topics: [dynamic programming, state machine]
statement: |
  `prices` lists what a share costs on each day. You start with none, and may buy and sell as often
  as you like, under two conditions:

  - You never hold more than one share.
  - After a sale you sit out the next day. If you sell on day `i`, you can buy again from day `i + 2`.

  Return the greatest total profit. Making no trade earns 0.
signature:
  function: max_profit
  method: maxProfit
  returns: int
  parameters:
    - name: prices
      type: list[int]
      constraints: {min_length: 1, max_length: 5000, items: {min: 0, max: 1000}}
# There is room for the quadratic table, which tries every day of sale for each purchase.
limits: {cpu_seconds: 6, total_seconds: 120}
examples:
  - args: {prices: [2, 6, 7, 1, 9]}
    expected: 12
    note: Buy at 2, sell at 6, sit out a day, buy at 1 and sell at 9. Selling at 7 would miss the 1.
  - args: {prices: [3, 8, 4, 10]}
    expected: 7
    note: There is no time for two trades, so buy at 3 and sell at 10.
  - {args: {prices: [9, 5, 5, 2]}, expected: 0}
growth: {generator: restless_prices, unit: days, smallest: 5, largest: 2560}
mistakes:
  - id: skips-the-cooldown
    message: You buy on the day straight after a sale.
    edit: max(holding, free - price) => max(holding, max(free, just_sold) - price)
  - id: starts-from-zero
    message: You sell a share that you never paid for. Check what holding one is worth at the start.
    edit: -prices[0], 0, 0 => 0, 0, 0
  - id: misses-the-last-day
    message: You lose the profit of a sale on the last day.
    edit: return max(free, just_sold) => return free
  - id: recomputes-subproblems
    message: Your work explodes with the number of days, as when you plan from the same day many times.
    verdicts: [time_limit]
    base: accepted/memoised.py
    edit: "@cache =>"
    sign: growth(4, inf)
equivalent_mutants:
  - reason: The first day sets both balances to 0, as long as one of them starts there.
    mutants:
      - "holding, just_sold, free = (-prices[0], -1, 0)"
      - "holding, just_sold, free = (-prices[0], 0, -1)"
hints:
  - At the end of a day, what must you know about the past to tell what you may do tomorrow?
  - >-
    There are three situations. You hold a share, you have just sold one, or you are free to buy.
    For each, only the best balance matters.
  - >-
    Keep those three balances, and work out each day's from the day before. A purchase comes only
    from the free state, and a sale leads there a day later.
lesson:
  idea: >-
    The past matters only through your state and your balance. Three states describe the rules, and
    a higher balance in the same state is never worse. So three numbers sum up every plan so far.
  time: O(n), for n days. The tests also accept an O(n²) table that tries every pair of days.
  space: O(1).
  pitfalls:
    - Updating the states one after another can mix today's values with yesterday's.
    - Holding a share starts at minus its price, not at 0.
    - Selling at every peak may put the cooldown on the best day to buy.
  interview: >-
    I draw three states: holding, just sold and free. Each day I can keep holding or buy from free,
    sell what I hold, or become free by waiting. I track the best balance in each state, and finish
    with the better of the two that hold no share. That is one pass in constant space.
  follow_ups: [house-robber, target-sum]
