format: 1
id: permutations
number: 46
title: Permutations
difficulty: medium
topics: [backtracking, recursion]
statement: |
  The numbers in `nums` are all different. List every order in which all of them can be arranged.

  Give each arrangement once. The arrangements may come in any order. Aim to build them yourself,
  without `itertools.permutations`.
signature:
  function: permute
  method: permute
  returns: list[list[int]]
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 1, max_length: 6, distinct: true, items: {min: -10, max: 10}}
comparison: {unordered: [0]}
limits: {cpu_seconds: 1}
examples:
  - args: {nums: [4, -3, 9]}
    expected: [[4, -3, 9], [4, 9, -3], [-3, 4, 9], [-3, 9, 4], [9, 4, -3], [9, -3, 4]]
    note: There are three choices for the first place, two for the second and one for the last.
  - {args: {nums: [-7]}, expected: [[-7]]}
mistakes:
  - id: shares-one-list
    message: Your lists all come back empty. Check whether you store a list that you later change.
    edit: chosen.copy() => chosen
  - id: forgets-to-undo
    message: You find only the first arrangement. Check that a number is free again after its turn.
    edit: used.remove(value) =>
  - id: uses-an-item-twice
    message: Your arrangements repeat a number. Each one must appear exactly once.
    edit: |
      - if value not in used:
      + if len(chosen) < len(nums):
      used.remove(value) => used.discard(value)
hints:
  - Once the first number is chosen, what problem is left?
  - Any number that is not in use may come next, wherever it stands in `nums`.
  - >-
    Keep the arrangement so far and the numbers in use. For each free number, add it, recurse, and
    undo both changes. Save a copy when the arrangement is full.
lesson:
  idea: >-
    Fill the places one at a time, and try every free number in each. Order matters here, so there
    is no start position, only a record of what is in use. The tests cannot enforce that you do
    without the library's function.
  time: O(n · n!), to copy n! arrangements of n numbers.
  space: O(n), apart from the answer.
  pitfalls:
    - Save a copy of the working list, since the search goes on changing it.
    - Undo both the list and the record of numbers in use.
    - If you swap numbers in place, swap them back after the call.
  interview: >-
    I build each permutation position by position. At every step I try each unused number, recurse,
    and then release it. A full path is copied to the result. There are n! of them with n numbers
    each, so the time matches the size of the output.
  follow_ups: [n-queens, letter-combinations-of-a-phone-number]
