format: 1
id: chain-path
title: Chain Path
difficulty: medium
topics: [breadth-first search, graphs, strings, parent pointers]
order: 5
statement: |
  Turn the word `start` into the word `end`, one letter at a time, and show the way.

  A **chain** is a series of words that begins with `start` and finishes with `end`, in which each
  word differs from the one before it in exactly one position. Every word after the first must be
  in `word_list`, and that includes `end`. `start` may or may not be listed.

  Return a shortest chain as a list of its words, in order from `start` to `end`, with both
  included. If several chains are equally short, any one of them is accepted. If there is no chain,
  return an empty list.
signature:
  function: chain_path
  returns: list[str]
  parameters:
    - name: start
      type: str
      constraints: {min_length: 1, max_length: 10, alphabet: abcdefghijklmnopqrstuvwxyz}
    - name: end
      type: str
      constraints: {min_length: 1, max_length: 10, alphabet: abcdefghijklmnopqrstuvwxyz}
    - name: word_list
      type: list[str]
      constraints:
        min_length: 1
        max_length: 5000
        distinct: true
        items: {min_length: 1, max_length: 10, alphabet: abcdefghijklmnopqrstuvwxyz}
rules:
  words_are_equally_long: "`start`, `end` and the words of `word_list` all have the same length."
  start_is_not_end: "`start` and `end` are different words."
comparison: {checker: check}
limits: {cpu_seconds: 2.5, memory_mib: 256}
examples:
  - args: {start: lead, end: gold, word_list: [load, lend, goad, gold, bold, loan]}
    expected: [lead, load, goad, gold]
    note: No other chain has only four words.
  - args: {start: sun, end: fog, word_list: [fun, run, fig, fog]}
    expected: []
    note: From sun you can reach fun and run, but neither is one letter from fig or fog.
  - args: {start: cat, end: bot, word_list: [cat, cot, bat, bot]}
    expected: [cat, bat, bot]
    note: cat → cot → bot is just as short, and is accepted too.
groups:
  - name: edges
    weight: 1
    cases:
      - name: one word of one letter
        args: {start: a, end: z, word_list: [z]}
        expected: [a, z]
      - name: only the start is listed
        args: {start: a, end: b, word_list: [a]}
        expected: []
      - name: the end word is not listed
        args: {start: cat, end: dog, word_list: [cot, cog]}
        expected: []
      - name: swapping two letters is two changes
        args: {start: stop, end: spot, word_list: [spot, stop]}
        expected: []
      - name: the start is listed
        args: {start: cold, end: warm, word_list: [cold, cord, card, ward, warm, wolf]}
        expected: [cold, cord, card, ward, warm]
      - name: side branches are left out
        args: {start: aaa, end: bcc, word_list: [ada, baa, aad, bca, bcc]}
        expected: [aaa, baa, bca, bcc]
      - name: the end is next door, between two others
        args: {start: pin, end: pen, word_list: [pan, pen, pun]}
        expected: [pin, pen]
      # One loop of words with two ends: whichever way a depth-first search sets out, it errs once.
      - name: the short way round a loop
        args: {start: aa, end: bb, word_list: [ba, bb, cb, cc, ac]}
        expected: [aa, ba, bb]
      - name: the other short way round a loop
        args: {start: aa, end: cc, word_list: [ba, bb, cb, cc, ac]}
        expected: [aa, ac, cc]
      - name: chains of different lengths meet in the middle
        args: {start: xx, end: yw, word_list: [yy, yw, wy, wx, xy]}
        expected: [xx, xy, yy, yw]
      - name: a repeated letter changes in one place only
        args: {start: noon, end: neen, word_list: [neon, neen]}
        expected: [noon, neon, neen]
      - name: a correct letter has to change and change back
        args: {start: cat, end: cog, word_list: [bat, bag, bog, cog]}
        expected: [cat, bat, bag, bog, cog]
      - name: every letter is needed
        args:
          start: ab
          end: ba
          word_list: [cb, cd, ed, ef, gf, gh, ih, ij, kj, kl, ml, mn, "on", op, qp, qr, sr, st,
                      ut, uv, wv, wx, yx, yz, bz, ba]
  - {name: sweep, weight: 2, generator: sweep, sweep: {always: 400}}
  - {name: large, weight: 2, generator: large}
growth: {generator: chain_of, unit: words, smallest: 16, largest: 4096}
mistakes:
  - id: backwards
    sign: is_right_when_reversed
    message: Your chain runs from the end to the start. It is right once it is turned round.
    edit: chain.reverse() =>
  - id: leaves-out-an-end
    sign: is_right_with_its_ends
    message: Your chain lacks its first or its last word. It should include both the start and the end.
    edit: while word is not None => while parent[word] is not None
  - id: takes-an-unlisted-end
    sign: ignores_whether_the_end_is_listed
    message: You step onto the end word even when it is not in the list. Only the start may be unlisted.
    edit: set(word_list) => {*word_list, end}
  - id: returns-every-word-visited
    sign: lists_words_ring_by_ring
    message: >-
      You return words in order of their distance from the start, side branches included. That
      happens when the whole search shares one list, which cannot say which word led to which.
    edit: "return chain_to(end, parent) => return [*parent][: [*parent].index(end) + 1]"
  - id: overwrites-parents
    sign: steps_along_a_ring
    message: >-
      Your chain takes needless steps between words that are equally far from the start. Check
      whether a later or longer way to a word can take the place of a shortest one.
  - id: depth-first
    sign: takes_the_long_way_round
    message: >-
      Your chain is a real one, but sometimes longer than it need be. That happens when a search
      follows one chain as far as it goes, while shorter ones are still untried.
    edit: popleft => pop
  - id: gives-the-start-a-parent
    verdicts: [time_limit, memory_limit]
    sign: stalls_on_a_listed_start
    message: >-
      You never finish when the start is in the list. If the search can reach the start again, the
      start gains a parent, and the walk back through parents goes round in a circle.
    edit: |
      {start: None} => {}
      word = parent[word] => word = parent.get(word)
hints:
  - >-
    Breadth-first search tells you how far away the end is. What would each word have to remember
    for you to retrace your steps?
  - >-
    The first time that you reach a word, you reach it by a shortest chain. Remember only the word
    that you came from, its **parent**, and never change it.
  - >-
    Keep a dict from word to parent, with `start` in it from the outset, and let it serve as the seen
    set. When you reach `end`, follow the parents back to `start` and reverse what you collected.
    If the queue runs out first, return `[]`.
lesson:
  idea: >-
    A shortest chain to a word is a shortest chain to its parent, and one more step. So one pointer
    a word holds a shortest chain to every word at once, as a tree with the start at its root. Read
    the one that you want from its far end, and reverse it.
  time: O(n · 26 · L²), for n words of length L, since each of 26 · L candidates takes O(L) to build.
  space: O(n) pointers. Queueing a copy of the chain with each word copies up to O(n²) of them.
  pitfalls:
    - Set a parent when the word is first seen. A later one can only be as good or worse.
    - Mark the start before the search, or a listed start gains a parent and the walk back circles.
    - Parents lead from the end to the start, so reverse the list, and check that both ends are in it.
    - The order in which words leave the queue is not a chain.
  interview: >-
    I run breadth-first search from the start, and record for each word the word that first reached
    it. That map is also my seen set. Words are reached in order of distance, so following the
    parents back from the end gives a shortest chain, which I reverse. It costs one pointer a word,
    where carrying whole paths in the queue costs a copy at every step.
  follow_ups: [chain-all-paths, cheapest-route]
