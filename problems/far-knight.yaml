format: 1
id: far-knight
title: Far Knight
difficulty: hard
topics: [A* search, symmetry, grids]
order: 15
statement: |
  A knight stands on the square `(0, 0)` of a board that goes on for ever in every direction. One
  **jump** takes it two squares along one axis and one square along the other.

  Return the fewest jumps that bring the knight to the square `(x, y)`. Every square can be reached.

  A near target may be anywhere. A far one lies on or beside one of the eight straight lines that
  the knight follows by repeating one jump, as `(2000, 1000)` and `(-701, 1400)` do. The best route
  there may still need other jumps.

  Millions of squares lie between the knight and a far target, which is too many to visit, even in
  one quadrant. There is time to search only a strip a few dozen squares wide along the way. A
  guided search keeps to that if its estimate is close, as the straight-line distance measured in
  jump lengths is. A loose estimate lets it spread over an area, which is too slow.
signature:
  function: far_knight
  returns: int
  parameters:
    - name: x
      type: int
      constraints: {min: -4000, max: 4000}
    - name: y
      type: int
      constraints: {min: -4000, max: 4000}
rules:
  target_is_near_or_beside_a_line: >-
    Either `abs(x) + abs(y)` is at most 300, or the larger of `abs(x)` and `abs(y)` is within 3 of
    twice the smaller.
limits: {cpu_seconds: 2, memory_mib: 128}
examples:
  - args: {x: 6, y: 3}
    expected: 3
    note: The same jump three times. In the same way, (4000, 2000) takes 2000 jumps.
  - args: {x: -3, y: 7}
    expected: 4
    note: (0, 0) → (1, 2) → (0, 4) → (-2, 5) → (-3, 7).
  - args: {x: 0, y: 1}
    expected: 3
    note: (0, 0) → (2, 1) → (1, -1) → (0, 1). A square can be close and still take several jumps.
groups:
  - name: edges
    weight: 1
    cases:
      - {name: already there, args: {x: 0, y: 0}, expected: 0}
      - {name: one jump, args: {x: -2, y: -1}, expected: 1}
      - {name: one square along a diagonal, args: {x: 1, y: 1}, expected: 2}
      - {name: two squares along a diagonal, args: {x: -2, y: 2}, expected: 4}
      - {name: the next square, args: {x: 1, y: 0}, expected: 3}
      - {name: the jump that lands nearest is wrong, args: {x: 4, y: 3}, expected: 3}
      - {name: straight to the right, args: {x: 80, y: 0}, expected: 40}
      - {name: straight down, args: {x: 0, y: -81}, expected: 41}
      - {name: along a diagonal, args: {x: -60, y: 60}, expected: 40}
      - {name: one jump repeated, args: {x: -500, y: 1000}, expected: 500}
  - {name: sweep, weight: 2, generator: sweep, sweep: {always: 354}}
  - {name: large, weight: 2, generator: large}
