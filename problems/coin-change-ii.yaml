format: 1
id: coin-change-ii
number: 518
title: Coin Change II
difficulty: medium
topics: [dynamic programming, knapsack]
statement: |
  `coins` lists the values of some kinds of coin, and you have as many of each kind as you need.
  Count the ways to pay exactly `amount`.

  Order does not matter: two ways differ only if they use a different number of some coin. There is
  one way to pay 0, which is to use no coins. If `amount` cannot be paid, return 0.
signature:
  function: change
  method: change
  returns: int
  parameters:
    - {name: amount, type: int, constraints: {min: 0, max: 5000}}
    - name: coins
      type: list[int]
      constraints: {min_length: 1, max_length: 300, distinct: true, items: {min: 1, max: 5000}}
rules:
  answer_fits: The answer fits in a signed 32-bit integer.
prepare: drop_coins_that_overflow
limits: {cpu_seconds: 7.5, memory_mib: 512}
examples:
  - args: {amount: 8, coins: [3, 2, 6]}
    expected: 3
    note: The ways are 2 + 2 + 2 + 2, then 2 + 3 + 3, and 2 + 6.
  - {args: {amount: 9, coins: [4, 6]}, expected: 0}
  - {args: {amount: 0, coins: [8]}, expected: 1}
derive: true
groups:
  - {name: large, generator: many_ways}
growth: {generator: every_value, unit: coins, smallest: 6, largest: 96}
mistakes:
  - id: counts-every-order
    message: You count the same coins again in another order, as if 2 + 3 differed from 3 + 2.
  - id: uses-each-item-once
    message: You use each coin at most once. There is no limit on how many of a kind you take.
    edit: range(coin, amount + 1) => range(amount, coin - 1, -1)
  - id: starts-from-zero
    message: Your answer is always 0. Check how many ways there are to pay nothing.
    edit: "[1] + => [0] +"
  - id: recomputes-subproblems
    message: Your work explodes with the amount, as when you count the same remainder many times.
    verdicts: [time_limit]
    base: accepted/memoised.py
    edit: "@cache =>"
    sign: growth(4, inf)
hints:
  - How could you make sure that each handful of coins is built in only one order?
  - >-
    Bring in the kinds one at a time. A way either uses none of the newest kind, or is a way to pay
    a smaller amount with one more of that coin added.
  - >-
    Keep the number of ways for every amount, starting with one way to pay 0. For each coin in turn,
    go up through the amounts, and add the count from one coin lower.
lesson:
  idea: >-
    Finishing with one kind of coin before starting the next gives each combination a single order.
    Going upwards through the amounts lets a count build on ways that already use the current coin.
  time: O(n × amount), for n kinds of coin.
  space: O(amount).
  pitfalls:
    - With the amounts in the outer loop, you count orderings.
    - Going downwards through the amounts allows each coin only once.
  interview: >-
    This is an unbounded knapsack that counts. The ways to pay an amount with the first k kinds are
    those without the kth, plus those for the amount less that coin. One array is enough, with the
    coins in the outer loop so that no combination is counted twice.
  follow_ups: [target-sum, combination-sum]
