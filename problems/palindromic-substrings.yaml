format: 1
id: palindromic-substrings
number: 647
title: Palindromic Substrings
difficulty: medium
topics: [strings, two pointers, dynamic programming]
statement: |
  A palindrome is a string that is unchanged when you reverse it. Count the unbroken runs of one or
  more characters in `s` that are palindromes. Runs at different positions count separately, even
  if they are spelt alike.

  Aim for O(n²) time, for n characters.
signature:
  function: count_substrings
  method: countSubstrings
  returns: int
  parameters:
    - name: s
      type: str
      constraints: {min_length: 1, max_length: 1000, alphabet: abcdefghijklmnopqrstuvwxyz}
limits: {cpu_seconds: 1.5}
examples:
  - args: {s: deed}
    expected: 6
    note: The four single letters, `ee` and `deed`.
  - args: {s: cocoa}
    expected: 7
    note: The five single letters, `coc` and `oco`.
derive: true
groups:
  - name: edges
    cases:
      - {name: the ends match and the inside does not, args: {s: xyabyx}}
  - {name: large, generator: large}
growth: {generator: one_letter, unit: characters, smallest: 30, largest: 960}
mistakes:
  - id: misses-even-lengths
    message: You count only palindromes of odd length. Not every palindrome has a middle character.
    edit: ((centre, centre), (centre, centre + 1)) => ((centre, centre),)
  - id: ignores-duplicates
    message: You count a palindrome once, however often it occurs. Each position counts.
    edit: |
      count = 0 => seen = set()
      count += 1 => seen.add(s[left : right + 1])
      return count => return len(seen)
  - id: checks-only-the-ends
    message: You count a run whose two ends match, even if what lies between is not a palindrome.
    base: accepted/table.py
    edit: and (last - first < 2 or is_palindrome[first + 1][last - 1]) =>
  - id: reads-an-unfilled-entry
    message: >-
      You miss every palindrome of three or more characters. If you use a table, check that an entry
      is filled before you read it.
    base: accepted/table.py
    edit: reversed(range(len(s))) => range(len(s))
  - id: checks-every-substring
    message: Your work grows with the cube of the length, as when you test each substring afresh.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2.5, 3.5)
hints:
  - If you know that a run is a palindrome, how cheaply can you test the run that just encloses it?
  - Group the palindromes by their centre, which is a character or the gap between two.
  - >-
    From each centre, move two pointers outwards. Count one palindrome for each pair that matches,
    and stop at the first that does not.
lesson:
  idea: >-
    Each palindrome has exactly one centre, and those that share a centre nest inside each other.
    Growing outwards from all 2n - 1 centres meets each palindrome once, for one comparison each.
  time: O(n²), for n characters.
  space: O(1). A table of which runs are palindromes takes O(n²).
  pitfalls:
    - A palindrome of even length has its centre in a gap.
    - A table must hold the inner run before you ask about the outer one.
    - >-
      Comparing every slice with its reverse is O(n³). Slices are so quick at this length that the
      tests cannot rule it out.
  interview: >-
    I count palindromes by their centres, which are the characters and the gaps. From each I expand
    while the two ends match, and every step is one more palindrome. That is quadratic at worst, when
    all the letters are the same, and takes constant space.
  follow_ups: [longest-palindromic-substring, palindrome-partitioning]
