format: 1
id: edit-distance
number: 72
title: Edit Distance
difficulty: medium
topics: [dynamic programming, strings]
statement: |
  One *edit* adds a letter anywhere in a word, removes a letter, or changes a letter into another.

  Return the fewest edits that turn `word1` into `word2`. Either word may be empty.
signature:
  function: min_distance
  method: minDistance
  returns: int
  parameters:
    - name: word1
      type: str
      constraints: {min_length: 0, max_length: 500, alphabet: abcdefghijklmnopqrstuvwxyz}
    - name: word2
      type: str
      constraints: {min_length: 0, max_length: 500, alphabet: abcdefghijklmnopqrstuvwxyz}
limits: {cpu_seconds: 2}
examples:
  - args: {word1: brain, word2: rainy}
    expected: 2
    note: Remove the `b`, and add a `y`.
  - args: {word1: form, word2: from}
    expected: 2
    note: Swapping two letters is not one edit, so change both.
  - {args: {word1: "", word2: oak}, expected: 3}
derive: true
groups:
  - name: edges
    cases:
      - name: long words with little in common
        args: {word1: uncharacteristically, word2: electroencephalogram}
  - {name: large, generator: random_letters}
growth: {generator: nothing_in_common, unit: letters, smallest: 2, largest: 256}
mistakes:
  - id: starts-from-zero
    message: You add or remove letters at the start for free. Check the cost when one word is empty.
    edit: |
      list(range(len(word2) + 1)) => [0] * (len(word2) + 1)
      row, [length] => row, [0]
    variants:
      - edit: list(range(len(word2) + 1)) => [0] * (len(word2) + 1)
      - edit: row, [length] => row, [0]
  - id: never-replaces
    message: You pay two edits to change a letter. It takes only one.
    edit: (letter != other) => 2 * (letter != other)
  - id: compares-in-place
    message: You compare only letters at the same position. Adding or removing one shifts the rest.
  - id: recomputes-subproblems
    message: Your work explodes with the length, as when you solve the same two suffixes many times.
    verdicts: [time_limit]
    base: accepted/memoised.py
    edit: "@cache =>"
    sign: growth(4, inf)
hints:
  - What can happen to the last letter of each word?
  - >-
    One is removed, the other is added, or the two are paired at a cost of 0 or 1. Each option
    leaves the same question about shorter prefixes.
  - >-
    Fill a table with one entry for each pair of prefixes. Against an empty prefix, the cost is the
    other's length. Every other entry is the cheapest of the three options.
lesson:
  idea: >-
    A series of edits lines the words up, with each letter opposite a letter or a gap. The last
    place in that line-up has three possible forms, and what comes before it is a smaller problem.
  time: O(mn), for lengths m and n.
  space: O(n), for two rows of the table.
  pitfalls:
    - The first row and column count up from 0. They are not all 0.
    - Pairing two equal letters is free, but skipping a letter always costs an edit.
    - The longer length minus the longest common subsequence is not the answer.
  interview: >-
    An entry is the distance between a prefix of each word. I can remove, add or pair the last
    letters, which are the entries above, to the left and on the diagonal. Each costs one, except
    pairing equal letters. That is O(mn) time, and I keep only two rows.
  follow_ups: [regular-expression-matching, distinct-subsequences]
