format: 1
id: jump-game
number: 55
title: Jump Game
difficulty: medium
topics: [greedy, arrays]
statement: |
  You stand at position 0 of `nums`. From position `i` you may jump forwards by any number of places
  from 1 to `nums[i]`, so a 0 allows no jump.

  Return whether some series of jumps brings you to the last position. Aim for linear time.
signature:
  function: can_jump
  method: canJump
  returns: bool
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 1, max_length: 10000, items: {min: 0, max: 100000}}
limits: {cpu_seconds: 0.25}
examples:
  - args: {nums: [2, 4, 0, 0, 1, 0]}
    expected: true
    note: Jump one place, and then four. The longest first jump would leave you stuck on a 0.
  - args: {nums: [1, 2, 1, 0, 7, 3]}
    expected: false
    note: No jump gets past position 3.
derive: true
groups:
  - name: edges
    cases:
      - {name: already there, args: {nums: [0]}}
      - {name: the largest number is a trap, args: {nums: [4, 4, 0, 0, 2, 0, 0]}}
      - {name: one jump clears two gaps, args: {nums: [5, 0, 1, 0, 0, 0]}}
  - {name: large, generator: walls}
growth: {generator: up_to_a_wall, unit: positions, smallest: 64, largest: 8192}
mistakes:
  - id: greedy-choice
    message: You always take the longest jump. A shorter one may land on a better position.
    edit: |
      - furthest = max(furthest, position + length)
      + if position == furthest:
      +     furthest = position + length
  - id: forgets-earlier-reach
    message: You judge each position by the one before it, but an earlier jump may go further.
    edit: max(furthest, position + length) => position + length
  - id: jumps-from-anywhere
    message: You count jumps from positions that you could never have reached.
    edit: |
      return False => pass
      return True => return furthest >= len(nums) - 1
  - id: off-by-one
    message: You need only land on the last position. Your answers ask for a jump beyond it.
    edit: return True => return furthest >= len(nums)
  - id: tries-every-pair
    message: Your work grows with the square of the length, as when you try every jump in turn.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
hints:
  - If you can reach some position, what do you know about the positions before it?
  - The positions that you can reach have no gaps, so one number describes them all.
  - >-
    Walk from the left and keep the furthest position that any jump so far can reach. You fail if
    you ever stand beyond it.
lesson:
  idea: >-
    A jump may be cut short, so the reachable positions always form one block from the start. Only
    its far end matters, and each position inside it may push that end further.
  time: O(n), for n positions.
  space: O(1).
  pitfalls:
    - Always taking the longest jump can land on a 0 that a shorter jump would have avoided.
    - A position extends the reach only if it is within reach itself.
    - A 0 at the last position does no harm, even in a list of one.
  interview: >-
    I could mark every landing from every position, but that is quadratic. Since shorter jumps are
    allowed, the reachable positions form a prefix, so I only track its end. If my scan passes that
    end, I am stuck, and otherwise I arrive. That is one pass and constant space.
  follow_ups: [jump-game-ii, partition-labels]
