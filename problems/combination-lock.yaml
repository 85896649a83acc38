format: 1
id: combination-lock
number: 752
title: Combination Lock
aliases: [lock, open-the-lock]
difficulty: medium
topics: [breadth-first search, graphs, strings]
order: 3
statement: |
  A padlock has four wheels, each marked with the digits 0 to 9 in a circle, so that 9 and 0 are
  next to each other. It starts out showing the code `0000`.

  One **turn** moves one wheel by one notch, up or down. From `0000`, a turn can give `0100` or
  `0009`, for example.

  The codes in `dead` jam the lock for good, so it must never show one of them, not even at the
  start.

  Return the fewest turns that make the lock show `target`, or `-1` if that cannot be done.
signature:
  function: open_lock
  method: openLock
  returns: int
  parameters:
    - name: dead
      type: list[str]
      constraints:
        min_length: 0
        max_length: 500
        items: {min_length: 4, max_length: 4, alphabet: "0123456789"}
    - name: target
      type: str
      constraints: {min_length: 4, max_length: 4, alphabet: "0123456789"}
rules:
  target_is_not_dead: "`target` is not one of the `dead` codes."
limits: {cpu_seconds: 3, memory_mib: 256}
hints:
  - The lock can show only 10,000 codes. How many are one turn from any given code?
  - >-
    Codes are places and turns are roads of equal length. Dead codes can force a detour, so no
    formula will do: you have to search, nearest codes first.
  - >-
    Keep a queue of codes with their turn counts, and one set of codes never to enter, which starts
    as the dead ones. Check `0000` itself before the first turn.
lesson:
  idea: >-
    A state of a puzzle is a node, and a move is an edge. Each code has eight neighbours, and
    breadth-first search reaches codes in order of turns. A dead code and a code already seen need
    the same treatment, so one set serves for both.
  time: O(10⁴ × 8 + d) for d dead codes, since each code is expanded at most once.
  space: O(10⁴), for the set and the queue.
  pitfalls:
    - "`0000` may be dead, or may be the target."
    - Wheels wrap both ways, from 9 to 0 and from 0 to 9.
    - Adding to the code as one number carries into the next wheel.
  interview: >-
    I'll treat the 10,000 codes as a graph with eight edges each, and run breadth-first search from
    0000. I'll seed the visited set with the dead codes, and check the start separately. If the
    queue empties, the target is cut off. With more wheels I'd search from both ends.
  follow_ups: [sliding-puzzle, degrees-of-separation]
examples:
  - args: {dead: ["7777"], target: "0029"}
    expected: 3
    note: 0000 → 0010 → 0020 → 0029. The last wheel goes from 0 to 9 in one turn.
  - args: {dead: ["1000"], target: "2000"}
    expected: 4
    note: The direct route is blocked, but 0000 → 0100 → 1100 → 2100 → 2000 goes round it.
  - args: {dead: ["0000", "1234"], target: "0011"}
    expected: -1
    note: The lock is jammed before the first turn.
groups:
  - name: edges
    weight: 1
    cases:
      - name: every direct route is blocked
        args: {dead: ["0100", "0020", "0110", "9120"], target: "0120"}
        expected: 5
      - name: the start is dead
        args: {dead: ["0000"], target: "0001"}
        expected: -1
      - name: the start is walled in
        args:
          dead: ["1000", "9000", "0100", "0900", "0010", "0090", "0001", "0009"]
          target: "0033"
        expected: -1
      - name: wheels turn from 0 to 9
        args: {dead: ["4444"], target: "0909"}
        expected: 2
      - name: already open
        args: {dead: ["4444"], target: "0000"}
        expected: 0
      - name: already open and walled in
        args:
          dead: ["1000", "9000", "0100", "0900", "0010", "0090", "0001", "0009"]
          target: "0000"
        expected: 0
      - name: no dead codes
        args: {dead: [], target: "9999"}
        expected: 4
      - name: a wheel must turn from 9 back to 0
        args: {dead: ["1000", "9000", "0100", "0900", "0010", "0090", "0001"], target: "0020"}
        expected: 4
      - name: a dead code is listed twice
        args: {dead: ["0010", "0010"], target: "0020"}
        expected: 4
      - name: the target is walled in
        args:
          dead: ["2111", "0111", "1211", "1011", "1121", "1101", "1112", "1110"]
          target: "1111"
        expected: -1
      - name: a code that looks close is first reached the long way
        args: {dead: ["1221", "2121", "2211"], target: "2221"}
        expected: 7
  - {name: sweep, weight: 2, generator: sweep, sweep: {always: 320}}
  - {name: large, weight: 2, generator: large}
