format: 1
id: climbing-stairs
number: 70
title: Climbing Stairs
difficulty: easy
topics: [dynamic programming, counting]
statement: |
  You stand on the floor, below a flight of `n` stairs. One move takes you up one stair or two.
  Count the sequences of moves that end exactly on stair `n`.

  Order matters: one and then two is not the same as two and then one.
signature:
  function: climb_stairs
  method: climbStairs
  returns: int
  parameters:
    - {name: n, type: int, constraints: {min: 1, max: 45}}
limits: {cpu_seconds: 0.5}
examples:
  - args: {n: 4}
    expected: 5
    note: The sequences are 1+1+1+1, 1+1+2, 1+2+1, 2+1+1 and 2+2.
  - {args: {n: 7}, expected: 21}
growth: {generator: flight_of, unit: stairs, smallest: 3, largest: 24}
mistakes:
  - id: off-by-one
    message: Your answer is the count for a flight that is one stair longer or shorter.
    edit: return here => return below
    variants:
      - edit: range(n) => range(n + 1)
  - id: ignores-the-order
    message: You count how many double moves there can be, but not where they can come.
  - id: fails-on-one-item
    message: Your code fails when there is only one stair. Check how you fill the first entries.
    base: accepted/table.py
    edit: |
      - for stair in range(2, n + 1):
      + ways[2] = 2
      + for stair in range(3, n + 1):
  - id: recomputes-subproblems
    message: Your work grows exponentially. Check how often you count the ways to the same stair.
    verdicts: [time_limit]
    base: accepted/memoised.py
    edit: "@cache =>"
    sign: growth(4, inf)
hints:
  - Where can you have been just before your last move?
  - The ways to reach a stair split into two kinds, by whether the last move was single or double.
  - >-
    Work upwards from the floor. The count for each stair is the sum of the counts for the two
    below it, so those two are all that you need to keep.
lesson:
  idea: >-
    Every climb ends with a single move or a double one, and never both. So the count for a stair is
    the sum of the counts for the two below it. These are the Fibonacci numbers.
  time: O(n), for n stairs.
  space: O(1), for the last two counts.
  pitfalls:
    - Plain recursion works out the same stair again and again, and takes exponential time.
    - There is one way to stand on the floor, which is to make no move.
    - A table for one stair has no entry for stair 2.
  interview: >-
    I split the climbs by their last move, which gives ways(n) = ways(n - 1) + ways(n - 2). As plain
    recursion that is exponential, but there are only n different questions. I answer them from the
    bottom up and keep the last two, for linear time and constant space.
  follow_ups: [min-cost-climbing-stairs, decode-ways]
