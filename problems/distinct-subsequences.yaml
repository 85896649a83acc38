format: 1
id: distinct-subsequences
number: 115
title: Distinct Subsequences
difficulty: hard
topics: [dynamic programming, strings]
statement: |
  Count the ways to pick positions in `s` whose letters, read from left to right, spell `t`. The
  positions need not be next to each other.

  Two ways differ if one picks a position that the other does not. Capital and small letters are
  different letters.
signature:
  function: num_distinct
  method: numDistinct
  returns: int
  parameters:
    - name: s
      type: str
      constraints:
        min_length: 1
        max_length: 1000
        alphabet: abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ
    - name: t
      type: str
      constraints:
        min_length: 1
        max_length: 1000
        alphabet: abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ
rules:
  answer_fits: The answer fits in a signed 32-bit integer.
prepare: lengthen_on_overflow
limits: {cpu_seconds: 2, memory_mib: 512}
examples:
  - args: {s: banana, t: ana}
    expected: 4
    note: The positions are 1 2 3, 1 2 5, 1 4 5 and 3 4 5, counted from 0.
  - {args: {s: Sass, t: ss}, expected: 1, note: The capital does not match.}
  - {args: {s: tin, t: tint}, expected: 0}
derive: true
groups:
  - {name: large, generator: many_ways}
growth: {generator: never_finished, unit: letters, smallest: 4, largest: 512}
mistakes:
  - id: uses-an-item-twice
    message: You let one letter of `s` fill several places in `t`. Check the order of your updates.
    edit: reversed(range(len(t))) => range(len(t))
  - id: starts-from-zero
    message: Your answer is always 0. Check how many ways there are to spell nothing.
    edit: "[1] + => [0] +"
  - id: greedy-choice
    message: When a letter matches, you always use it. The ways that skip it count too.
    base: accepted/memoised.py
    edit: total += ways(i + 1, j + 1) => total = ways(i + 1, j + 1)
  - id: recomputes-subproblems
    message: Your work explodes with the length, as when you count from the same positions many times.
    verdicts: [time_limit]
    base: accepted/memoised.py
    edit: "@cache =>"
    sign: growth(4, inf)
hints:
  - When a letter of `s` is the one that `t` needs next, what are your options?
  - You can use it or skip it. The two give different sets of positions, so their counts add up.
  - >-
    Keep a count for each prefix of `t`, with 1 for the empty prefix. For each letter of `s`, every
    prefix that ends in it gains the old count of the prefix that is one shorter.
lesson:
  idea: >-
    A way to spell a prefix of `t` either avoids the newest letter of `s` or ends with it. The first
    kind is counted already, and the second extends a way to spell the prefix before.
  time: O(mn), for lengths m of `s` and n of `t`.
  space: O(n), for one row.
  pitfalls:
    - Updating a single row from left to right lets one letter be used twice.
    - The empty prefix has exactly one way, however much of `s` has been read.
    - Counts along the way can be huge even if the answer is small. Python's integers cope.
  interview: >-
    I count the ways to spell each prefix of t with each prefix of s. I can always skip a letter of
    s, and when it matches I add the ways to spell one letter less. That is O(mn) time. One row is
    enough if I update it from right to left.
  follow_ups: [edit-distance, regular-expression-matching]
