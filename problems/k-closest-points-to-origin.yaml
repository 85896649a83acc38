format: 1
id: k-closest-points-to-origin
number: 973
title: K Closest Points to Origin
difficulty: medium
topics: [heap, sorting, quickselect]
statement: |
  Each item of `points` is a point `[x, y]` on a plane. Return the `k` of them that are nearest to
  `[0, 0]`, in any order. Distance is measured in a straight line: the square root of x² + y².

  The choice is never in doubt, since every point that is left out is further away than all `k`. A
  point that is listed twice counts as two points.
signature:
  function: k_closest
  method: kClosest
  returns: list[list[int]]
  parameters:
    - name: points
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 10000
        items: {min_length: 2, max_length: 2, items: {min: -10000, max: 10000}}
    - {name: k, type: int, constraints: {min: 1, max: 10000, at_most: len(points)}}
rules:
  has_one_answer: No point that is left out is as near as one of the `k` nearest.
prepare: settle_ties
comparison: {unordered: [0]}
limits: {cpu_seconds: 0.5}
examples:
  - args: {points: [[0, 6], [4, -4], [-7, 1]], k: 1}
    expected: [[4, -4]]
    note: The squares of the distances are 36, 32 and 50.
  - args: {points: [[2, 1], [-5, 0], [-1, 2], [9, 9], [2, 1]], k: 3}
    expected: [[2, 1], [-1, 2], [2, 1]]
    note: Points within the answer may be equally far away, or the same.
derive: true
groups:
  - name: edges
    cases:
      - name: distances that are almost equal
        args: {points: [[10000, 1], [0, -10000], [-1, 10000]], k: 1}
      - {name: the longer side does not decide, args: {points: [[4, 4], [5, 0]], k: 1}}
  - {name: large, generator: scattered_points}
growth: {generator: half_of_the_points, unit: points, smallest: 64, largest: 8192}
mistakes:
  - id: measures-along-the-axes
    message: You rank the points by the sum of their sides, and not by the straight line.
    edit: x * x + y * y => abs(x) + abs(y)
  - id: keeps-the-furthest
    message: You return the furthest points. Check which one your heap or your order puts first.
    edit: -(x * x + y * y) => x * x + y * y
  - id: mishandles-ties
    message: When several points are equally far away, you lose some of them or repeat one.
    variants:
      - base: mistakes/mishandles_ties.py
        edit: sorted(point_at) => sorted(x * x + y * y for x, y in points)
  - id: rounds-the-distance
    message: You confuse distances that are close together. Check whether you round them.
    edit: x * x + y * y => int((x * x + y * y) ** 0.5)
  - id: scans-for-each-answer
    message: Your work grows with `k` times the number of points, as when you scan for each in turn.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
hints:
  - Do you need the distances themselves, or the order of all the points?
  - Keep only the best `k` points so far. Which of them has to go when a nearer one turns up?
  - >-
    Push each point on a heap that has the greatest x² + y² on top. Pop whenever it holds more than
    `k`. What remains is the answer.
lesson:
  idea: >-
    Squared distances rank points as distances do, and stay whole numbers. A max-heap of k points
    keeps the worst candidate on top, ready to be dropped. Sorting everything is O(n log n) and also
    passes. Quickselect takes O(n) on average.
  time: O(n log k), for n points.
  space: O(k), for the heap.
  pitfalls:
    - Keeping the nearest points needs the furthest on top, so negate the key for `heapq`.
    - A dictionary keyed by distance loses points that are equally far away.
    - In Python, `x ^ 2` is exclusive or, and not a square.
  interview: >-
    I compare squared distances, so I need no roots. Sorting would do, but I only need k points, so
    I keep a max-heap of that size and drop its furthest whenever it overflows. That is n log k, and
    works on a stream. With all the points in memory, quickselect is linear on average.
  follow_ups: [kth-largest-element-in-an-array, top-k-frequent-elements]
