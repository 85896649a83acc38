format: 1
id: word-break
number: 139
title: Word Break
difficulty: medium
topics: [dynamic programming, strings, hash table]
statement: |
  Decide whether `s` can be cut into pieces that are all words in `word_dict`, with no letter left
  over. A word may serve any number of times, or not at all.
signature:
  function: word_break
  method: wordBreak
  returns: bool
  parameters:
    - name: s
      type: str
      constraints: {min_length: 1, max_length: 300, alphabet: abcdefghijklmnopqrstuvwxyz}
    - name: word_dict
      type: list[str]
      constraints:
        min_length: 1
        max_length: 1000
        distinct: true
        items: {min_length: 1, max_length: 20, alphabet: abcdefghijklmnopqrstuvwxyz}
limits: {cpu_seconds: 2.5}
examples:
  - args: {s: seashell, word_dict: [seas, sea, shell]}
    expected: true
    note: Cut it into `sea` and `shell`. Starting with `seas` leads nowhere.
  - {args: {s: tomtomdrum, word_dict: [drum, tom, beat]}, expected: true}
  - args: {s: sunset, word_dict: [suns, set]}
    expected: false
    note: The two words would have to share a letter.
derive: true
groups:
  - name: edges
    cases:
      - {name: the shortest word leads nowhere, args: {s: carton, word_dict: [car, cart, "on"]}}
      - {name: removing a word joins its neighbours, args: {s: axyb, word_dict: [xy, ab]}}
      - {name: the list's order misleads, args: {s: abcd, word_dict: [bc, ab, cd]}}
      - {name: words in any order, args: {s: abba, word_dict: [a, bb]}}
      - {name: only the start of a word, args: {s: abab, word_dict: [ab, aba, ababa]}}
      - {name: the end of the string cuts a word short, args: {s: aba, word_dict: [ab]}}
  - {name: sweep, generator: tiny}
  - {name: large, generator: large}
growth: {generator: dead_end, unit: letters, smallest: 3, largest: 192}
mistakes:
  - id: greedy-choice
    message: You commit to one word that fits, and never try another if the rest cannot be cut.
    variants:
      - {base: mistakes/greedy_choice.py, edit: max( => min(}
  - id: deletes-the-words
    message: You remove words from anywhere in `s`. That can break a piece, or join two that lie apart.
  - id: ignores-the-prefix
    message: You accept `s` whenever it ends with a word, whatever comes before that.
    edit: can_cut[start] and =>
  - id: recomputes-subproblems
    message: Your work grows exponentially. Check how often you try to cut the same part of `s`.
    verdicts: [time_limit]
    base: accepted/memoised.py
    edit: "@cache =>"
    sign: growth(4, inf)
equivalent_mutants:
  - reason: Every entry after the first is written before it is read.
    mutants: ["can_cut = [True] + [True] * len(s)"]
hints:
  - Two different cuttings reach the same position. Does it matter from then on which you took?
  - A prefix can be cut if it is a shorter prefix that can be cut, followed by one word.
  - >-
    Keep a true or false for each prefix length, with true for 0. Fill them in from short to long,
    looking up each possible last piece in a set of the words.
lesson:
  idea: >-
    There can be exponentially many cuttings, but only n + 1 places to cut. All that matters about a
    place is whether some cutting reaches it, so work that out once for each.
  time: >-
    O(n²) look-ups of slices, for n letters, after building the set. It falls to O(n × w) if you try
    no piece longer than the longest word, w.
  space: O(n), and the set of words.
  pitfalls:
    - Neither the longest nor the shortest word that fits is always the right one.
    - A memo must remember failures. They are what plain recursion repeats.
    - "`in` on the list scans every word, so make a set first."
  interview: >-
    Backtracking is exponential, since it reaches the same position by many routes. So I record for
    each prefix whether it can be cut: it can if an earlier one can and the piece between is a word.
    That is quadratically many set look-ups. Bounding the piece's length, or a trie, cuts it further.
  follow_ups: [palindrome-partitioning, interleaving-string]