mistakes:
  - id: ignores-dead-codes
    sign: answers_the_direct_distance
    message: >-
      You answer with how far the wheels are from the target, as if no dead code were in the way.
      Dead codes can force a longer route, or leave none.
    edit: |
      if START in dead => if False
      {START, *dead} => {START}
  - id: never-checks-the-start
    message: >-
      You set out even when the starting code is dead. That jams the lock before the first turn.
    edit: if START in dead => if False
  - id: no-wrap-around
    sign: never_turns_from_zero_to_nine
    message: >-
      Your wheels never turn from 0 to 9. They are circles, so those two digits are one turn apart.
    edit: |
      (digit + 1) % 10 => min(digit + 1, 9)
      (digit - 1) % 10 => max(digit - 1, 0)
  - id: wraps-only-downwards
    message: Your wheels go from 0 to 9, but not from 9 to 0. Some routes need both.
    edit: (digit + 1) % 10 => min(digit + 1, 9)
  - id: turns-one-way
    sign: detours_by_whole_circles
    message: You turn the wheels in only one direction. Each wheel turns both ways.
    edit: str((digit - 1) % 10) =>
  - id: carries-between-wheels
    sign: adds_and_subtracts_powers_of_ten
    message: >-
      You answer as if the code were one number, in which a wheel that passes between 9 and 0 moves
      its neighbour too. A turn moves one wheel.
    edit: |
      for digit in ADJACENT_DIGITS[shown] => for step in 10 ** (3 - wheel), -(10 ** (3 - wheel))
      code[:wheel] + digit + code[wheel + 1 :] => str((int(code) + step) % 10000).zfill(4)
  - id: no-check-before-the-first-turn
    sign: answers(2, -1, instead_of=0)
    message: >-
      You are wrong only when the lock shows the target already. Check that you look for it before
      the first turn.
    edit: code == target => code == target and turns
  - id: only-turns-towards-the-target
    message: >-
      You find a route only if each of its turns brings a wheel closer to the target. Getting round
      a dead code can take a turn in the wrong direction.
  - id: depth-first
    sign: finds_aimless_routes
    message: >-
      Your routes are often far longer than they need be. That happens when a search follows one
      route as far as it goes, and returns the first that arrives.
  - id: caps-the-depth
    sign: gives_up(-1, beyond=20)
    message: >-
      You answer -1 when the only route is a long one, as if you gave up after a fixed number of
      turns. Dead codes can form a maze whose only route is far longer than any direct one.
    edit: if turned not in closed => if turned not in closed and turns < 40
  - id: no-seen-set
    verdicts: [time_limit, memory_limit]
    sign: circles_in_a_small_room
    message: >-
      You never finish when the lock is walled in with room to turn to and fro. Check that the
      search cannot go back to a code that it has already visited.
    edit: |
      {START, *dead} => set(dead)
      closed.add(turned) =>
  - id: expands-repeats
    verdicts: [time_limit, memory_limit]
    sign: pays_for_every_route
    message: >-
      You stall where routes keep parting and meeting, as if you explored a code once for every
      route to it. Check whether a code can be queued many times before it is marked as seen.
    edit: |
      queue.popleft() => queue.popleft(); closed.add(code)
      closed.add(turned) =>
equivalent_mutants:
  - reason: The table gains an entry for "10", which no wheel shows.
    mutants:
      - "ADJACENT_DIGITS = {str(digit): (str((digit + 1) % 10), str((digit - 1) % 10)) for digit in range(11)}"
  - reason: The start is queued once more, when all its neighbours are already closed.
    mutants: ["closed = {*dead}"]
