format: 1
id: longest-repeating-character-replacement
number: 424
title: Longest Repeating Character Replacement
difficulty: medium
topics: [sliding window, counting, strings]
statement: |
  You may overwrite up to `k` letters of `s`, each with a capital letter of your choice. Your aim is
  an unbroken stretch in which one letter is repeated. Return the greatest length that such a
  stretch can have.
signature:
  function: character_replacement
  method: characterReplacement
  returns: int
  parameters:
    - name: s
      type: str
      constraints: {min_length: 1, max_length: 100000, alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ}
    - {name: k, type: int, constraints: {min: 0, max: 100000, at_most: len(s)}}
prepare: shorten
limits: {cpu_seconds: 3}
examples:
  - args: {s: PEPPERS, k: 1}
    expected: 4
    note: Overwrite the first `E` with `P`, and the string starts with `PPPP`.
  - {args: {s: TOFFEE, k: 0}, expected: 2}
  - {args: {s: OAK, k: 3}, expected: 3}
derive: true
groups:
  - name: edges
    cases:
      - {name: the first letter is overwritten, args: {s: XZZZ, k: 1}}
      - {name: both ends are overwritten, args: {s: XZZZY, k: 2}}
      - {name: the commonest letter is scattered, args: {s: ABACADAEAZZYZ, k: 1}}
      - {name: old letters must be forgotten, args: {s: AAABCDEAFGHA, k: 1}}
  - {name: large, generator: wide_windows}
growth: {generator: wide_window, unit: letters, smallest: 32, largest: 4096}
mistakes:
  - id: keeps-the-first-letter
    message: You miss stretches whose first letter is one of those that should be overwritten.
  - id: greedy-choice
    message: You try only the commonest letter of the whole string. Another may do better in a part.
    base: accepted/each_letter_in_turn.py
    edit: set(s) => max(sorted(set(s)), key=s.count)
  - id: forgets-to-undo
    message: Your stretches are too long, as when letters that have left the window still count.
    edit: counts[s[start]] -= 1 =>
  - id: off-by-one
    message: You overwrite one letter more than `k` allows.
    edit: "> k => > k + 1"
  - id: tries-every-substring
    message: Your steps grow with the square of the length, as when you try every substring.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
hints:
  - For one given stretch, which letter would you keep, and how many changes would that take?
  - >-
    A stretch needs its length, less the count of its commonest letter. Making it longer never
    lowers that cost.
  - >-
    Slide a window with a count of each letter. Add a letter on the right, and drop letters on the
    left while the cost is above `k`. Keep the greatest length.
lesson:
  idea: >-
    A window can be made uniform if all but its commonest letter number at most k. Any part of a
    good window is good too, so the left end only ever needs to move forwards.
  time: O(26 n), for n letters.
  space: O(1), for 26 counts.
  pitfalls:
    - The letter to keep need not be the window's first, nor the commonest in the whole string.
    - Lower the count of each letter that leaves the window.
    - The answer cannot exceed the length of the string, however large `k` is.
  interview: >-
    The cost of a window is its length minus its highest letter count. I grow it on the right, and
    shrink it on the left while the cost is over k. To lose the factor of 26, I can keep the highest
    count ever seen and never lower it, since only a higher one can give a longer answer.
  follow_ups: [permutation-in-string, minimum-window-substring]
