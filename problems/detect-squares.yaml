format: 1
id: detect-squares
number: 2013
title: Detect Squares
difficulty: medium
topics: [hash table, geometry, design]
statement: |
  Write a class `DetectSquares` that stores points of the plane. It starts with none, and each point
  is given as `[x, y]`.

  - `add(point)` stores the point. A point that is added again is stored again, as a separate copy.
  - `count(point)` returns the number of ways to choose three stored points that, with `point`, are
    the four corners of a square. It does not store `point`.

  A square's sides must be parallel to the axes, and longer than 0. Choosing another copy of a corner
  counts as another way.
signature:
  class: DetectSquares
  methods:
    - name: add
      returns: None
      parameters:
        - name: point
          type: list[int]
          constraints: {min_length: 2, max_length: 2, items: {min: 0, max: 1000}}
    - name: count
      returns: int
      parameters:
        - name: point
          type: list[int]
          constraints: {min_length: 2, max_length: 2, items: {min: 0, max: 1000}}
  calls: {min_length: 1, max_length: 3000}
prepare: snap_to_a_grid
limits: {cpu_seconds: 4, memory_mib: 512}
examples:
  - args:
      calls: [[add, [1, 1]], [add, [1, 4]], [add, [4, 1]], [count, [4, 4]], [add, [1, 4]],
              [count, [4, 4]], [count, [1, 1]]]
    expected: [null, null, null, 1, null, 2, 0]
    note: The second copy of `[1, 4]` gives a second way. The last call finds no `[4, 4]` stored.
  - args:
      calls: [[add, [0, 2]], [add, [5, 2]], [add, [5, 0]], [count, [0, 0]], [count, [5, 2]]]
    expected: [null, null, null, 0, 0]
    note: A rectangle of 5 by 2 is not a square, and nor is a single point.
derive: true
groups:
  - name: edges
    generator: look_alikes
    cases:
      - name: the largest square
        args: {calls: [[add, [0, 0]], [add, [0, 1000]], [add, [1000, 0]], [count, [1000, 1000]]]}
      - name: a tilted square
        args: {calls: [[add, [1, 0]], [add, [0, 1]], [add, [2, 1]], [count, [1, 2]]]}
  - {name: large, generator: fill_then_count}
growth: {generator: one_row_and_column, unit: calls, smallest: 32, largest: 2048}
mistakes:
  - id: ignores-duplicates
    message: You count a point once, however often it was added. Each copy gives its own squares.
    edit: self.columns[x][y] += 1 => self.columns[x][y] = 1
  - id: counts-empty-squares
    message: You count squares of side 0 when the point that is asked about is also stored.
    edit: other_y != y => True
  - id: looks-one-way
    message: You miss some squares. They can lie in any of four directions from the point.
    edit: (x - side, x + side) => (x + side,)
    variants:
      - edit: (x - side, x + side) => (x - side,)
      - edit: (x - side, x + side) => (x + abs(side),)
      - edit: other_y != y => other_y > y
  - id: counts-rectangles
    message: You count rectangles whose sides differ in length.
    base: accepted/scans_diagonals.py
    edit: abs(other_x - x) == abs(other_y - y) != 0 => other_x != x and other_y != y
  - id: keys-collide
    message: You take one point for another. Check that no two points can share a key.
    base: accepted/scans_diagonals.py
    edit: |
      self.copies[point[0], point[1]] => self.copies[1000 * point[0] + point[1]]
      self.copies[x, other_y] => self.copies[1000 * x + other_y]
      self.copies[other_x, y] => self.copies[1000 * other_x + y]
  - id: tries-every-pair
    message: Each count grows with the square of the points stored, as when you try every pair of them.
    verdicts: [time_limit]
    sign: growth(2.6, inf)
hints:
  - How many more corners must you choose before the whole square is fixed?
  - >-
    One stored point in the same column fixes the side, and leaves only the choice of left or right.
    The other two corners can then be looked up.
  - >-
    Keep the number of copies of each point, grouped by column. For each other point in the column
    asked about, and each direction, multiply the copies of the three corners.
lesson:
  idea: >-
    Two corners all but fix a square with upright sides, so there is only one corner to search for.
    Copies are chosen independently, so the ways for one square are the product of three counts.
  time: O(1) for `add`, and O(k) for `count`, with k different points in that column.
  space: O(n), for n different points.
  pitfalls:
    - A stored copy of the point asked about makes a square of side 0, which does not count.
    - A set forgets how many copies there are.
    - Reading a missing key of a `defaultdict` adds it, which breaks a loop over that dictionary.
  interview: >-
    I store a count for each point, grouped by x. For a query I take each other point in its column,
    which gives the side. The square lies to the left or the right, so I look up the other two
    corners and multiply the counts. Adding is constant, and a query is linear in one column.
  follow_ups: [valid-sudoku, time-based-key-value-store]
