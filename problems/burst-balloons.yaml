format: 1
id: burst-balloons
number: 312
title: Burst Balloons
difficulty: hard
topics: [dynamic programming, intervals]
statement: |
  A row of balloons carries the numbers in `nums`. You burst them all, one at a time, in any order.
  After each burst, the row closes up.

  A burst earns the product of three numbers: the balloon's own, and those of its two neighbours at
  that moment. Where there is no neighbour on a side, use 1.

  Return the most that you can earn in total.
signature:
  function: max_coins
  method: maxCoins
  returns: int
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 1, max_length: 300, items: {min: 0, max: 100}}
limits: {cpu_seconds: 10}
examples:
  - args: {nums: [4, 6, 2]}
    expected: 60
    note: Burst the 6 for 4 × 6 × 2, the 2 for 4 × 2 × 1, and the 4 for 1 × 4 × 1.
  - args: {nums: [7, 0, 3]}
    expected: 28
    note: Burst the 0 for nothing, the 3 for 21, and the 7 for 7.
# The work is cubic, so one case of full size is all that a submission can afford.
derive: false
groups:
  - name: edges
    weight: 1
    cases:
      - {args: {nums: [0]}}
      - {args: {nums: [1]}}
      - {args: {nums: [100]}}
      - {args: {nums: [0, 0, 9]}}
      - {args: {nums: [1, 1, 1, 1]}}
      - {args: {nums: [100, 100, 100]}}
  - {name: sweep, weight: 1, generator: short_rows, sweep: {always: 200}}
  - {name: large, weight: 1, generator: long_rows}
growth: {generator: random_row, unit: balloons, smallest: 2, largest: 64}
mistakes:
  - id: greedy-choice
    message: You always burst the smallest balloon. Another order can earn more.
  - id: uses-the-first-neighbours
    message: You score a balloon with the neighbours it started with. They change as the row closes up.
    edit: ends * row[last] => row[last - 1] * row[last] * row[last + 1]
  - id: starts-from-zero
    message: A balloon at the end of the row earns you nothing. A missing neighbour counts as 1.
    edit: "[1, *nums, 1] => [0, *nums, 0]"
hints:
  - >-
    Choosing the first balloon to burst leaves two sides that still affect each other. Is there a
    choice that keeps them apart?
  - >-
    Choose the last balloon to burst in a stretch. Until then it is a wall between the two sides,
    and when it goes, its neighbours are the balloons just outside the stretch.
  - >-
    Put a 1 at each end. For each pair of walls, from near to far, try every balloon between them
    as the last, and add the best totals of the two stretches that it makes.
lesson:
  idea: >-
    Think backwards. The last balloon to go between two walls has those walls as its neighbours,
    whatever happened before. It also separates the two sides, so each can be solved alone.
  time: O(n³), for n balloons.
  space: O(n²), for the table.
  pitfalls:
    - Remembering results for each set of remaining balloons still leaves 2ⁿ states.
    - The last balloon's neighbours are the walls, not the balloons that started beside it.
    - Fill short stretches before long ones, or you read entries that are not ready.
  interview: >-
    Splitting on the first burst fails, because the two sides then touch. So I split on the last
    burst between two balloons that stay. It earns the product of those three, plus the best for each
    side. There are O(n²) stretches with O(n) choices each, and I fill them by increasing width.
  follow_ups: [palindrome-partitioning, regular-expression-matching]
