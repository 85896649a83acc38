format: 1
id: sliding-puzzle
number: 773
title: Sliding Puzzle
difficulty: hard
topics: [breadth-first search, state spaces, grids]
order: 7
statement: |
  A tray with two rows and three columns holds five tiles, numbered 1 to 5, and one gap. `board`
  lists its rows from the top, with `0` for the gap.

  One **move** slides a tile into the gap from directly above, below, left or right of it. Nothing
  slides diagonally or over the edge of the tray.

  The puzzle is solved when the board is `[[1, 2, 3], [4, 5, 0]]`:

  ```
  1 2 3
  4 5 ·
  ```

  Return the fewest moves that solve it, which is `0` if it is solved already, or `-1` if no moves
  can.
signature:
  function: sliding_puzzle
  method: slidingPuzzle
  returns: int
  parameters:
    - name: board
      type: list[list[int]]
      constraints:
        min_length: 2
        max_length: 2
        items: {min_length: 3, max_length: 3, items: {min: 0, max: 5}}
rules:
  holds_each_number_once: Each number from 0 to 5 is on the board exactly once.
limits: {cpu_seconds: 1, memory_mib: 256}
examples:
  - args: {board: [[1, 0, 2], [4, 5, 3]]}
    expected: 2
    note: Slide 2 to the left, then 3 up.
  - args: {board: [[0, 1, 3], [4, 2, 5]]}
    expected: 3
    note: Slide 1 to the left, 2 up, then 5 to the left.
  - args: {board: [[2, 1, 3], [4, 5, 0]]}
    expected: -1
    note: No moves exchange 1 and 2 and leave the rest as they were.
groups:
  - name: edges
    weight: 1
    # Short solutions first: the first failure is the counterexample.
    cases:
      - name: already solved
        args: {board: [[1, 2, 3], [4, 5, 0]]}
        expected: 0
      - name: one move up
        args: {board: [[1, 2, 0], [4, 5, 3]]}
        expected: 1
      - name: one move to the left
        args: {board: [[1, 2, 3], [4, 0, 5]]}
        expected: 1
      - name: a tile must slide down
        args: {board: [[4, 1, 3], [0, 2, 5]]}
        expected: 4
      - name: a tile must slide to the right
        args: {board: [[1, 3, 5], [4, 2, 0]]}
        expected: 4
      - name: the end of one row is not beside the start of the next
        args: {board: [[1, 2, 0], [3, 4, 5]]}
        expected: 13
      - name: in order, but with the gap first
        args: {board: [[0, 1, 2], [3, 4, 5]]}
        expected: 15
      - name: the ends of a row are not side by side
        args: {board: [[1, 2, 3], [0, 5, 4]]}
        expected: -1
      - name: no tile slides diagonally
        args: {board: [[1, 0, 3], [4, 5, 2]]}
        expected: -1
      - name: the rows have changed places
        args: {board: [[4, 5, 0], [1, 2, 3]]}
        expected: 21
  - {name: sweep, weight: 2, generator: sweep, sweep: {always: 120}}
  - {name: large, weight: 1, generator: large}
mistakes:
  - id: slides-across-row-ends
    message: >-
      You let a tile slide between the end of the top row and the start of the bottom one. Those
      cells are neighbours once the board is flattened, but not on the tray.
    edit: (1, 5), (0, 4) => (1, 3, 5), (0, 2, 4)
  - id: puts-the-gap-first
    message: You aim for 0 1 2 over 3 4 5. On the solved board the gap comes last.
    edit: (1, 2, 3, 4, 5, GAP) => (GAP, 1, 2, 3, 4, 5)
  - id: no-check-before-the-first-move
    sign: answers(2, -1, instead_of=0)
    message: >-
      You are wrong only when the board is solved already. Check that you look for that before the
      first move.
    edit: return moves => return moves or 2
  - id: counts-the-start
    sign: off_by(1)
    message: >-
      Your answers are one too high, as if you counted the boards along the way. The starting
      board costs no move.
    edit: (start, 0) => (start, 1)
  - id: counts-every-board-tried
    sign: answers_a_place_in_the_queue
    message: >-
      Your answer grows with boards that lead nowhere, as if you counted every board that you try.
      Many boards are the same number of moves from the start.
    edit: return moves => return len(seen) - len(queue) - 1
  - id: depth-first
    sign: finds_aimless_solutions
    message: >-
      Your solutions are often far longer than they need be. That happens when a search follows one
      line of moves as far as it goes, and returns the first that solves the puzzle.
    edit: popleft => pop
  - id: caps-the-depth
    sign: gives_up(-1, beyond=7)
    message: >-
      You call a board unsolvable when it needs many moves, as if you gave up after a fixed number.
      It is unsolvable only when no new arrangement is left to try.
    edit: if moved not in seen => if moved not in seen and moves < 20
  - id: no-seen-set
    verdicts: [time_limit, memory_limit]
    sign: stalls_as_solutions_lengthen
    message: >-
      You solve the easiest boards, but stall as the solutions get longer. Check that the search
      cannot go back to a board that it has already tried.
    edit: if moved not in seen => if True
hints:
  - >-
    The tray has only six cells. How many different boards can there be, and could you afford to
    look at them all?
  - >-
    Search over whole boards, not over cells. Each arrangement is a node, and two are joined when
    one move turns one into the other.
  - >-
    Flatten the board into a tuple or a string, so that it can go in a set. Search breadth-first
    from it: find the gap, swap it with each cell that shares a side with it, and queue the boards
    that are new. If the queue empties first, the puzzle cannot be solved.
lesson:
  idea: >-
    A node need not be a place. Here it is the whole arrangement, and an edge is one move, so
    breadth-first search finds the fewest moves without the graph ever being built. There are
    6! = 720 arrangements, in two halves that no move connects. A search that starts in the wrong
    half runs out after 360 boards, which proves that there is no solution.
  time: O(c · c!) for c cells. Here that is at most 360 boards, with up to three moves each.
  space: O(c · c!), for the seen set.
  pitfalls:
    - On the flattened board, cells 2 and 3 look adjacent but lie in different rows.
    - A list cannot go in a set, and a shallow copy of a list of rows still shares the rows.
    - The board may be solved before the first move.
    - Do not guess a limit on the depth. The hardest board takes 21 moves.
  interview: >-
    I treat each arrangement as a node and each slide as an edge. All moves cost the same, so
    breadth-first search gives the fewest, and with only 720 arrangements it is cheap. I keep
    boards as tuples in a seen set, and return -1 if the queue empties. On a larger tray I would
    rule out unsolvable boards by the parity of their inversions, and use A* with the tiles'
    distances from home.
  follow_ups: [degrees-of-separation, far-knight]
