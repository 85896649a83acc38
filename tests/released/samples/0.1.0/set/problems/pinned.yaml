format: 1
id: pinned
title: Pinned
difficulty: easy
topics: [arrays]
statement: |
  `prices` holds a share's price on each day. You may buy it on one day and sell it on a later one.
  Return the largest gain that you can make, or 0 if you can make none.
signature:
  function: pinned
  returns: int
  parameters:
    - name: prices
      type: list[int]
      constraints: {min_length: 1, max_length: 20000, items: {min: 0, max: 1000}}
limits: {cpu_seconds: 0.5, memory_mib: 256}
examples:
  - args: {prices: [5, 2, 6, 1, 3]}
    expected: 4
    note: Buy at 2 and sell at 6.
groups:
  - name: edges
    weight: 1
    cases:
      - {name: one day, args: {prices: [7]}, expected: 0}
      - {name: the widest gain, args: {prices: [0, 1000]}, expected: 1000}
  - {name: sweep, weight: 2, generator: sweep, sweep: {always: 100}}
  - {name: large, weight: 2, generator: large}
mistakes:
  - id: sells-before-buying
    verdicts: [wrong_answer]
    message: You take the highest and lowest prices in any order. The sale must come later.
  - id: tries-every-pair
    verdicts: [time_limit]
    message: You try every pair of days. For each day, only one earlier day is worth trying.
equivalent_mutants:
  - reason: The first day always offers a gain of 0, which replaces anything lower.
    mutants: ["cheapest, best_gain = (max(prices), -1)"]
