format: 1
id: valid-anagram
number: 242
title: Valid Anagram
difficulty: easy
topics: [hash table, strings, counting]
statement: |
  Return whether the letters of `s` can be put in an order that spells `t`. Each letter of `s` must
  be used exactly once. Leaving them as they are counts as an order.
signature:
  function: is_anagram
  method: isAnagram
  returns: bool
  parameters:
    - name: s
      type: str
      constraints: {min_length: 1, max_length: 50000, alphabet: abcdefghijklmnopqrstuvwxyz}
    - name: t
      type: str
      constraints: {min_length: 1, max_length: 50000, alphabet: abcdefghijklmnopqrstuvwxyz}
limits: {cpu_seconds: 0.5}
examples:
  - {args: {s: resets, t: steers}, expected: true}
  - args: {s: peep, t: peee}
    expected: false
    note: Both have only `e` and `p`, but not in the same amounts.
  - {args: {s: stone, t: ten}, expected: false}
derive: true
groups:
  - name: edges
    cases:
      - {name: the first is part of the second, args: {s: ten, t: stone}}
      - {name: the codes have the same sum, args: {s: ad, t: bc}}
      - {name: the same sum and sum of squares, args: {s: aef, t: bcg}}
      - {name: the same letters and the same sum, args: {s: abbbc, t: aabcc}}
      - {name: every letter is paired, args: {s: xx, t: zz}}
      - {name: the counts are swapped, args: {s: aaaz, t: azzz}}
      - {name: the last letter is extra, args: {s: az, t: azz}}
  - {name: sweep, generator: near_misses}
  - {name: large, generator: far_apart}
growth: {generator: opposite_orders, unit: letters, smallest: 256, largest: 16384}
mistakes:
  - id: ignores-duplicates
    message: You check which letters appear, but not how often each one does.
    edit: Counter(s) == Counter(t) => set(s) == set(t)
    variants:
      - edit: Counter(s) == Counter(t) => len(s) == len(t) and set(s) == set(t)
  - id: checks-one-way
    message: You accept two strings when one has all the letters of the other, and some to spare.
    edit: Counter(s) == Counter(t) => not Counter(s) - Counter(t)
    variants:
      - edit: Counter(s) == Counter(t) => not Counter(t) - Counter(s)
  - id: adds-letter-codes
    message: You accept different letters whose codes add up to the same total, as in `ad` and `bc`.
    edit: Counter(s) == Counter(t) => sum(map(ord, s)) == sum(map(ord, t))
  - id: scans-for-each-item
    message: Your loop is short, but each turn seems to hide a scan, such as `remove` or `count`.
    verdicts: [time_limit]
    base: brute.py
    sign: hidden_loop(1)
hints:
  - What stays the same about a string when its letters are shuffled?
  - Order does not matter. Only the number of times that each letter appears does.
  - Count the letters of each string, and compare the two tables of counts.
lesson:
  idea: >-
    Reduce each string to a form that ignores order and keeps all else. A table of letter counts is
    such a form, and so is the sorted string.
  time: O(n), for n letters in all.
  space: O(1), as a table has at most 26 entries.
  pitfalls:
    - A set forgets how often a letter appears.
    - Checking only the letters of one string misses spare letters in the other.
    - Different letters can have the same sum or XOR of their codes.
  interview: >-
    Two strings are anagrams exactly when their letter counts agree. Sorting both would show that in
    O(n log n), and counting shows it in linear time. An array of 26 is enough here, and a hash map
    would serve for any alphabet.
  follow_ups: [group-anagrams, permutation-in-string]
