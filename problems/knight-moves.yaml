format: 1
id: knight-moves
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
limits: {cpu_seconds: 5, memory_mib: 256}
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
mistakes:
  - id: clamps-at-zero
    verdicts: [wrong_answer]
    message: >-
      You keep the knight off negative coordinates. The shortest route to a square near the origin
      can cross an axis and come back.
  - id: clamps-too-tightly
    verdicts: [wrong_answer]
    message: >-
      Your bounds leave the knight too little room to turn. A shortest route may overshoot the
      target by more than you allow.
  - id: forgets-negative-targets
    verdicts: [wrong_answer]
    message: You search only around the first quadrant, but the target's coordinates may be negative.
  - id: misses-a-jump
    verdicts: [wrong_answer]
    message: One of the knight's eight jumps is missing. Check your list for a repeat or a wrong sign.
  - id: board-too-small
    verdicts: [wrong_answer]
    message: Your board ends before the furthest targets. Each coordinate runs from -300 to 300 inclusive.
  - id: counts-squares
    verdicts: [wrong_answer]
    message: You count the squares on the route, and the problem counts the jumps between them.
  - id: no-check-before-the-first-jump
    verdicts: [wrong_answer]
    message: You look for the target only after a jump. The knight may be standing on it already.
  - id: depth-first
    verdicts: [wrong_answer]
    message: >-
      You follow one route as far as it goes and return the first that arrives. That finds a
      route, but not always a shortest one.
  - id: formula-without-exceptions
    verdicts: [wrong_answer]
    message: >-
      Your formula holds far from the origin, but a few squares close to it take more jumps than
      their distance suggests.
  - id: jumps-greedily
    verdicts: [wrong_answer]
    message: >-
      You always take the jump that lands nearest the target. That can leave the knight on a
      square that is close to it, but awkward.
  - id: no-seen-set
    verdicts: [time_limit, memory_limit]
    message: >-
      You go back to squares that you have already visited, so each extra jump multiplies your
      work by eight.
  - id: searches-a-list
    verdicts: [time_limit]
    message: >-
      You keep the visited squares in a list, and each look-up reads the list from the beginning.
      A far target means hundreds of thousands of squares.
