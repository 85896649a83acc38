format: 1
id: coin-change
number: 322
title: Coin Change
difficulty: medium
topics: [dynamic programming, knapsack]
statement: |
  A currency has one kind of coin for each value in `coins`, and no kind ever runs out. Pay exactly
  `amount` with as few coins as you can, and return how many that is. If it cannot be paid exactly,
  return -1.
signature:
  function: coin_change
  method: coinChange
  returns: int
  parameters:
    - name: coins
      type: list[int]
      constraints: {min_length: 1, max_length: 12, distinct: true, items: {min: 1, max: 2147483647}}
    - {name: amount, type: int, constraints: {min: 0, max: 10000}}
limits: {cpu_seconds: 1.5}
examples:
  - args: {coins: [9, 1, 6], amount: 12}
    expected: 2
    note: 6 + 6 is 12. Starting with the 9 would take four coins.
  - {args: {coins: [4, 7], amount: 13}, expected: -1}
  - args: {coins: [3, 8], amount: 0}
    expected: 0
    note: Paying nothing takes no coins.
derive: true
groups:
  - name: edges
    cases:
      - {name: the largest coin leads nowhere, args: {coins: [5, 3], amount: 9}}
      - {name: no largest-first start is best, args: {coins: [1, 8, 11, 12], amount: 27}}
      - {name: a coin that is too large comes first, args: {coins: [20, 3, 2], amount: 7}}
  - {name: large, generator: large}
growth: {generator: amount_of, unit: pence, smallest: 3, largest: 6144}
mistakes:
  - id: greedy-choice
    message: You always take the largest coin that fits. That can cost more coins, or lead nowhere.
  - id: uses-an-item-once
    message: You use each kind of coin at most once. There are as many of each as you need.
    edit: range(coin, amount + 1) => range(amount, coin - 1, -1)
  - id: misreports-no-answer
    message: You do not return -1 when the amount cannot be paid.
    edit: return -1 if => return 0 if
    sign: answers(0, None, inf, instead_of=-1)
    variants:
      - edit: return -1 if => return amount + 1 if
  - id: forgets-the-empty-input
    message: You return -1 for an amount of 0, which can always be paid.
    edit: fewest[amount] == inf => fewest[amount] in (0, inf)
  - id: recomputes-subproblems
    message: Your work grows exponentially. Check how often you solve for the same amount.
    verdicts: [time_limit]
    base: accepted/memoised.py
    edit: "@cache =>"
    sign: growth(4, inf)
hints:
  - Take one coin away from the best payment. What can you say about the coins that are left?
  - They are a best payment of a smaller amount, and there are only `amount` smaller amounts.
  - >-
    Keep a table of the fewest coins for each total, with 0 for a total of 0 and infinity elsewhere.
    For each coin, go up the table and see whether that coin improves each entry.
lesson:
  idea: >-
    A best payment is one coin plus a best payment of the rest. You cannot tell which coin in
    advance, so try them all, and keep each total's answer in a table so that it is not sought twice.
  time: O(k × amount), for k kinds of coin.
  space: O(amount), for the table.
  pitfalls:
    - Taking the largest coin first works for everyday currencies, but not for all.
    - A memo must remember the amounts that cannot be paid, too.
    - If -1 marks those amounts inside the table, `min` will prefer it to any real count.
  interview: >-
    Greed fails: with 9, 6 and 1, it pays 12 in four coins when two will do. So I find the fewest
    coins for every total up to the amount, as one more than the best for that total less a coin.
    That takes coins times amount steps. It is also a shortest path, so breadth-first search works.
  follow_ups: [coin-change-ii, partition-equal-subset-sum]
