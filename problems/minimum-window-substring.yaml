format: 1
id: minimum-window-substring
number: 76
title: Minimum Window Substring
difficulty: hard
topics: [sliding window, counting, strings]
statement: |
  A stretch of `s` *covers* `t` if it has each letter at least as many times as `t` does, in any
  order. A capital differs from its small letter.

  Return the shortest unbroken stretch of `s` that covers `t`, or `""` if there is none. Aim for
  time that is linear in the two lengths.
signature:
  function: min_window
  method: minWindow
  returns: str
  parameters:
    - name: s
      type: str
      constraints:
        min_length: 1
        max_length: 100000
        alphabet: abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ
    - name: t
      type: str
      constraints:
        min_length: 1
        max_length: 100000
        alphabet: abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ
rules:
  has_one_answer: If several stretches tie for the shortest, they are the same string.
prepare: leave_one_answer
limits: {cpu_seconds: 2.5}
examples:
  - args: {s: thunderstorm, t: ort}
    expected: tor
    note: "`rsto` covers `t` too, but it is longer."
  - {args: {s: referee, t: rer}, expected: refer, note: Both copies of `r` are needed.}
  - {args: {s: Oslo, t: oo}, expected: ""}
derive: true
groups:
  - name: edges
    cases:
      - {name: the whole string, args: {s: axxb, t: ba}}
      - {name: the same answer twice, args: {s: abxxab, t: ba}}
      - {name: spare copies at the start, args: {s: aaaxbyc, t: cab}}
      - {name: both cases of a letter, args: {s: aaxxAzZ, t: ZaA}}
      - {name: t is the longer, args: {s: ab, t: abb}}
  - {name: large, generator: wide_windows}
growth: {generator: needs_both_ends, unit: letters, smallest: 32, largest: 4096}
mistakes:
  - id: ignores-duplicates
    message: Your stretch has each letter of `t`, but not always as many times as `t` has it.
    edit: |
      Counter(t) => Counter(set(t))
      len(t) => len(set(t))
  - id: stops-too-early
    message: You return the first stretch that covers `t`. A later one may be shorter.
    edit: best is None or len(window) < len(best) => best is None or best.stop == window.stop
  - id: shrinks-only-once
    message: Your stretch covers `t`, but it can start with letters that are not needed.
    edit: while missing == 0 => if missing == 0
  - id: off-by-one
    message: Your stretch lacks its last letter. Check the end of your slice.
    edit: best.stop => best.stop - 1
  - id: tries-every-substring
    message: Your steps grow with the square of the length, as when you try every substring.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
equivalent_mutants:
  - reason: Stretches that tie for the shortest are the same string.
    mutants: ["if best is None or len(window) <= len(best)"]
hints:
  - Once a stretch covers `t`, is there any point in making it longer? What could you try instead?
  - >-
    Grow the window until it covers `t`, and shrink it until it does not. A single number can tell
    you how many letters are still missing.
  - >-
    Keep how many more of each letter you need, and let it go below zero for spare copies. Add
    letters on the right. While none is missing, note the window and drop its first letter.
lesson:
  idea: >-
    As the right end moves on, the best left end never moves back. A count of the missing letters
    says in constant time whether the window covers `t`. The tests cannot enforce that last saving:
    comparing all 52 counts at each step passes too.
  time: O(m + n), for strings of m and n letters.
  space: O(1), for 52 counts.
  pitfalls:
    - A spare copy of a letter must not lower the number that are missing.
    - Shrink in a loop, as several letters may go at once.
    - Keep the best window as two positions, and slice only at the end.
  interview: >-
    I keep a window, the need for each letter, and the total still missing. The right end advances
    until nothing is missing, and then the left end advances while that holds, recording the best.
    Each letter enters once and leaves at most once, so it is linear.
  follow_ups: [sliding-window-maximum, permutation-in-string]
