format: 1
id: longest-common-subsequence
number: 1143
title: Longest Common Subsequence
difficulty: medium
topics: [dynamic programming, strings]
statement: |
  Cross out any letters you like from `text1` and from `text2`, so that what is left of the two
  reads the same. The letters that stay keep their order, and form a *common subsequence*.

  Return the greatest length that it can have. That is 0 if the strings share no letter.
signature:
  function: longest_common_subsequence
  method: longestCommonSubsequence
  returns: int
  parameters:
    - name: text1
      type: str
      constraints: {min_length: 1, max_length: 1000, alphabet: abcdefghijklmnopqrstuvwxyz}
    - name: text2
      type: str
      constraints: {min_length: 1, max_length: 1000, alphabet: abcdefghijklmnopqrstuvwxyz}
limits: {cpu_seconds: 6, memory_mib: 512}
examples:
  - {args: {text1: planet, text2: lantern}, expected: 4, note: Both hold `lane`. `lant` does too.}
  - {args: {text1: stop, text2: pots}, expected: 1, note: No two letters come in the same order.}
  - {args: {text1: moon, text2: sky}, expected: 0}
derive: true
groups:
  - {name: large, generator: random_letters}
growth: {generator: nothing_in_common, unit: letters, smallest: 2, largest: 256}
mistakes:
  - id: uses-an-item-twice
    message: You match one letter with several copies of it in the other string.
    edit: above[column] + 1 => max(above[column + 1], row[-1]) + 1
    variants:
      - edit: above[column] + 1 => row[-1] + 1
      - edit: above[column] + 1 => above[column + 1] + 1
  - id: allows-no-gaps
    message: You count only letters that stand side by side. A subsequence may skip letters.
  - id: greedy-choice
    message: You take each letter's first match. That can pass over letters that give a longer answer.
  - id: recomputes-subproblems
    message: Your work explodes with the length, as when you solve the same two suffixes many times.
    verdicts: [time_limit]
    base: accepted/memoised.py
    edit: "@cache =>"
    sign: growth(4, inf)
equivalent_mutants:
  - reason: The extra entry of the first row is never read.
    mutants: ["row = [0] * (len(text2) + 2)"]
hints:
  - Look at the last letter of each string. What can you say if they are equal, and if they are not?
  - >-
    Equal last letters can be matched with each other. If they differ, at least one of them is of no
    use. Either way, what remains is the same question about shorter prefixes.
  - >-
    Fill a table with one entry for each pair of prefixes. On a match, add one to the entry without
    both letters. Otherwise take the better of the two entries without one of them.
lesson:
  idea: >-
    The answer for two prefixes depends only on their last letters and on three pairs of shorter
    prefixes. There are just m × n such pairs, so each is solved once.
  time: O(mn), for lengths m and n.
  space: O(n), for two rows of the table.
  pitfalls:
    - A match uses up a letter of both strings, so it builds on the diagonal entry.
    - Taking the first match that you see can rule out several later ones.
    - A row and a column for the empty prefixes remove all the special cases.
  interview: >-
    I define an entry as the answer for a prefix of each string. If their last letters match, it is
    one more than the diagonal entry, and otherwise it is the better of dropping either letter. That
    is O(mn) time. I keep two rows, or the whole table if I must recover the subsequence.
  follow_ups: [edit-distance, distinct-subsequences]
