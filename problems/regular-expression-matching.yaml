format: 1
id: regular-expression-matching
number: 10
title: Regular Expression Matching
difficulty: hard
topics: [dynamic programming, strings]
statement: |
  Return whether the pattern `p` describes the whole of the string `s`. In a pattern:

  - A letter stands for itself.
  - `.` stands for any one letter.
  - `*` follows a letter or a `.`, and lets it appear any number of times, including none. So `b*`
    stands for any run of `b`, and `.*` for any letters at all, which need not be equal.

  Aim to do the matching yourself, without a library for regular expressions.
signature:
  function: is_match
  method: isMatch
  returns: bool
  parameters:
    - name: s
      type: str
      constraints: {min_length: 1, max_length: 20, alphabet: abcdefghijklmnopqrstuvwxyz}
    - name: p
      type: str
      constraints: {min_length: 1, max_length: 20, alphabet: "abcdefghijklmnopqrstuvwxyz.*"}
rules:
  stars_follow_something: Each `*` comes straight after a letter or a `.`.
prepare: write_a_pattern
limits: {cpu_seconds: 0.5}
examples:
  - args: {s: good, p: "go*x*.d"}
    expected: true
    note: "`o*` takes one `o`, `x*` takes nothing, and `.` takes the other `o`."
  - args: {s: seed, p: "se*"}
    expected: false
    note: The `d` is left over.
  - {args: {s: lamp, p: "l.*pz*"}, expected: true}
derive: true
groups:
  - {name: sweep, generator: two_letters}
  - {name: large, generator: many_stars}
growth: {generator: stars_that_fail, unit: letters, smallest: 2, largest: 16}
mistakes:
  - id: greedy-choice
    message: Your `*` takes all that it can, and leaves nothing for the rest of the pattern.
    edit: |
      - matches(i, j + 2) or (fits and matches(i + 1, j))
      + matches(i + 1, j) if fits else matches(i, j + 2)
  - id: needs-one-repeat
    message: Your `*` needs its letter at least once. It may also stand for nothing.
    edit: |
      - matches(i, j + 2) or (fits and matches(i + 1, j))
      + fits and (matches(i + 1, j + 2) or matches(i + 1, j))
  - id: matches-a-prefix
    message: You accept when the pattern ends, though some of the string is left over.
    edit: return i == len(s) => return True
  - id: stops-too-early
    message: You give up when the string ends. What is left of the pattern may stand for nothing.
    edit: |
      - if j == len(p):
      -     return i == len(s)
      + if j == len(p) or i == len(s):
      +     return j == len(p) and i == len(s)
  - id: recomputes-subproblems
    message: Your work explodes with the number of stars, as when you try the same positions many times.
    verdicts: [time_limit]
    edit: "@cache =>"
    sign: growth(4, inf)
hints:
  - When the next part of the pattern has a `*`, what are your options?
  - >-
    Drop that part, or let it take one matching letter and stay. Either way you are left with a
    suffix of the string and a suffix of the pattern.
  - >-
    Recurse on a position in each, and look one place ahead for a `*`. When the pattern is used up,
    the string must be too. Remember the result for each pair of positions.
lesson:
  idea: >-
    A starred item needs only a two-way choice: stop here, or take one more letter. Every sequence
    of choices leads to a pair of positions, and there are few pairs, so each is decided once.
  time: O(mn), for lengths m and n.
  space: O(mn), for the remembered results.
  pitfalls:
    - A `*` belongs to the item before it. It is not a wildcard of its own.
    - The string can end before the pattern, if all that remains is starred.
    - The tests cannot enforce the ban on `re`, but it backtracks, and many stars make it slow.
  interview: >-
    I ask whether a suffix of the string matches a suffix of the pattern. If a star comes next, I
    either skip the starred item or consume one matching letter and keep it. Otherwise the first
    characters must match and both advance. With memoisation that is O(mn) in place of exponential.
  follow_ups: [edit-distance, design-add-and-search-words-data-structure]
