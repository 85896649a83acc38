format: 1
id: subsets-ii
number: 90
title: Subsets II
difficulty: medium
topics: [backtracking, sorting]
statement: |
  `nums` may hold a number more than once. List every selection that can be made from its items,
  from taking none to taking all.

  Two selections are the same if they hold each number equally often, so give just one of them. The
  selections, and the numbers in each, may come in any order.
signature:
  function: subsets_with_dup
  method: subsetsWithDup
  returns: list[list[int]]
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 1, max_length: 10, items: {min: -10, max: 10}}
comparison: {unordered: [0, 1]}
limits: {cpu_seconds: 1}
examples:
  - args: {nums: [5, -1, 5]}
    expected: [[], [-1], [5], [-1, 5], [5, 5], [-1, 5, 5]]
    note: It does not matter which 5 you take, so `[5]` and `[-1, 5]` appear once each.
  - {args: {nums: [8, 8, 8]}, expected: [[], [8], [8, 8], [8, 8, 8]]}
mistakes:
  - id: ignores-duplicates
    message: You list a selection again for each copy of a repeated number.
    edit: continue => pass
  - id: trusts-the-order
    message: You repeat selections when equal numbers are not next to each other.
    edit: sorted(nums) => nums
  - id: skips-every-repeat
    message: You never take two copies of a number, but a selection may hold all of them.
    edit: position > start => position > 0
  - id: shares-one-list
    message: Your lists all come back empty. Check whether you store a list that you later change.
    edit: chosen.copy() => chosen
hints:
  - With two equal numbers, which branches of the usual search build the same selections?
  - As the next item, try each value only once. Sorting puts its copies side by side.
  - >-
    Sort, and backtrack with a start position. In the loop, skip a number that equals the one before
    it, unless it stands at the start position.
lesson:
  idea: >-
    Repeats arise when two equal numbers are tried for the same place in a selection. After sorting,
    let only the first of them fill that place. Its copies can still follow it in deeper calls.
  time: O(n · 2^n), for n numbers that all differ, and less with repeats.
  space: O(n), apart from the answer.
  pitfalls:
    - Comparing neighbours finds repeats only after sorting.
    - Skipping every repeat, and not only those within one loop, loses selections such as `[5, 5]`.
    - A set of tuples treats `(5, -1)` and `(-1, 5)` as different.
  interview: >-
    I sort, so that equal values are adjacent, and run the usual subset backtracking. Within one
    call I skip a value that I have just tried, since its branch would repeat the previous one. That
    never builds a duplicate, so I need no set to filter them.
  follow_ups: [combination-sum-ii, 3sum]
