format: 1
id: longest-palindromic-substring
number: 5
title: Longest Palindromic Substring
difficulty: medium
topics: [strings, two pointers, dynamic programming]
statement: |
  A palindrome is a string that is unchanged when you reverse it. Find the longest unbroken run of
  characters in `s` that is a palindrome, and return it. If several share that length, any will do.

  A capital letter differs from its small letter. Aim for O(n²) time, for n characters.
signature:
  function: longest_palindrome
  method: longestPalindrome
  returns: str
  parameters:
    - name: s
      type: str
      constraints:
        min_length: 1
        max_length: 1000
        alphabet: abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789
comparison: {checker: check}
limits: {cpu_seconds: 1.5}
examples:
  - {args: {s: unlevelled}, expected: level}
  - {args: {s: afternoon}, expected: noon}
  - args: {s: Dad7}
    expected: D
    note: "`D` is not `d`, so any one of the four characters is a right answer."
derive: true
groups:
  - name: edges
    cases:
      - {name: a run and its mirror image lie apart, args: {s: pqrstrqp}}
      - {name: the ends match and the inside does not, args: {s: xxabxcxx}}
      - {name: a short palindrome shares its start with a longer one, args: {s: ababacababa1}}
      - {name: digits, args: {s: "9012210"}}
  - {name: large, generator: large}
growth: {generator: flaw_in_the_middle, unit: characters, smallest: 30, largest: 960}
mistakes:
  - id: misses-even-lengths
    message: You find only palindromes of odd length. Not every palindrome has a middle character.
    edit: ((centre, centre), (centre, centre + 1)) => ((centre, centre),)
  - id: off-by-one
    message: You miss palindromes that reach the first character.
    edit: left >= 0 => left > 0
  - id: matches-the-reverse
    message: >-
      You return a run that also occurs backwards somewhere in `s`. That need not be a palindrome.
  - id: checks-every-substring
    message: Your work grows with the cube of the length, as when you test each substring afresh.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2.5, 3.5)
hints:
  - What is left of a palindrome when you remove its first and last characters?
  - Each palindrome grows from a centre, and a string has few centres. Some lie between characters.
  - >-
    From each character, and from each gap between two, move two pointers outwards while they match.
    Keep the longest run that you find.
lesson:
  idea: >-
    A palindrome is a shorter one with a matching character added at each end. So grow outwards from
    each of the 2n - 1 centres. The first mismatch rules out every longer run with that centre.
  time: O(n²), for n characters. Manacher's algorithm takes O(n), but is seldom expected.
  space: O(1), apart from the slices. A table of which runs are palindromes takes O(n²).
  pitfalls:
    - A palindrome of even length has its centre in a gap.
    - When the loop stops, both pointers are one step outside the palindrome.
    - The longest run that `s` shares with its reverse need not be a palindrome.
    - >-
      Comparing every slice with its reverse is O(n³). Slices are so quick at this length that the
      tests cannot rule it out.
  interview: >-
    Testing every substring is cubic. But a palindrome mirrors about its centre, and there are only
    2n - 1 centres, counting the gaps. I expand from each until the ends differ, and keep the longest.
    That is quadratic time and needs no table.
  follow_ups: [palindromic-substrings, palindrome-partitioning]
