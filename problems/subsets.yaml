format: 1
id: subsets
number: 78
title: Subsets
difficulty: medium
topics: [backtracking, bit manipulation]
statement: |
  The numbers in `nums` are all different. List every selection that can be made from them, from
  taking none to taking all.

  Give each selection once. The selections, and the numbers in each, may come in any order.
signature:
  function: subsets
  method: subsets
  returns: list[list[int]]
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 1, max_length: 10, distinct: true, items: {min: -10, max: 10}}
comparison: {unordered: [0, 1]}
limits: {cpu_seconds: 1}
examples:
  - args: {nums: [7, -2, 4]}
    expected: [[], [7], [-2], [4], [7, -2], [7, 4], [-2, 4], [7, -2, 4]]
    note: Each of three numbers is in or out, which makes eight selections.
  - {args: {nums: [9]}, expected: [[], [9]]}
groups:
  - name: edges
    cases:
      - {name: only a zero, args: {nums: [0]}}
      - {name: both ends of the range, args: {nums: [10, -10]}}
      - {name: equal hashes and equal sums, args: {nums: [-1, -2, 1, -3, 2]}}
  - {name: sweep, generator: few_numbers, sweep: {always: 100}}
  - {name: large, generator: many_numbers}
mistakes:
  - id: shares-one-list
    message: Your lists all come back empty. Check whether you store a list that you later change.
    edit: chosen.copy() => chosen
  - id: forgets-to-undo
    message: Your lists keep growing. Numbers from one branch are still there in the next.
    edit: chosen.pop() =>
  - id: omits-the-empty-subset
    message: You leave out the selection that takes nothing.
    edit: return found => return found[1:]
  - id: takes-only-neighbours
    message: You select only numbers that stand next to each other. A selection may skip some.
    edit: "range(start, len(nums)) => range(start, len(nums))[: 1 if chosen else None]"
hints:
  - If you had every selection of all but the last number, how would you get the rest?
  - Add numbers only from left to right, and each selection is built in exactly one way.
  - >-
    Recurse with the first position still allowed. Save a copy of the current selection. Then add
    each later number in turn, recurse from the position after it, and take it away again.
lesson:
  idea: >-
    The selections form a tree, in which a child adds one number from further right. Every node is
    an answer. One working list serves the whole walk, if each step is undone on the way back.
  time: O(n · 2^n), to copy 2^n selections of up to n numbers.
  space: O(n), apart from the answer.
  pitfalls:
    - Save a copy of the working list, since the search goes on changing it.
    - Undo each choice before you try the next.
    - The empty selection counts.
  interview: >-
    Each number is in or out, so there are 2^n subsets and I cannot beat that. I backtrack with a
    start index, record the path at every call, and extend it only with later numbers, so nothing
    repeats. Counting through bit masks would do the same without recursion.
  follow_ups: [subsets-ii, permutations]
