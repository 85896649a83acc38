format: 1
id: implement-trie-prefix-tree
number: 208
title: Implement Trie (Prefix Tree)
difficulty: medium
topics: [trie, design, strings]
statement: |
  Write a class `Trie` that holds a set of words, and starts empty.

  - `insert(word)` adds the word. Adding it again changes nothing.
  - `search(word)` returns whether exactly this word has been added.
  - `startsWith(prefix)` returns whether some added word begins with `prefix`. A word begins with
    itself.

  Aim for each call to take time in proportion to its argument's length, however many words are held.
signature:
  class: Trie
  methods:
    - name: insert
      returns: None
      parameters:
        - name: word
          type: str
          constraints: {min_length: 1, max_length: 2000, alphabet: abcdefghijklmnopqrstuvwxyz}
    - name: search
      returns: bool
      parameters:
        - name: word
          type: str
          constraints: {min_length: 1, max_length: 2000, alphabet: abcdefghijklmnopqrstuvwxyz}
    - name: startsWith
      returns: bool
      parameters:
        - name: prefix
          type: str
          constraints: {min_length: 1, max_length: 2000, alphabet: abcdefghijklmnopqrstuvwxyz}
  calls: {min_length: 1, max_length: 30000}
limits: {cpu_seconds: 1}
examples:
  - args: {calls: [[insert, planet], [search, plan], [startsWith, plan], [startsWith, lane]]}
    expected: [null, false, true, false]
    note: "`plan` begins a word, but has not been added itself."
  - args: {calls: [[insert, teapot], [insert, tea], [search, tea], [search, teapot]]}
    expected: [null, null, true, true]
derive: true
groups:
  - name: edges
    cases:
      - name: a word is its own prefix
        args: {calls: [[insert, ox], [startsWith, ox], [startsWith, oxen], [search, oxen]]}
      - name: a longer word comes later
        args: {calls: [[insert, ox], [insert, oxen], [search, ox], [search, oxe], [search, oxen]]}
      - name: the letters of two words do not mix
        args: {calls: [[insert, cat], [insert, ban], [search, can], [startsWith, bat]]}
      - name: the same question before and after
        args: {calls: [[search, z], [startsWith, z], [insert, z], [search, z], [startsWith, z]]}
  - {name: large, generator: many_words}
growth: {generator: words_then_misses, unit: calls, smallest: 64, largest: 8192}
mistakes:
  - id: takes-a-prefix-for-a-word
    message: Your `search` finds a word that was never added, when it begins one that was.
    edit: node is not None and node.ends_word => node is not None
  - id: ends-only-at-leaves
    message: Your `search` misses a word when a longer word begins with it.
    edit: and node.ends_word => and not node.children
  - id: overwrites-a-branch
    message: Adding a word makes you forget earlier words that start with the same letter.
    edit: if letter not in node.children => if True
  - id: scans-every-word
    message: Your work grows with the square of the calls, as when each one looks at every word.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
hints:
  - How could words that begin alike share the storage of that beginning?
  - Let each node stand for a prefix, with a child for each letter that can come next.
  - >-
    Insert by walking down letter by letter, making the nodes that are missing, and mark the last.
    Both questions take the same walk. Only `search` looks at the mark.
lesson:
  idea: >-
    A trie has one node for each prefix of its words. A prefix is present if the walk along its
    letters never fails, and it is a word if that walk ends on a marked node.
  time: O(m) a call, for an argument of m letters.
  space: O(t), for t letters inserted in all.
  pitfalls:
    - A word may end in the middle of another, so the end needs a mark of its own.
    - Make a child only if it is missing, or you cut off the words below it.
    - A dictionary in the class body, or as a default argument, is shared by all nodes.
  interview: >-
    Each node maps a letter to a child, and has a flag for the end of a word. All three operations
    walk one node for each letter, so they do not depend on the number of words. A hash set would do
    for whole words, but not for prefixes. An array of 26 children would also work, at a cost in space.
  follow_ups: [design-add-and-search-words-data-structure, word-search-ii]
