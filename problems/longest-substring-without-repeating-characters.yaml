format: 1
id: longest-substring-without-repeating-characters
number: 3
title: Longest Substring Without Repeating Characters
difficulty: medium
topics: [sliding window, hash table, strings]
statement: |
  A *substring* is an unbroken stretch of a string. How long can a substring of `s` be if all its
  characters must be different? Return that length.

  Spaces, digits and punctuation are characters like any other. A capital differs from its small
  letter.
signature:
  function: length_of_longest_substring
  method: lengthOfLongestSubstring
  returns: int
  parameters:
    - name: s
      type: str
      constraints:
        min_length: 0
        max_length: 50000
        alphabet: " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`\
          abcdefghijklmnopqrstuvwxyz{|}~"
prepare: shorten
limits: {cpu_seconds: 2}
examples:
  - {args: {s: cocktail}, expected: 7, note: "The substring is `ocktail`."}
  - {args: {s: "noon, N"}, expected: 5, note: "The substring is `on, N`, with its space."}
  - {args: {s: ""}, expected: 0}
derive: true
groups:
  - name: edges
    cases:
      - {name: one space, args: {s: " "}}
      - {name: a repeat from before the window, args: {s: xyyzx}}
      - {name: an old repeat at the end, args: {s: xyyx}}
      - {name: both cases of a letter, args: {s: aAbBa}}
  - {name: large, generator: long_windows}
growth: {generator: few_letters, unit: characters, smallest: 32, largest: 4096}
mistakes:
  - id: moves-the-window-back
    message: Your stretch can hold a repeat. Check whether its start can ever move backwards.
    edit: max(start, last_at[character] + 1) => last_at[character] + 1
  - id: restarts-at-a-repeat
    message: At a repeat you throw away the whole stretch, though part of it could still be used.
    edit: |
      - if character in last_at:
      -     start = max(start, last_at[character] + 1)
      + if character in last_at and last_at[character] >= start:
      +     start = end
  - id: counts-different-characters
    message: You count the different characters of the whole string. They must stand together.
    edit: return longest => return len(last_at)
  - id: forgets-the-empty-input
    message: You answer 1 for the empty string.
    edit: start = longest = 0 => start, longest = 0, 1
  - id: tries-every-substring
    message: Your steps grow with the square of the length, as when you try every substring.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
hints:
  - When the next character spoils a stretch, how much of that stretch can you keep?
  - Only the part up to the earlier copy has to go, so the start never needs to move back.
  - >-
    Move the end along the string, and remember where each character was last seen. If that was
    inside the window, move the start just past it. Keep the greatest length.
lesson:
  idea: >-
    Keep the longest window with no repeat that ends at the current character. A new character can
    clash only with its own last copy, so one look-up gives the new start.
  time: O(n), for n characters.
  space: O(a), for an alphabet of a characters.
  pitfalls:
    - A last copy that lies before the window must not pull the start backwards.
    - Starting afresh at a repeat loses the characters after the earlier copy.
    - Measure at every step, or a window that reaches the end of the string is missed.
  interview: >-
    I slide a window that never holds a repeat, with a map from each character to its last position.
    When the new character is already in the window, the start jumps past the old copy. Both ends
    only move forwards, so it is linear.
  follow_ups: [longest-repeating-character-replacement, minimum-window-substring]
