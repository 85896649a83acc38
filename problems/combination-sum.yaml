format: 1
id: combination-sum
number: 39
title: Combination Sum
difficulty: medium
topics: [backtracking, recursion]
statement: |
  Find every way to make `target` as a sum of numbers from `candidates`. You may use each number as
  often as you like.

  Return each way as a list of its numbers. Two lists that differ only in order are the same way,
  so give just one of them. The lists, and the numbers in each, may come in any order.
signature:
  function: combination_sum
  method: combinationSum
  returns: list[list[int]]
  parameters:
    - name: candidates
      type: list[int]
      constraints: {min_length: 1, max_length: 30, distinct: true, items: {min: 2, max: 40}}
    - {name: target, type: int, constraints: {min: 1, max: 40}}
rules:
  has_few_ways: There are fewer than 150 ways.
prepare: thin_out
comparison: {unordered: [0, 1]}
limits: {cpu_seconds: 0.5}
examples:
  - args: {candidates: [7, 3, 4], target: 11}
    expected: [[3, 4, 4], [4, 7]]
    note: The 4 is used twice in the first way. `[7, 4]` is the same way as `[4, 7]`.
  - {args: {candidates: [6, 4], target: 9}, expected: []}
derive: true
groups:
  - name: edges
    cases:
      - {name: one number twenty times, args: {candidates: [2], target: 40}}
      - {name: a large number comes first, args: {candidates: [9, 2, 8, 3], target: 8}}
  - {name: large, generator: long_sums}
mistakes:
  - id: never-reuses-a-number
    message: You use each number at most once, but it may be used again and again.
    edit: extend(position, => extend(position + 1,
  - id: counts-every-order
    message: You list the same numbers in several orders. Those are all one way.
    edit: range(start, len(candidates)) => range(len(candidates))
  - id: shares-one-list
    message: Your lists all come back empty. Check whether you store a list that you later change.
    edit: chosen.copy() => chosen
  - id: trusts-the-order
    message: You give up at the first number that is too large, but `candidates` is not sorted.
    edit: |
      - if value <= remaining:
      + if value > remaining:
      +     break
      + else:
  - id: filters-repeats-afterwards
    message: You build each way many times over and then drop the repeats, which is too slow.
    verdicts: [time_limit]
    edit: |
      range(start, len(candidates)) => range(len(candidates))
      remaining == 0 => remaining == 0 and sorted(chosen) not in ways
      chosen.copy() => sorted(chosen)
hints:
  - How could you make sure that `[3, 4]` is built, but `[4, 3]` never is?
  - >-
    Pick numbers in the order of their positions. You may pick the same one again, but never go
    back.
  - >-
    Recurse with the first position still allowed and the amount still missing. Add a number that
    fits, recurse from its own position, and take it away again. Save a copy when nothing is
    missing.
lesson:
  idea: >-
    Each way has exactly one order in which the positions of its numbers never fall. Build only that
    order, and no way is found twice. All numbers are positive, so a sum that is too large is dead.
  time: >-
    Exponential, at most O(n^(t/m)) calls for n candidates, a target t and a least candidate m.
  space: O(t/m) for the recursion, apart from the answer.
  pitfalls:
    - Recursing from the next position forbids reuse, and recursing from the first repeats ways.
    - Building every order and dropping the repeats afterwards is right, but far too slow.
    - Save a copy of the working list, since the search goes on changing it.
    - Leaving the loop at a number that is too large is right only after sorting.
  interview: >-
    I build each combination by backtracking, with the remaining target and a start index. The index
    never moves back, which rules out reorderings, but it may stay put, which allows reuse. I skip
    any number that overshoots, and copy the path when the remainder is zero.
  follow_ups: [combination-sum-ii, coin-change-ii]
