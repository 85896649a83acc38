format: 1
id: trapping-rain-water
number: 42
title: Trapping Rain Water
difficulty: hard
topics: [two pointers, prefix maxima]
statement: |
  Solid columns stand side by side with no gaps. Each is one unit wide, and column `i` is
  `height[i]` units tall.

  Water is poured over them until every hollow is full. It runs off freely at both ends of the row.
  Seen from the side, how many unit squares of water stay?
signature:
  function: trap
  method: trap
  returns: int
  parameters:
    - name: height
      type: list[int]
      constraints: {min_length: 1, max_length: 20000, items: {min: 0, max: 100000}}
limits: {cpu_seconds: 0.5}
examples:
  - args: {height: [5, 1, 3, 0, 4, 1, 2]}
    expected: 9
    note: Between the 5 and the 4, the depths are 3, 1 and 4. The last hollow holds 1 more.
  - {args: {height: [1, 4, 6, 2]}, expected: 0}
derive: true
groups:
  - name: edges
    cases:
      - {name: a peak under the water, args: {height: [6, 0, 2, 0, 3, 1, 7]}}
      - {name: walls of equal height, args: {height: [4, 0, 4, 1, 4]}}
      - {name: pools that step down, args: {height: [9, 1, 6, 2, 4, 0, 1]}}
  - {name: large, generator: deep_pools}
growth: {generator: valley, unit: columns, smallest: 128, largest: 8192}
mistakes:
  - id: looks-one-way
    message: You hold water that would run off. A column needs a wall on both of its sides.
    base: accepted/two_tables.py
    edit: min(left, right) => left
    variants:
      - {base: accepted/two_tables.py, edit: "min(left, right) => right"}
  - id: uses-the-taller-side
    message: Your water rises to the taller of its two walls, and would spill over the other.
    base: accepted/two_tables.py
    edit: min(left, right) => max(left, right)
  - id: looks-only-at-neighbours
    message: You find too little water in wide hollows. The walls may be far from the column.
    base: brute.py
    edit: |
      height[: at + 1] => height[max(0, at - 1) : at + 1]
      height[at:] => height[at : at + 2]
  - id: scans-for-each-item
    message: Your loop is short, but each turn seems to hide a scan, such as `max` of a slice.
    verdicts: [time_limit]
    base: brute.py
    sign: hidden_loop(1)
equivalent_mutants:
  - reason: The pointers meet at a tallest column, which holds no water.
    mutants: ["while left <= right"]
  - reason: Of two equal columns, each is a wall for the other, so either may go first.
    mutants: ["if height[left] <= height[right]"]
hints:
  - Think of a single column. What decides how high the water above it stands?
  - >-
    The level is the lower of the tallest column to its left and the tallest to its right. Running
    maxima give both.
  - >-
    Close in from both ends, always taking the lower of the two columns. The other side is then tall
    enough, so the level is the tallest column taken so far. Add the level less the column's height.
lesson:
  idea: >-
    Water above a column rises to the lower of the two tallest columns on its sides. Two tables of
    running maxima give that directly. Always advancing the lower of two pointers saves the tables,
    since the far side is known to be at least as tall as any column taken.
  time: O(n), for n columns.
  space: O(1).
  pitfalls:
    - The walls are the tallest columns on each side, and not the nearest peaks.
    - Count a column as one of its own walls, or its depth may come out negative.
    - Filling one level at a time takes the width times the height.
  interview: >-
    I count the water column by column. Its level is the smaller of the left and right maxima, which
    two passes can tabulate. To drop the tables I move two pointers inwards, always the lower one,
    because its level is already settled by its own side.
  follow_ups: [largest-rectangle-in-histogram, swim-in-rising-water]
