format: 1
id: word-search-ii
number: 212
title: Word Search II
difficulty: hard
topics: [trie, backtracking, grids]
statement: |
  Each cell of `board` holds a letter. You spell a word by starting on any cell and stepping up,
  down, left or right, reading one letter from each cell. No cell may be used twice in one word, but
  different words may use the same cells.

  Return those of `words` that can be spelt, each once, in any order.
signature:
  function: find_words
  method: findWords
  returns: list[str]
  parameters:
    - name: board
      type: list[list[str]]
      constraints:
        min_length: 1
        max_length: 12
        same_length: true
        items:
          min_length: 1
          max_length: 12
          items: {min_length: 1, max_length: 1, alphabet: abcdefghijklmnopqrstuvwxyz}
    - name: words
      type: list[str]
      constraints:
        min_length: 1
        max_length: 30000
        distinct: true
        items: {min_length: 1, max_length: 10, alphabet: abcdefghijklmnopqrstuvwxyz}
comparison: {unordered: [0]}
limits: {cpu_seconds: 1.5}
examples:
  - args: {board: [[s, t, o], [r, a, p]], words: [star, stop, rats, tot, top, sap]}
    expected: [star, stop, rats, top]
    note: "`tot` would use the `t` twice, and `sap` needs a diagonal step."
  - {args: {board: [[e, w, e]], words: [we, ewe, wee]}, expected: [we, ewe]}
# A full board of one or two letters has over a million paths. Deriving such cases would fail a
# sound trie search that does not remove finished branches.
derive: false
groups:
  - name: edges
    cases:
      - {name: one cell, args: {board: [[z]], words: [z, zz, a]}}
      - {name: nothing is found, args: {board: [[a, b]], words: [c]}}
      - {name: a row does not wrap, args: {board: [[a, b, c]], words: [ac, ca, cba]}}
      - {name: a column does not wrap, args: {board: [[a], [b], [c]], words: [ac, ca, abc]}}
      - {name: words begin each other, args: {board: [[a, b, c, d]], words: [abc, a, abcd, ab]}}
      - {name: round a square, args: {board: [[a, b], [d, c]], words: [abcda, abcd, adcb]}}
      - name: a dead end is needed later
        args: {board: [[a, a, a], [a, a, b], [c, d, d]], words: [baaaaac, caaaaab, aaaaaa]}
  - {name: sweep, generator: small_boards, sweep: {always: 200}}
  - {name: large, generator: large_boards}
mistakes:
  - id: reports-a-word-twice
    message: You list a word again for each further way to spell it.
    edit: |
      - found.append(node.word)
      - node.word = None
      + found.append(node.word)
      - if not node.children:
      + if False:
    variants:
      - base: accepted/without_pruning.py
        edit: |
          found: set[str] = set() => found = []
          found.add(node.word) => found.append(node.word)
  - id: uses-an-item-twice
    message: You accept a word that needs the same cell twice.
    base: accepted/without_pruning.py
    edit: used.add((row, column)) => pass
  - id: forgets-to-undo
    message: You miss words whose cells an earlier attempt has passed through.
    base: accepted/without_pruning.py
    edit: used.discard((row, column)) => pass
  - id: stops-too-early
    message: You miss a word when a shorter word of the list begins it.
    base: accepted/without_pruning.py
    edit: |
      - found.add(node.word)
      + found.add(node.word)
      + return
  - id: searches-for-each-word
    message: You search the board once for each word, which repeats the work for words that begin alike.
    verdicts: [time_limit]
    base: brute.py
equivalent_mutants:
  - reason: Removing a branch that has no word left only saves time.
    mutants: ["never: if not node.children", "without: del parent.children[letter]"]
hints:
  - If thousands of words begin with the same letters, how often should you trace those letters?
  - Search for all the words at once, and give up on a path as soon as no word begins with it.
  - >-
    Put the words in a trie. From each cell, walk the board and the trie together, marking cells as
    you enter and freeing them as you leave. Record a word when you reach its node, and only once.
lesson:
  idea: >-
    A trie says in one step whether a path can still become a word, so one backtracking search serves
    the whole list. Removing branches whose words are all found keeps it from tracing them again.
  time: O(t + c × 3^m) at worst, for t letters in the list, c cells and words of up to m letters.
  space: O(t), for the trie.
  pitfalls:
    - Go on after finding a word, since it may begin a longer one.
    - Free each cell on the way back.
    - A word may be spelt in several ways, but is listed once.
  interview: >-
    Searching for each word repeats the work on shared prefixes. So I build a trie, and run one
    depth-first search from each cell that follows only its edges. I mark cells in place and restore
    them. When I find a word I clear it, and I delete empty branches, so the search shrinks as it goes.
  follow_ups: [word-search, word-break]
