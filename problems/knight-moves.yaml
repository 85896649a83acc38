format: 1
id: knight-moves
number: 1197
title: Knight Moves
difficulty: medium
topics: [breadth-first search, grids]
order: 2
statement: |
  A knight stands on the square `(0, 0)` of a chessboard that has no edges: it goes on for ever in
  every direction, through negative coordinates as well as positive ones.

  One **jump** takes the knight two squares along one axis and one square along the other, so it
  always has eight squares to choose from.

  Return the fewest jumps that bring the knight to the square `(x, y)`. Every square can be reached.
signature:
  function: knight_moves
  method: minKnightMoves
  returns: int
  parameters:
    - name: x
      type: int
      constraints: {min: -300, max: 300}
    - name: y
      type: int
      constraints: {min: -300, max: 300}
rules:
  target_is_within_reach: "`abs(x) + abs(y)` is at most 300."
limits: {cpu_seconds: 7.5, memory_mib: 256}
hints:
  - Which squares are one jump from the origin? Which are two? Could you list them in that order?
  - >-
    The board is endless, but a search that spreads one jump at a time stops as soon as it meets the
    target. It must remember the squares that it has seen.
  - >-
    Use a queue, and a dict from square to jumps. To save work, mirror the target into one quadrant,
    and keep the knight near the box between it and the origin, with a little room to turn.
lesson:
  idea: >-
    Breadth-first search needs no finite map, only a rule for neighbours. Symmetry then cuts the
    work: the answer is the same in all four quadrants, and a shortest route never strays more than
    two squares from the box between the origin and the target.
  time: O(|x| |y|) with the box, and O(d²) without it, for a target d squares away.
  space: The same, for the squares seen.
  pitfalls:
    - Keeping to coordinates of 0 and up is wrong. The way to (1, 1) goes through (2, -1).
    - The knight may already be on the target.
    - Always jumping towards the target fails close to it.
  interview: >-
    Each jump costs the same, so breadth-first search from the origin gives the fewest. By symmetry
    I can take absolute values, and bound the search with a small margin, which I need because near
    targets are reached by stepping away first. For far targets I'd move to A* or a formula.
  follow_ups: [combination-lock, far-knight]
examples:
  - args: {x: 1, y: 2}
    expected: 1
    note: The target is one jump away.
  - args: {x: 4, y: 0}
    expected: 2
    note: (0, 0) → (2, 1) → (4, 0).
  - args: {x: -5, y: 4}
    expected: 3
    note: (0, 0) → (-2, 1) → (-4, 2) → (-5, 4).
groups:
  - name: edges
    weight: 1
    cases:
      - {name: already there, args: {x: 0, y: 0}, expected: 0}
      - {name: one square up and right, args: {x: 1, y: 1}, expected: 2}
      - {name: one square up and left, args: {x: -1, y: 1}, expected: 2}
      - {name: one square down and right, args: {x: 1, y: -1}, expected: 2}
      - {name: one square down and left, args: {x: -1, y: -1}, expected: 2}
      - {name: the next square to the right, args: {x: 1, y: 0}, expected: 3}
      - {name: the next square down, args: {x: 0, y: -1}, expected: 3}
      - {name: two squares along a diagonal, args: {x: 2, y: 2}, expected: 4}
      - {name: one jump down and left, args: {x: -2, y: -1}, expected: 1}
      - {name: heading straight for the target is too slow, args: {x: 4, y: 3}, expected: 3}
      - {name: furthest down, args: {x: 0, y: -300}, expected: 150}
  - {name: sweep, weight: 2, generator: sweep, sweep: {always: 221}}
  - {name: large, weight: 2, generator: large}
