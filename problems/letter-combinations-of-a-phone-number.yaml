format: 1
id: letter-combinations-of-a-phone-number
number: 17
title: Letter Combinations of a Phone Number
difficulty: medium
topics: [backtracking, strings]
statement: |
  Each key of a phone stands for a few letters:

  | Key | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |
  |---|---|---|---|---|---|---|---|---|
  | Letters | abc | def | ghi | jkl | mno | pqrs | tuv | wxyz |

  Replace each digit of `digits`, where it stands, with one of its key's letters. Return every
  string that can result, once each and in any order.
signature:
  function: letter_combinations
  method: letterCombinations
  returns: list[str]
  parameters:
    - {name: digits, type: str, constraints: {min_length: 1, max_length: 4, alphabet: "23456789"}}
comparison: {unordered: [0]}
limits: {cpu_seconds: 1}
examples:
  - args: {digits: "84"}
    expected: [tg, th, ti, ug, uh, ui, vg, vh, vi]
    note: The first letter comes from key 8, and the second from key 4.
  - {args: {digits: "9"}, expected: [w, x, y, z]}
mistakes:
  - id: gives-every-key-three-letters
    message: You miss some letters. Keys 7 and 9 have four each.
    edit: LETTERS[digits[len(chosen)]] => LETTERS[digits[len(chosen)]][:3]
    variants:
      - edit: |
          - LETTERS[digits[len(chosen)]]
          + [chr(91 + 3 * int(digits[len(chosen)]) + step) for step in range(3)]
  - id: keeps-unfinished-strings
    message: Your answer holds strings that are too short. Each needs a letter for every digit.
    base: accepted/extends_every_prefix.py
    edit: prefixes = [prefix => prefixes += [prefix
  - id: reverses-the-letters
    message: Your strings are backwards. The first letter belongs to the first digit.
    edit: join(chosen) => join(reversed(chosen))
hints:
  - If you had every string for all but the last digit, how would you finish them?
  - Each digit is a choice of its own. Make one choice at each level of a recursion.
  - >-
    Keep the letters chosen so far. For each letter of the next digit, add it, recurse, and take it
    away again. Save the string when it is as long as `digits`.
lesson:
  idea: >-
    The answer is the product of the keys' letters. Nested loops would do for a fixed number of
    digits. Recursion gives one loop for each digit, however many there are.
  time: O(n · 4^n), for up to 4^n strings of n letters.
  space: O(n), apart from the answer.
  pitfalls:
    - Keys 7 and 9 have four letters, so write the table out instead of computing it.
    - Only strings with a letter for every digit belong in the answer.
    - A digit may repeat, so go by positions and not by `digits.index`.
  interview: >-
    This is a Cartesian product. I backtrack with one level for each digit: choose a letter,
    recurse, and undo. At full length I join the path into a string. There are at most 4^n results,
    so the time matches the size of the output.
  follow_ups: [generate-parentheses, palindrome-partitioning]
