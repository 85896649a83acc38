format: 1
id: walls-and-gates
number: 286
title: Walls and Gates
difficulty: medium
topics: [grids, breadth-first search, multi-source search]
statement: |
  `rooms` is a floor plan. A cell holds -1 for a wall, 0 for a gate, or 2147483647 for an empty
  room. One step takes you up, down, left or right, to a cell of the plan that is not a wall.

  Write into each empty room the fewest steps that lead from it to any gate. A room with no way to a
  gate keeps its 2147483647. Change `rooms` itself, and return nothing.

  There may be many gates, so aim for a time that depends only on the number of cells.
signature:
  function: walls_and_gates
  method: wallsAndGates
  returns: None
  answer: {argument: rooms}
  parameters:
    - name: rooms
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 250
        same_length: true
        items: {min_length: 1, max_length: 250, items: {one_of: [-1, 0, 2147483647]}}
prepare: keep_it_small
limits: {cpu_seconds: 1}
examples:
  - args:
      rooms:
        - [0, -1, 2147483647, 2147483647]
        - [2147483647, 2147483647, 2147483647, -1]
        - [2147483647, -1, 2147483647, 0]
    expected: [[0, -1, 3, 4], [1, 2, 2, -1], [2, -1, 1, 0]]
    note: The top right room is 4 steps from the lower gate, because a wall is in the way.
  - args: {rooms: [[2147483647, -1, 2147483647, 0]]}
    expected: [[2147483647, -1, 1, 0]]
    note: The first room is walled off.
derive: true
groups:
  - {name: large, generator: floors}
growth: {generator: row_of_gates, unit: cells, smallest: 64, largest: 32768}
mistakes:
  - id: depth-first
    message: Some of your distances are too large. The first route found must be the shortest one.
    edit: popleft => pop
  - id: walks-through-walls
    message: You write distances into walls, and your routes pass through them.
    edit: rooms[r][c] == EMPTY => rooms[r][c] in (-1, EMPTY)
  - id: wraps-round-the-edge
    message: Your search leaves by one side and returns by the other. An index of -1 does that.
    edit: 0 <= r < rows and 0 <= c < columns => -rows <= r < rows and -columns <= c < columns
  - id: searches-from-every-cell
    message: Your work grows with the square of the number of cells, as with a new search from each.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
  - id: searches-from-every-source
    message: Your work grows faster than the number of cells, as with a new search from each gate.
    verdicts: [time_limit]
    sign: growth(1.3, 1.65)
equivalent_mutants:
  - reason: All the rows are equally long.
    mutants: ["rows, columns = (len(rooms), len(rooms[-1]))"]
hints:
  - Which rooms get a 1? Once you have those, which get a 2?
  - Let all the gates spread at the same time. The first to arrive at a room is its nearest.
  - >-
    Put every gate in one queue. Take cells from the front. Give each neighbour that is still empty
    this cell's number plus one, and add it to the back.
lesson:
  idea: >-
    A breadth-first search that starts from all the gates meets the rooms in order of their distance
    from the nearest one. So each room is written once, and its value marks it as seen.
  time: O(m × n), for m rows and n columns.
  space: O(m × n), for the queue.
  pitfalls:
    - A separate search from each room, or from each gate, covers the same floor again and again.
    - A depth-first search finds long routes first, and correcting them is slow.
    - Write a room's distance when you queue it, so that it is queued only once.
  interview: >-
    This is a shortest-path problem with many sources and equal steps. I seed one queue with all the
    gates and run a breadth-first search, so the first visit to a room gives its distance. Rooms
    that are never reached stay as they were. It is linear, however many gates there are.
  follow_ups: [spreading-rot, network-delay-time]
