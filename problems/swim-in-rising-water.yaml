format: 1
id: swim-in-rising-water
number: 778
title: Swim in Rising Water
difficulty: hard
topics: [grids, shortest paths, heap]
statement: |
  The square `grid` gives the height of the ground in each cell of a pool. When the water stands at
  level `t`, it covers every cell whose height is at most `t`. A swimmer can move up, down, left or
  right between covered cells, as often as they like.

  Return the lowest level at which the swimmer can get from the top left cell to the bottom right
  one. Both of those must be covered too.
signature:
  function: swim_in_water
  method: swimInWater
  returns: int
  parameters:
    - name: grid
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 50
        items: {length: len(grid), items: {min: 0, max: 2499}}
rules:
  holds_each_height_once: With `n` rows, the grid holds each height from 0 to `n * n - 1` once.
prepare: rank_the_heights
limits: {cpu_seconds: 0.75}
examples:
  - args: {grid: [[1, 7, 0], [3, 5, 8], [6, 2, 4]]}
    expected: 5
    note: >-
      The route 1, 3, 5, 2, 4 opens at level 5. At level 4 the swimmer gets no further than the 3.
  - args: {grid: [[3, 0], [2, 1]]}
    expected: 3
    note: The first cell is the highest.
derive: true
groups:
  - {name: edges, generator: small_bends}
  - {name: large, generator: large_bends}
growth: {generator: walled_corner, unit: cells, smallest: 16, largest: 2048}
mistakes:
  - id: moves-only-right-and-down
    message: Your level is too high when the best route has to go up or left for a while.
    edit: (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1) => (r + 1, c), (r, c + 1)
  - id: starts-from-zero
    message: You leave out the height of the first cell. It must be covered too.
    edit: (unseen.pop((0, 0)), 0, 0) => (0 * unseen.pop((0, 0)), 0, 0)
  - id: adds-up-the-route
    message: You add up the heights along a route. Only its highest cell matters.
    edit: max(level, unseen.pop(near)) => level + unseen.pop(near)
  - id: tries-every-level
    message: Your work grows with the square of the number of cells, as with a search for each level.
    verdicts: [time_limit]
    base: accepted/binary_search.py
    edit: |
      - bisect_left(range(n * n), True, key=lambda level: arrives(0, 0, level, set()))
      + next(level for level in range(n * n) if arrives(0, 0, level, set()))
    sign: growth(2)
hints:
  - For one fixed route, what level of water does it need?
  - >-
    Think of the cells that you can reach so far. The next to open up is always the lowest cell
    along the rim of that area.
  - >-
    Keep a heap of cells, keyed by the highest ground on the way to each. Take the least, and add
    its unseen neighbours with the larger of that key and their own height. Stop at the last cell.
lesson:
  idea: >-
    A route costs as much as its highest cell. That cost never falls as the route grows, which is
    all that Dijkstra's algorithm needs. So it works with `max` in the place of addition.
  time: O(n² log n), for a grid of side n.
  space: O(n²), for the heap and the unseen cells.
  pitfalls:
    - The best route may go up or left, so a table filled from the top left corner is wrong.
    - The first and last cells count towards the level.
    - A fresh search for each level in turn takes O(n⁴). Halve the range of levels instead.
  interview: >-
    I want the path whose maximum is least. I run Dijkstra's algorithm with the running maximum as
    the distance, and return it when the target is popped. Binary search on the level with a flood
    fill has the same bound, and so does adding cells to a union-find in order of height.
  follow_ups: [cheapest-flights-within-k-stops, min-cost-to-connect-all-points]
