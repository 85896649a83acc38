format: 1
id: design-add-and-search-words-data-structure
number: 211
title: Design Add and Search Words Data Structure
difficulty: medium
topics: [trie, design, depth-first search]
statement: |
  Write a class `WordDictionary` that holds a set of words, and starts empty.

  - `addWord(word)` adds the word.
  - `search(word)` takes a pattern of letters and dots, and returns whether some added word fits it.

  A word fits a pattern of the same length if it agrees with each of the pattern's letters. A dot
  stands for exactly one letter, whichever it is.

  Aim for a search that does not look at every word.
signature:
  class: WordDictionary
  methods:
    - name: addWord
      returns: None
      parameters:
        - name: word
          type: str
          constraints: {min_length: 1, max_length: 25, alphabet: abcdefghijklmnopqrstuvwxyz}
    - name: search
      returns: bool
      parameters:
        - name: word
          type: str
          constraints: {min_length: 1, max_length: 25, alphabet: abcdefghijklmnopqrstuvwxyz.}
  calls: {min_length: 1, max_length: 10000}
rules:
  has_few_dots: A pattern has at most 2 dots.
prepare: fill_in_extra_dots
limits: {cpu_seconds: 2}
examples:
  - args: {calls: [[addWord, fern], [addWord, foam], [search, f..m], [search, f.rm]]}
    expected: [null, null, true, false]
  - args: {calls: [[addWord, oak], [search, o.], [search, oak.], [search, oa.]]}
    expected: [null, false, false, true]
    note: The word must be exactly as long as the pattern.
derive: true
groups:
  - name: edges
    cases:
      - name: each branch in turn is the right one
        args: {calls: [[addWord, ax], [addWord, by], [addWord, cz], [search, .x], [search, .y], [search, .z]]}
      - name: one word begins another
        args: {calls: [[addWord, oxen], [search, ..], [addWord, ox], [search, ..], [search, ox.], [search, ox..]]}
      - name: nothing has been added
        args: {calls: [[search, .], [search, a], [addWord, z], [search, .], [search, z.], [search, z..]]}
      - name: two dots stand for different letters
        args: {calls: [[addWord, cat], [addWord, ban], [search, .a.], [search, c.n], [search, ..n]]}
  - {name: large, generator: many_patterns}
growth: {generator: words_then_misses, unit: calls, smallest: 64, largest: 8192}
mistakes:
  - id: takes-a-prefix-for-a-word
    message: You accept a pattern that fits only the start of a longer word.
    edit: return node.ends_word => return True
  - id: stops-too-early
    message: At a dot, you try only one of the letters that could stand there.
    edit: node.children.values() => list(node.children.values())[:1]
  - id: ends-only-at-leaves
    message: You miss a word when a longer word begins with it.
    edit: return node.ends_word => return not node.children
  - id: scans-every-word
    message: Your work grows with the square of the calls, as when each one looks at every word.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
hints:
  - With no dots, how would you find a word one letter at a time? What does a dot change?
  - In a trie, a letter leads to one child, and a dot may lead to any of them.
  - >-
    Search from a node and a position in the pattern. Follow a letter if you can, and try every child
    for a dot. At the end of the pattern, ask whether a word ends at the node.
lesson:
  idea: >-
    A trie lets one comparison rule out all the words with a given prefix. A dot turns the walk
    down it into a search, but only through children that exist.
  time: O(m) to add m letters. O(26^d × m) at worst to search a pattern with d dots.
  space: O(t), for t letters added in all.
  pitfalls:
    - One child that fails does not settle a dot. Try the others.
    - A pattern that ends in a dot still needs a word to end there.
    - If the end of a word is a special key among the children, a dot must not match it.
  interview: >-
    I keep the words in a trie and search it depth first. A letter follows one edge, and a dot tries
    each child until one succeeds. Adding is linear in the word. A search branches by at most 26 for
    each dot, which is cheap with two of them.
  follow_ups: [word-search-ii, regular-expression-matching]
