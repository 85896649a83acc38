format: 1
id: permutation-in-string
number: 567
title: Permutation in String
difficulty: medium
topics: [sliding window, counting, strings]
statement: |
  Return whether some unbroken stretch of `s2` is an anagram of `s1`. Such a stretch has the same
  letters as `s1`, each the same number of times, in any order.
signature:
  function: check_inclusion
  method: checkInclusion
  returns: bool
  parameters:
    - name: s1
      type: str
      constraints: {min_length: 1, max_length: 10000, alphabet: abcdefghijklmnopqrstuvwxyz}
    - name: s2
      type: str
      constraints: {min_length: 1, max_length: 10000, alphabet: abcdefghijklmnopqrstuvwxyz}
prepare: often_plant
limits: {cpu_seconds: 0.4}
examples:
  - {args: {s1: tea, s2: skaters}, expected: true, note: The stretch is `ate`.}
  - args: {s1: sun, s2: unless}
    expected: false
    note: The letters are all there, but they do not stand together.
derive: true
groups:
  - name: edges
    cases:
      - {name: s1 is the longer, args: {s1: abc, s2: ba}}
      - {name: only at the start, args: {s1: az, s2: zaxx}}
      - {name: the counts are swapped, args: {s1: aab, s2: xabbx}}
      - {name: the codes have the same sum, args: {s1: aef, s2: bcg}}
      - {name: a match starts inside a failed one, args: {s1: abc, s2: bcbax}}
      - {name: only around the end, args: {s1: ab, s2: axb}}
  - {name: large, generator: wide_windows}
growth: {generator: no_match, unit: letters, smallest: 32, largest: 4096}
mistakes:
  - id: ignores-duplicates
    message: You accept a stretch with the right letters in the wrong amounts.
    base: brute.py
    edit: |
      sorted(s1) => set(s1)
      sorted(s2[start : start + len(s1)]) => set(s2[start : start + len(s1)])
  - id: off-by-one
    message: You miss a match at the very end of `s2`.
    base: brute.py
    edit: len(s2) - len(s1) + 1 => len(s2) - len(s1)
  - id: allows-gaps
    message: You accept letters that are all in `s2`, but do not stand together.
  - id: tries-every-order
    message: You run out of time on quite short strings, as when you try every order of `s1`.
    verdicts: [time_limit]
  - id: scans-for-each-item
    message: Your loop is short, but each turn seems to sort or count a whole stretch again.
    verdicts: [time_limit]
    base: brute.py
    sign: hidden_loop(1)
hints:
  - How long must a matching stretch be, and what about it matters besides its length?
  - Two neighbouring stretches differ by one letter at each end, so their counts barely differ.
  - >-
    Count the letters of `s1`. Slide a window of that length along `s2`, adding the letter that
    enters and removing the one that leaves. Compare the counts at each step.
lesson:
  idea: >-
    An anagram is a matter of counts, and the window has a fixed length. Moving it by one changes
    just two counts, so nothing need be counted again. The strings are short enough that
    recounting each window with `str.count` may pass the tests, although it is quadratic.
  time: O(m + 26 n), for strings of m and n letters.
  space: O(1), for 26 counts.
  pitfalls:
    - Check the first window and the last.
    - "`s1` may be longer than `s2`."
    - A plain dictionary with a count of 0 does not equal one that lacks the key.
  interview: >-
    I do not generate orders, since only the counts matter. I slide a window as long as the first
    string and update two counts at each step. Comparing 26 counts is constant work, and I could
    also track how many of them agree.
  follow_ups: [minimum-window-substring, sliding-window-maximum]
