format: 1
id: combination-sum-ii
number: 40
title: Combination Sum II
difficulty: medium
topics: [backtracking, sorting]
statement: |
  Find every way to make `target` as a sum of items from `candidates`. You may use each item at most
  once, but several items may hold the same number.

  Return each way as a list of its numbers. Two ways are the same if they hold each number equally
  often, so give just one of them. The lists, and the numbers in each, may come in any order.
signature:
  function: combination_sum2
  method: combinationSum2
  returns: list[list[int]]
  parameters:
    - name: candidates
      type: list[int]
      constraints: {min_length: 1, max_length: 100, items: {min: 1, max: 50}}
    - {name: target, type: int, constraints: {min: 1, max: 30}}
comparison: {unordered: [0, 1]}
limits: {cpu_seconds: 1}
examples:
  - args: {candidates: [3, 9, 6, 3, 12, 4], target: 12}
    expected: [[3, 3, 6], [3, 9], [12]]
    note: Either 3 can join the 9, but that is one way. There is only one 6, so `[6, 6]` is none.
  - {args: {candidates: [5, 8], target: 10}, expected: []}
derive: true
groups:
  - {name: large, generator: many_copies}
mistakes:
  - id: uses-an-item-twice
    message: You use a number more often than `candidates` holds it.
    edit: extend(position + 1, => extend(position,
  - id: skips-every-repeat
    message: You never take two copies of a number, but a way may use all that there are.
    edit: position > start => position > 0
  - id: shares-one-list
    message: Your lists all come back empty. Check whether you store a list that you later change.
    edit: chosen.copy() => chosen
  - id: ignores-duplicates
    message: You list a way again for each copy of a repeated number.
    edit: continue => pass
  - id: filters-repeats-afterwards
    message: You build each way many times over and then drop the repeats, which is too slow.
    verdicts: [time_limit]
    edit: |
      continue => pass
      remaining == 0 => remaining == 0 and chosen not in ways
equivalent_mutants:
  - reason: The numbers are sorted, so every later one is too large as well.
    mutants: [continue]
hints:
  - With a hundred 1s and a target of 30, how many ways are there? How many would you build?
  - As the next item, try each value only once. Sorting puts its copies side by side.
  - >-
    Sort, and recurse with a start position and the amount still missing. Skip a number that equals
    the one just tried in the same loop, stop at one that is too large, and recurse from the next.
lesson:
  idea: >-
    Equal numbers in the same place of a sum lead to the same ways, so try only the first of them.
    That must happen during the search: a hundred 1s make 30 in one way, but in about 3 · 10^25
    choices of items.
  time: O(n · 2^n) at worst, for n items. A small target cuts most branches short.
  space: O(n), apart from the answer.
  pitfalls:
    - Removing repeats afterwards gives the right answer, but far too slowly.
    - Skip a repeat only within one loop, or ways such as `[3, 3, 6]` are lost.
    - Recurse from the next position, since an item is used at most once.
  interview: >-
    I sort and backtrack with a start index and the remaining target. Each call moves past the item
    that it takes, and skips values equal to one that it has already tried, so no combination is
    built twice. Sorting also lets me stop as soon as a value is too large.
  follow_ups: [partition-equal-subset-sum, target-sum]
