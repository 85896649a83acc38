format: 1
id: decode-ways
number: 91
title: Decode Ways
difficulty: medium
topics: [dynamic programming, strings]
statement: |
  A cipher writes each letter as its place in the alphabet, from `1` for A to `26` for Z, with
  nothing in between. Count the words that it would write as `s`.

  In other words, count the ways to cut `s` into numbers from 1 to 26, where no number starts with
  `0`. The string may hold zeros anywhere, so the count may be 0.
signature:
  function: num_decodings
  method: numDecodings
  returns: int
  parameters:
    - {name: s, type: str, constraints: {min_length: 1, max_length: 100, alphabet: "0123456789"}}
rules:
  count_fits: The answer is at most 2³¹ - 1.
prepare: break_up_runs
limits: {cpu_seconds: 0.5}
examples:
  - args: {s: "1923"}
    expected: 4
    note: The cuts are 1 9 2 3, 19 2 3, 1 9 23 and 19 23.
  - args: {s: "1205"}
    expected: 1
    note: Only 1 20 5 works. Neither `0` nor `05` is a letter.
  - {args: {s: "730"}, expected: 0}
derive: true
groups:
  - name: edges
    cases:
      - {name: the last letter, args: {s: "426"}}
      - {name: just past the last letter, args: {s: "427"}}
      - {name: a leading zero, args: {s: "09"}}
      - {name: a zero before a nine, args: {s: "109"}}
      - {name: two zeros, args: {s: "2001"}}
      - {name: a zero takes the digit before it, args: {s: "22101"}}
  - {name: large, generator: large}
growth: {generator: ones, unit: digits, smallest: 3, largest: 24}
mistakes:
  - id: reads-zero-as-a-letter
    message: You let `0` stand alone. The letters start at 1.
    edit: ways if second != "0" else 0 => ways
    variants:
      - edit: int(s[0] != "0") => 1
      - edit: |
          ways if second != "0" else 0 => ways
          int(s[0] != "0") => 1
  - id: allows-a-leading-zero
    message: You read a pair such as `05` as a letter. No number may start with `0`.
    edit: 10 <= => 1 <=
    variants:
      - edit: 10 <= =>
  - id: off-by-one
    message: Your pairs stop one short of 26, or run one past it.
    edit: <= 26 => < 26
    variants:
      - edit: <= 26 => <= 27
  - id: checks-the-digits-apart
    message: You miss 17, 18 and 19. The limit on the second digit depends on the first.
    edit: 10 <= int(first + second) <= 26 => first in "12" and second <= "6"
  - id: recomputes-subproblems
    message: Your work grows exponentially. Check how often you decode the same part of the string.
    verdicts: [time_limit]
    base: accepted/memoised.py
    edit: "@cache =>"
    sign: growth(4, inf)
hints:
  - How many digits can the last letter have used?
  - >-
    The count for a prefix comes from the counts for the two prefixes just shorter than it. Each
    counts only if the digits after it make a letter.
  - >-
    Go along the string with the last two counts. Add the newer if this digit is not `0`, and the
    older if the last two digits make 10 to 26.
lesson:
  idea: >-
    The last letter takes one digit or two. So the count for a prefix is the sum of the two counts
    before it, as on a staircase, except that each term needs its digits to make a letter.
  time: O(n), for n digits.
  space: O(1), for two counts.
  pitfalls:
    - A `0` is valid only as the end of `10` or `20`.
    - '`int("05")` is 5, so a test of the upper bound alone lets it through.'
    - The empty prefix has one reading, not none.
  interview: >-
    I count the readings of each prefix by its last letter. A digit other than zero extends the
    readings one back, and a pair from 10 to 26 extends those two back. An impossible zero makes both
    terms vanish, so it needs no special case. That is one pass and constant space.
  follow_ups: [word-break, distinct-subsequences]
