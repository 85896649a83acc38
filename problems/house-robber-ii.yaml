format: 1
id: house-robber-ii
number: 213
title: House Robber II
difficulty: medium
topics: [dynamic programming, arrays]
statement: |
  Houses stand in a ring, and the one at position `i` is worth `nums[i]`. The last position is next
  to the first. You may take any of the houses, but never two that stand side by side. Return the
  greatest total that you can take.

  A house is not its own neighbour, so if there is only one, you may take it.
signature:
  function: rob
  method: rob
  returns: int
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 1, max_length: 100, items: {min: 0, max: 1000}}
limits: {cpu_seconds: 0.5}
examples:
  - args: {nums: [8, 3, 4, 9]}
    expected: 12
    note: The 8 and the 9 are neighbours. Take 8 and 4, or 3 and 9.
  - args: {nums: [2, 9, 1, 3, 8, 4]}
    expected: 17
    note: Take 9 and 8, and neither end.
  - {args: {nums: [6]}, expected: 6}
growth: {generator: ring_of, unit: houses, smallest: 3, largest: 96}
mistakes:
  - id: ignores-the-ring
    message: You can take both the first house and the last. They are neighbours.
    edit: max(rob_row(nums[1:]), rob_row(nums[:-1])) => rob_row(nums)
  - id: fails-on-one-item
    message: You take nothing when there is only one house.
    edit: return nums[0] => pass
  - id: always-leaves-one-end
    message: You never take the house at one end of the list, though the best choice may need it.
    edit: max(rob_row(nums[1:]), rob_row(nums[:-1])) => rob_row(nums[1:])
    variants:
      - edit: max(rob_row(nums[1:]), rob_row(nums[:-1])) => rob_row(nums[:-1])
  - id: takes-every-other-house
    message: You take every other house. Sometimes it pays to pass two in a row.
    edit: return best => return max(sum(row[::2]), sum(row[1::2]))
  - id: recomputes-subproblems
    message: Your work grows exponentially. Check how often you solve the same run of houses.
    verdicts: [time_limit]
    base: accepted/memoised.py
    edit: "@cache =>"
    sign: growth(4, inf)
equivalent_mutants:
  - reason: In a list of one house, the last is the first.
    mutants: ["return nums[-1]"]
hints:
  - Which choices are allowed in a straight row, but not in a ring?
  - At least one of the two ends is left out. With either gone, the rest is a straight row.
  - >-
    Solve the row without the first house, and the row without the last, and take the better. In a
    row, each best total comes from the two before it. A single house needs its own answer.
lesson:
  idea: >-
    The ring adds one restriction: the two ends cannot both be taken. So every allowed choice lies
    in the row without the first house, or in the row without the last. Solve both rows.
  time: O(n), for n houses.
  space: O(n) for the slices, or O(1) if you pass positions instead.
  pitfalls:
    - With one house, both rows are empty.
    - Leaving out one end does not oblige you to take the other.
    - A memo that both rows share must include the row's end in its key.
  interview: >-
    I cannot take both ends, so I try leaving out each in turn. What remains is a straight row, where
    I either pass a house or add it to my best from two back. The answer is the better of the two
    passes, in linear time. I treat a single house separately.
  follow_ups: [binary-tree-maximum-path-sum, best-time-to-buy-and-sell-stock-with-cooldown]
