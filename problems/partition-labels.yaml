format: 1
id: partition-labels
number: 763
title: Partition Labels
difficulty: medium
topics: [greedy, strings, hash table]
statement: |
  Cut `s` into pieces so that no letter is found in two different pieces. Make as many pieces as you
  can, and return their lengths from left to right.
signature:
  function: partition_labels
  method: partitionLabels
  returns: list[int]
  parameters:
    - name: s
      type: str
      constraints: {min_length: 1, max_length: 500, alphabet: abcdefghijklmnopqrstuvwxyz}
limits: {cpu_seconds: 1}
examples:
  - args: {s: noonsilly}
    expected: [4, 1, 1, 2, 1]
    note: The pieces are `noon`, `s`, `i`, `ll` and `y`.
  - args: {s: xyxzyz}
    expected: [6]
    note: Every cut would part two copies of some letter.
derive: true
groups:
  - {name: large, generator: many_pieces}
mistakes:
  - id: stops-too-early
    message: You end a piece at the last copy of its first letter. Its other letters may go further.
    edit: |
      - end = max(end, last[letter])
      + if position == start:
      +     end = last[letter]
  - id: forgets-earlier-reach
    message: >-
      You cut after the last copy of any letter, even when an earlier letter is still to come.
    edit: max(end, last[letter]) => last[letter]
  - id: off-by-one
    message: Each of your lengths is one too low. A piece includes both of its ends.
    edit: end - start + 1 => end - start
    sign: off_by(-1)
  - id: returns-ends-for-lengths
    message: You return where the pieces end. The answer is how long each one is.
    edit: start = end + 1 => pass
hints:
  - How far must the first piece go, at the very least?
  - A piece must reach the last copy of every letter in it. Once it does, cutting at once is safe.
  - >-
    Record the last position of each letter. Then walk through the string, push the piece's end out
    to each letter's last position, and cut when you stand on that end.
lesson:
  idea: >-
    Each letter spans from its first copy to its last, and no cut may fall inside a span. Every
    other gap is a legal cut, and taking one never rules out another. So take them all.
  time: O(n), for n letters.
  space: O(1) apart from the answer, since the alphabet is fixed.
  pitfalls:
    - Any letter inside a piece can extend it, and not only the first.
    - The end of a piece never moves back.
    - A piece from `start` to `end` has `end - start + 1` letters.
  interview: >-
    First I note where each letter occurs last. Then I scan, keeping the furthest last occurrence of
    the letters in the current part. When my index reaches it, nothing in the part appears later, so
    I cut there. It is merging intervals without the sort, in two linear passes.
  follow_ups: [merge-intervals, jump-game-ii]