growth: {generator: jumps_away, unit: jumps, smallest: 8, largest: 1024}
mistakes:
  - id: trusts-what-looks-close
    sign: arrives_a_little_late
    message: >-
      Your routes are sometimes a few jumps too long, as when squares that look close to the target
      are favoured. Greedy jumps do that, and so does an estimate that can exceed the jumps really
      left, or keeping the first route to a square when a later one is shorter.
    base: accepted/straight_line.py
    edit: int(hypot(x - a, y - b) / sqrt(5)) => abs(x - a) + abs(y - b)
    variants:
      - edit: long / 2 => long
      - edit: jumps + estimate => estimate
  - id: clamps-at-zero
    sign: goes_the_long_way_to_the_corner
    message: >-
      You take four jumps to (1, 1), as a knight that is kept inside one quadrant does. The target
      may be mirrored into it, but a shortest route can still cross an axis and come back.
    base: accepted/straight_line.py
    edit: |
      best = {(0, 0): 0} => best = {(0, 0): 0}; x, y = abs(x), abs(y)
      - a, b = column + dx, row + dy
      + a, b = column + dx, row + dy
      + if a < 0 or b < 0:
      +     continue
  - id: forgets-to-mirror
    sign: needs_positive_coordinates
    message: >-
      You are wrong only where a coordinate is negative. Check that you mirror such a target, or can
      search towards it.
    base: accepted/formula.py
    edit: abs(x), abs(y) => x, y
  - id: forgets-to-swap
    sign: needs_one_coordinate_to_be_larger
    message: >-
      You are wrong only when one particular coordinate is the larger. Either of them may be.
    base: accepted/formula.py
    edit: sorted([abs(x), abs(y)]) => abs(y), abs(x)
  - id: ignores-colour
    sign: answers_with_the_lower_bound
    message: >-
      You return the fewest jumps that could cover the distance. Every jump changes the colour of
      the knight's square, so it can take one more.
    base: accepted/formula.py
    edit: jumps + (jumps + long + short) % 2 => jumps
  - id: formula-without-exceptions
    sign: underrates_awkward_squares
    message: >-
      You are right far from the origin, but too low on a few squares close to it. Those take more
      jumps than their distance suggests, so a formula needs exceptions.
    base: accepted/formula.py
    edit: (long, short) in EXCEPTIONS => False
  - id: searches-an-area
    verdicts: [time_limit, memory_limit]
    sign: growth(1.6, 2.4)
    message: >-
      Twice the distance takes you about four times the work, as when a search visits a whole area
      of the board. It needs a guide that keeps it from spreading sideways, and a close one.
equivalent_mutants:
  - reason: An estimate that is rounded down is still never too high.
    mutants:
      - "return max(long // 2, (long + short) / 3)"
      - "return max(long / 2, (long + short) // 3)"
  - reason: The mirror image of a jump is a jump.
    mutants:
      - "landing = column, row = (square[0] - dx, square[1] + dy)"
      - "landing = column, row = (square[0] + dx, square[1] - dy)"
  - reason: >-
      A* needs this in general, but on an empty board a bettered square never changes the answer.
      That was checked on every allowed target.
    mutants: ["if landing not in jumps_to"]
hints:
  - >-
    Breadth-first search spends nearly all its time on squares that lead the wrong way. Without
    searching, how few jumps could possibly remain from a given square?
  - >-
    Take squares in order of jumps made plus an estimate of the jumps left. If the estimate is never
    too high, the first route to finish is a shortest one. The closer it is, the less you search.
  - >-
    This is A*, with a heap. One jump covers at most 2 along either axis, and 3 along the two
    together, so use the larger of those two bounds: either alone lets the search spread. The
    straight-line distance divided by √5 works too.
lesson:
  idea: >-
    A* is Dijkstra's algorithm with an estimate of the cost left added to each priority. Squares off
    to the side then look as bad as they are, and are never taken. The board also looks the same in
    eight mirrors, so the estimate needs only the longer and the shorter of the two distances left.
  time: O(d log d) for a target d jumps away beside a knight's line, and O(d² log d) elsewhere.
  space: O(d) beside a knight's line, and O(d²) elsewhere.
  pitfalls:
    - The Manhattan distance is too high an estimate, so A* with it finds routes that are too long.
    - Folding a search by symmetry saves a factor of eight at most. Only a guide makes it a strip.
    - If you fold, reflect a square that crosses an axis. Forbidding it is wrong for (1, 1).
    - >-
      Away from the eight lines, shortest routes fill a whole parallelogram, and A* visits all of
      it. To avoid that, round the estimate up to the parity that the square's colour demands, and
      break ties towards the square with more jumps made.
    - That rounded estimate is the exact answer, except at (1, 0), (2, 2) and their mirror images.
  interview: >-
    Breadth-first search visits a number of squares that grows with the square of the distance, so I
    use A*. A jump covers at most two along an axis and three in total, which gives an estimate that
    is never too high, so the answer stays exact. By symmetry, the signs and the order of the two
    distances make no difference. For still larger targets I would jump straight towards the target and search only the
    last few moves, or use the closed formula.
  follow_ups: [sliding-puzzle, degrees-of-separation]
