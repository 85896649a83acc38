format: 1
id: container-with-most-water
number: 11
title: Container With Most Water
difficulty: medium
topics: [two pointers, greedy]
statement: |
  Thin upright boards stand in a row, one unit apart. Board `i` is `height[i]` units tall.

  Choose two boards as the sides of a tank. Its area is the distance between them times the height
  of the shorter one. The boards in between make no difference. Return the largest area you can get.
signature:
  function: max_area
  method: maxArea
  returns: int
  parameters:
    - name: height
      type: list[int]
      constraints: {min_length: 2, max_length: 100000, items: {min: 0, max: 10000}}
limits: {cpu_seconds: 1}
examples:
  - args: {height: [2, 6, 9, 1, 8, 5, 1]}
    expected: 20
    note: The boards of height 6 and 5 are 4 apart, and 4 × 5 is 20.
  - {args: {height: [0, 7]}, expected: 0}
derive: true
groups:
  - name: edges
    cases:
      - {name: two tall neighbours, args: {height: [3, 1, 2, 40, 41, 2, 4]}}
      - {name: the best is behind a dip, args: {height: [2, 1, 1, 30, 1, 30, 9, 3]}}
      - {name: the tallest is not used, args: {height: [5, 1, 1, 9, 1, 1, 5]}}
  - {name: large, generator: low_at_the_ends}
growth: {generator: hill, unit: boards, smallest: 64, largest: 8192}
mistakes:
  - id: moves-the-taller-side
    message: You miss the best pair, as when the taller of the two boards is the one given up.
    edit: height[left] < height[right] => height[left] > height[right]
  - id: uses-the-taller-side
    message: Your areas are too large, as if the water could rise above the shorter board.
    edit: min => max
  - id: off-by-one
    message: Your tanks are one unit too wide. Neighbouring boards are one unit apart.
    edit: (right - left) => (right - left + 1)
  - id: tries-every-pair
    message: Your work grows with the square of the length, as when you try every pair.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
equivalent_mutants:
  - reason: A board paired with itself has an area of 0.
    mutants: ["while left <= right"]
  - reason: Of two equal boards, neither can be a side of a better tank, so either may go.
    mutants: ["if height[left] <= height[right]"]
  - reason: There is always a pair, and no area is negative.
    mutants: ["best = -1"]
hints:
  - Start with the widest tank. What must be true of a narrower one that beats it?
  - The shorter of the two boards can do no better with any nearer partner, so you are done with it.
  - >-
    Put a pointer at each end. Note the area, then move the pointer at the shorter board inwards.
    Go on until they meet.
lesson:
  idea: >-
    The shorter board caps the height, and it already has its furthest remaining partner. Every
    other tank that uses it is narrower and no taller, so one step rules them all out.
  time: O(n), for n boards.
  space: O(1).
  pitfalls:
    - The width is the difference of the positions, with no 1 added.
    - Choose the pointer to move by the two present heights, and not by the next ones.
    - The tallest board need not be part of the best tank.
  interview: >-
    I start with the two outermost boards. Moving the taller one can only lose, since the width
    shrinks and the shorter still caps the height. So I drop the shorter one each time and keep the
    best area seen. That is one pass in constant space.
  follow_ups: [trapping-rain-water, largest-rectangle-in-histogram]
