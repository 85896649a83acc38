format: 1
id: valid-palindrome
number: 125
title: Valid Palindrome
difficulty: easy
topics: [two pointers, strings]
statement: |
  Look only at the letters and digits of `s`, and count a capital as equal to its small letter.
  Return whether they make the same sequence from the left as from the right.

  A string with no letters or digits gives `True`.
signature:
  function: is_palindrome
  method: isPalindrome
  returns: bool
  parameters:
    - name: s
      type: str
      constraints:
        min_length: 1
        max_length: 200000
        alphabet: " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`\
          abcdefghijklmnopqrstuvwxyz{|}~"
prepare: often_mirror
limits: {cpu_seconds: 1}
examples:
  - {args: {s: "Top spot!"}, expected: true, note: What counts is `topspot`.}
  - {args: {s: "Level 2"}, expected: false, note: The digit counts too.}
  - {args: {s: "(?!)"}, expected: true}
derive: true
groups:
  - name: edges
    cases:
      - {name: an underscore is no letter, args: {s: "no_on_"}}
      - {name: a digit and a letter 32 codes apart, args: {s: "1Q"}}
      - {name: only the digits differ, args: {s: "a09a"}}
      - {name: the ends of each range count, args: {s: "Az09Za,aZ90zA"}}
      - {name: marks next to each range, args: {s: "/:@[`{a"}}
      - {name: only the middle differs, args: {s: "ab, c-d BA"}}
  - {name: sweep, generator: each_character}
  - {name: large, generator: long_mirrors}
mistakes:
  - id: minds-the-case
    message: You treat a capital and its small letter as different.
    edit: s[left].lower() != s[right].lower() => s[left] != s[right]
  - id: drops-digits
    message: You pass over digits. They count, as letters do.
    edit: |
      s[left].isalnum() => s[left].isalpha()
      s[right].isalnum() => s[right].isalpha()
  - id: keeps-underscores
    message: You count an underscore as a letter, as `\w` does in a regular expression.
    base: accepted/reverses.py
    edit: each.isalnum() => each.isalnum() or each == "_"
  - id: keeps-punctuation
    message: You pass over spaces, but you still compare punctuation.
    base: accepted/reverses.py
    edit: each.isalnum() => each != " "
equivalent_mutants:
  - reason: When the two meet, a character is passed over or compared with itself.
    mutants: ["while left <= right"]
hints:
  - Which character has to match the first letter or digit?
  - Work inwards from both ends. Step over a character that does not count, and copy nothing.
  - >-
    Keep a position at each end. If either is not on a letter or digit, move it inwards. Otherwise
    compare the two in lower case and move both. Stop when they meet.
lesson:
  idea: >-
    A palindrome pairs its first character with its last, and so on inwards. Two positions can check
    those pairs in the string as it is, stepping over whatever does not count.
  time: O(n), for n characters.
  space: O(1).
  pitfalls:
    - Digits count, and underscores do not.
    - An inner loop that skips punctuation can run off the end of a string with no letters.
    - Two codes that are 32 apart are not always the two cases of one letter.
  interview: >-
    I could filter the string and compare it with its reverse, which takes linear space. Two
    pointers avoid the copy. Each skips what is not a letter or digit, and I compare the pair in
    lower case until they meet.
  follow_ups: [two-sum-ii-input-array-is-sorted, longest-palindromic-substring]