growth: {generator: jumps_away, unit: jumps, smallest: 1, largest: 64}
mistakes:
  - id: clamps-at-zero
    sign: stays_off_negative_squares
    message: >-
      You answer as if the knight had to keep off negative coordinates. The shortest route to a
      square near the origin can cross an axis and come back.
    edit: range(-1, x + 3), range(-1, y + 3) => range(x + 5), range(y + 5)
  - id: clamps-too-tightly
    sign: has_no_room_to_overshoot
    message: >-
      You answer as if the board ended just past the target, with too little room to turn. Check any
      bounds that you set: a shortest route may overshoot the target.
    edit: |
      range(-1, x + 3), range(-1, y + 3) => range(-1, x + 2), range(-1, y + 2)
      while (x, y) not in jumps_to => while queue and (x, y) not in jumps_to
      jumps_to[x, y] => jumps_to.get((x, y), -1)
  - id: forgets-negative-targets
    sign: gives_up_on_negative_targets
    message: >-
      You find no route to a target that lies well outside the first quadrant. Its coordinates may
      be negative.
    edit: |
      x, y = abs(x), abs(y) =>
      range(-1, x + 3), range(-1, y + 3) => range(-2, abs(x) + 3), range(-2, abs(y) + 3)
      while (x, y) not in jumps_to => while queue and (x, y) not in jumps_to
      jumps_to[x, y] => jumps_to.get((x, y), -1)
  - id: misses-a-jump
    sign: does_without_one_jump
    message: >-
      You answer as if one of the knight's eight jumps were missing. Check them for a repeat or a
      wrong sign.
    base: accepted/unbounded.py
    edit: (-2, -1) => (-2, 1)
  - id: board-too-small
    sign: gives_up_beyond_an_edge
    message: >-
      You find no route to the furthest targets. Check any limit on your search: each coordinate
      runs from -300 to 300 inclusive.
    edit: |
      range(-1, x + 3), range(-1, y + 3) => range(-299, 300), range(-299, 300)
      while (x, y) not in jumps_to => while queue and (x, y) not in jumps_to
      jumps_to[x, y] => jumps_to.get((x, y), -1)
  - id: counts-squares
    sign: off_by(1)
    message: >-
      Your answer is one too high, as if you counted the squares on the route. The problem counts
      the jumps between them.
    edit: "{(0, 0): 0} => {(0, 0): 1}"
  - id: no-check-before-the-first-jump
    sign: answers(2, -1, None, inf, instead_of=0)
    message: >-
      You are wrong only when the knight is standing on the target already. Check that you look for
      it before the first jump.
    edit: jumps_to[x, y] => jumps_to[x, y] or 2
  - id: depth-first
    sign: finds_aimless_routes
    message: >-
      Your routes are often far longer than they need be. That happens when a search follows one
      route as far as it goes, and returns the first that arrives.
    edit: popleft => pop
  - id: formula-without-exceptions
    sign: underrates_awkward_squares
    message: >-
      You are right far from the origin, but too low on a few squares close to it. Those take more
      jumps than their distance suggests, so a formula needs exceptions.
    base: accepted/formula.py
    edit: (long, short) in EXCEPTIONS => False
  - id: jumps-greedily
    message: >-
      You answer as if you always took the jump that lands nearest the target. That can leave the
      knight on a square that is close to it, but awkward.
  - id: no-seen-set
    verdicts: [time_limit, memory_limit]
    sign: multiplies_its_steps_with_each_jump
    message: >-
      Each extra jump multiplies your work. Check that the search cannot go back to a square that it
      has already visited.
    base: accepted/unbounded.py
    edit: if landing not in seen => if True
  - id: searches-a-list
    verdicts: [time_limit]
    sign: hidden_loop(3.2)
    message: >-
      Your time grows much faster than the turns of your loops, so a builtin is probably going
      through a whole collection of squares, as each look-up in a list does. A far target means tens
      of thousands of squares, or more.
    edit: landing not in jumps_to => landing not in list(jumps_to)
equivalent_mutants:
  - reason: A larger area holds the same shortest routes.
    mutants:
      - "columns, rows = (range(-2, x + 3), range(-1, y + 3))"
      - "columns, rows = (range(-1, x + 4), range(-1, y + 3))"
      - "columns, rows = (range(-1, x + 3), range(-2, y + 3))"
      - "columns, rows = (range(-1, x + 3), range(-1, y + 4))"
      - "if landing not in jumps_to and column + dx in columns"
  - reason: Only (1, 1) needs a negative coordinate, and it can cross either axis.
    mutants:
      - "columns, rows = (range(-0, x + 3), range(-1, y + 3))"
      - "columns, rows = (range(-1, x + 3), range(-0, y + 3))"
