format: 1
id: interleaving-string
number: 97
title: Interleaving String
difficulty: medium
topics: [dynamic programming, strings]
statement: |
  Build a string by taking one letter at a time from the front of `s1` or the front of `s2`, until
  both are used up. You may choose either string at each step.

  Return whether `s3` can be built in this way.
signature:
  function: is_interleave
  method: isInterleave
  returns: bool
  parameters:
    - name: s1
      type: str
      constraints: {min_length: 0, max_length: 100, alphabet: abcdefghijklmnopqrstuvwxyz}
    - name: s2
      type: str
      constraints: {min_length: 0, max_length: 100, alphabet: abcdefghijklmnopqrstuvwxyz}
    - name: s3
      type: str
      constraints: {min_length: 0, max_length: 200, alphabet: abcdefghijklmnopqrstuvwxyz}
prepare: often_weave
limits: {cpu_seconds: 0.5}
examples:
  - args: {s1: tea, s2: top, s3: totepa}
    expected: true
    note: Take `to` from `s2`, `te` from `s1`, `p` from `s2` and `a` from `s1`.
  - args: {s1: ox, s2: en, s3: onex}
    expected: false
    note: The `n` cannot come before the `e`.
  - {args: {s1: "", s2: up, s3: upp}, expected: false}
derive: true
groups:
  - name: edges
    cases:
      - {args: {s1: "", s2: "", s3: ""}}
      - {name: both are subsequences and the letters add up, args: {s1: ab, s2: ab, s3: abba}}
  - {name: large, generator: many_false_starts}
growth: {generator: fails_at_the_end, unit: letters, smallest: 2, largest: 64}
mistakes:
  - id: greedy-choice
    message: When both strings offer the next letter, you try only one of them.
  - id: ignores-the-lengths
    message: You go wrong when `s3` is longer or shorter than the other two together.
    edit: len(s1) + len(s2) != len(s3) => False
    variants:
      - base: accepted/tabulated.py
        edit: len(s1) + len(s2) != len(s3) => False
  - id: uses-an-item-twice
    message: You find both strings inside `s3`, but let them share a letter of it.
  - id: recomputes-subproblems
    message: Your work explodes with the length, as when you try the same two positions many times.
    verdicts: [time_limit]
    base: accepted/memoised.py
    edit: "@cache =>"
    sign: growth(4, inf)
hints:
  - If you have taken i letters from `s1` and j from `s2`, where are you in `s3`?
  - The pair (i, j) is the whole state. It does not matter in what order those letters were taken.
  - >-
    Check the lengths first. Then start from (0, 0), and for each letter of `s3` work out which
    pairs you can reach by taking it from either string.
lesson:
  idea: >-
    When both strings offer the right letter, you cannot yet tell which to take, so keep both
    options. Different choices soon meet in the same pair of positions, and there are few such pairs.
  time: O(mn), for lengths m and n.
  space: O(min(m, n)), for the pairs that can be reached after one letter.
  pitfalls:
    - Always preferring one string fails when the other's letter was the one needed.
    - Without a check of the lengths, letters can be left over at the end.
    - Finding each string as a subsequence is not enough, as the two may share a letter.
  interview: >-
    My state is how many letters I have taken from each string, and their sum is my place in the
    third. From a state I can take a letter from either string if it matches. That is reachability
    in an m by n grid, so it takes O(mn) time, and I keep only the current diagonal.
  follow_ups: [distinct-subsequences, regular-expression-matching]
