format: 1
id: palindrome-partitioning
number: 131
title: Palindrome Partitioning
difficulty: medium
topics: [backtracking, strings]
statement: |
  A *palindrome* reads the same in both directions, as any single letter does. Find every way to cut
  `s` into one or more pieces that are all palindromes.

  Return each way as a list of its pieces from left to right. No piece is empty. The ways may come
  in any order.
signature:
  function: partition
  method: partition
  returns: list[list[str]]
  parameters:
    - name: s
      type: str
      constraints: {min_length: 1, max_length: 16, alphabet: abcdefghijklmnopqrstuvwxyz}
prepare: break_long_runs
comparison: {unordered: [0]}
limits: {cpu_seconds: 2}
examples:
  - {args: {s: deed}, expected: [[d, e, e, d], [d, ee, d], [deed]]}
  - args: {s: text}
    expected: [[t, e, x, t]]
    note: The ends of `text` match, but its middle does not.
derive: true
groups:
  - name: edges
    cases:
      - {name: overlapping palindromes, args: {s: ababa}}
      - {name: only the middle differs, args: {s: abcdba}}
  - {name: large, generator: one_letter}
mistakes:
  - id: shares-one-list
    message: Your lists all come back empty. Check whether you store a list that you later change.
    edit: pieces.copy() => pieces
  - id: stops-too-early
    message: You give up on a piece that is no palindrome, but a longer one may be, as with `aba`.
    edit: |
      - if piece == piece[::-1]:
      + if piece != piece[::-1]:
      +     break
      + else:
  - id: checks-only-the-ends
    message: You accept a piece whose ends match, even when its middle is no palindrome.
    edit: piece == piece[::-1] => piece[0] == piece[-1]
  - id: forgets-to-undo
    message: Your lists keep growing. Pieces from one branch are still there in the next.
    edit: pieces.pop() =>
hints:
  - What could the first piece be, and what is left once you have chosen it?
  - >-
    Any prefix that is a palindrome can come first. The rest is the same problem on a shorter
    string.
  - >-
    Recurse with a start position. For each end that gives a palindrome, add that piece, recurse
    after it, and take it away again. Save a copy when the start reaches the end of the string.
lesson:
  idea: >-
    Choose where the next piece ends, and go on only if that piece is a palindrome. Single letters
    always qualify, so no branch is a dead end, and the work follows the size of the answer.
  time: O(n · 2^n), for n letters. If they are all equal, each of the n - 1 gaps may be cut or not.
  space: O(n), apart from the answer.
  pitfalls:
    - A prefix that is no palindrome may still grow into one.
    - The last piece must be allowed to reach the end of the string.
    - Save a copy of the working list, since the search goes on changing it.
  interview: >-
    I backtrack over where the next piece ends. If the piece is a palindrome, I add it and partition
    the rest. The output can be exponential, so that bounds the time. A table of which substrings
    are palindromes would save repeated checks, but would not change the worst case.
  follow_ups: [palindromic-substrings, word-break]
