format: 1
id: jump-game-ii
number: 45
title: Jump Game II
difficulty: medium
topics: [greedy, breadth-first search, arrays]
statement: |
  You stand at position 0 of `nums`. From position `i` you may jump forwards by any number of places
  from 1 to `nums[i]`, so a 0 allows no jump.

  The last position can always be reached. Return the fewest jumps that bring you there. Aim for
  linear time.
signature:
  function: jump
  method: jump
  returns: int
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 1, max_length: 10000, items: {min: 0, max: 1000}}
rules:
  end_is_reachable: Some series of jumps reaches the last position.
prepare: bridge_the_gaps
limits: {cpu_seconds: 4}
examples:
  - args: {nums: [3, 1, 4, 1, 1, 0, 2, 5]}
    expected: 3
    note: Visit positions 0, 2, 6 and 7.
  - args: {nums: [6]}
    expected: 0
    note: You start at the last position.
derive: true
groups:
  - name: edges
    cases:
      - {name: the longest jump is a trap, args: {nums: [2, 4, 1, 1, 1, 1]}}
      - {name: the largest number is a trap, args: {nums: [3, 3, 1, 2, 1, 1]}}
  - {name: large, generator: long_jumps}
mistakes:
  - id: off-by-one
    message: You sometimes count a jump from the last position. You have arrived by then.
    edit: len(nums) - 1 => len(nums)
  - id: greedy-choice
    message: You always take the longest jump. A shorter one may land on a better position.
    edit: max(furthest, position + nums[position]) => position + nums[position]
  - id: counts-every-improvement
    message: You count a jump whenever a position reaches further, even where no route needs it.
    edit: position == reach => furthest > reach and reach < len(nums) - 1
hints:
  - Which positions can you reach in one jump? Which in two?
  - The positions that need the same number of jumps form a block, and each block decides the next.
  - >-
    Walk from the left with the end of the current block and the furthest landing seen. At the end
    of a block, count a jump and let the next block end at that landing. Stop before the last
    position.
lesson:
  idea: >-
    This is breadth-first search in which every level is a block of neighbouring positions. Two
    numbers replace the queue: where this level ends, and how far the next one goes.
  time: >-
    O(n), for n positions. The tests cannot enforce it: jumps are short enough for a table that
    tries each one to pass too.
  space: O(1).
  pitfalls:
    - The best landing is the one that reaches furthest, not the furthest one or the largest number.
    - A loop that includes the last position may count one jump too many.
    - A list of one needs no jump.
  interview: >-
    The fewest jumps is a shortest path, so I think of breadth-first search. Each level is a range
    of indices, and while I scan it I track the furthest index that it reaches. When the range ends
    I count a jump and move on to the next. That is one pass and constant space.
  follow_ups: [partition-labels, gas-station]
