format: 1
id: chain-all-paths
number: 126
title: All Shortest Chains
aliases: [word-ladder-ii]
difficulty: hard
topics: [breadth-first search, graphs, strings, backtracking]
order: 6
statement: |
  Find every quickest way to turn the word `start` into the word `end`, one letter at a time.

  A **chain** is a series of words that begins with `start` and finishes with `end`, in which each
  word differs from the one before it in exactly one position. Every word after the first must be
  in `word_list`, and that includes `end`. `start` may or may not be listed.

  Return a list of **all** the shortest chains, each of them once, in any order. Each chain is a list
  of its words, from `start` to `end`, with both included. If there is no chain, return an empty list.

  The constraints bound the size of the answer. They do not bound the number of ways to set out from
  `start` and never arrive.
signature:
  function: chain_all_paths
  method: findLadders
  returns: list[list[str]]
  parameters:
    - name: start
      type: str
      constraints: {min_length: 1, max_length: 5, alphabet: abcdefghijklmnopqrstuvwxyz}
    - name: end
      type: str
      constraints: {min_length: 1, max_length: 5, alphabet: abcdefghijklmnopqrstuvwxyz}
    - name: word_list
      type: list[str]
      constraints:
        min_length: 1
        max_length: 500
        distinct: true
        items: {min_length: 1, max_length: 5, alphabet: abcdefghijklmnopqrstuvwxyz}
rules:
  words_are_equally_long: "`start`, `end` and the words of `word_list` all have the same length."
  start_is_not_end: "`start` and `end` are different words."
  answer_is_small_enough: The lengths of all the shortest chains add up to at most 100,000 words.
comparison: {unordered: [0]}
limits: {cpu_seconds: 1.5, memory_mib: 256}
examples:
  - args: {start: cat, end: bog, word_list: [cot, bat, bot, bog, cab]}
    expected: [[cat, bat, bot, bog], [cat, cot, bot, bog]]
    note: Two chains have four words. They part after cat, and meet again at bot.
  - args: {start: sun, end: fog, word_list: [fun, run, fig, fog]}
    expected: []
    note: From sun you can reach fun and run, but neither is one letter from fig or fog.
  - args: {start: pin, end: pen, word_list: [pin, pan, pen]}
    expected: [[pin, pen]]
    note: pin → pan → pen is a chain, but not a shortest one.
groups:
  - name: edges
    weight: 1
    cases:
      - name: one word of one letter
        args: {start: a, end: z, word_list: [z]}
        expected: [[a, z]]
      - name: only the start is listed
        args: {start: a, end: b, word_list: [a]}
        expected: []
      - name: the end word is not listed
        args: {start: cat, end: dog, word_list: [cot, cog]}
        expected: []
      - name: swapping two letters is two changes
        args: {start: stop, end: spot, word_list: [spot, stop]}
        expected: []
      - name: two chains meet only at the end
        args: {start: aa, end: bb, word_list: [ab, ba, bb]}
        expected: [[aa, ab, bb], [aa, ba, bb]]
      - name: two chains share their first step
        args: {start: aaa, end: bbb, word_list: [aaa, baa, bab, bba, bbb]}
        expected: [[aaa, baa, bab, bbb], [aaa, baa, bba, bbb]]
      - name: chains part and meet twice
        args: {start: aaaa, end: bbbb, word_list: [baaa, abaa, bbaa, bbba, bbab, bbbb]}
        expected:
          - [aaaa, abaa, bbaa, bbab, bbbb]
          - [aaaa, abaa, bbaa, bbba, bbbb]
          - [aaaa, baaa, bbaa, bbab, bbbb]
          - [aaaa, baaa, bbaa, bbba, bbbb]
      - name: three changes in any order
        args: {start: aaa, end: bbb, word_list: [aab, aba, baa, abb, bab, bba, bbb]}
      - name: a step within a ring is on no shortest chain
        args: {start: aa, end: db, word_list: [ba, ca, bb, cb, db]}
        expected: [[aa, ba, bb, db], [aa, ca, cb, db]]
      - name: the long way round a loop is left out
        args: {start: aa, end: bb, word_list: [ba, bb, cb, cc, ac]}
        expected: [[aa, ba, bb]]
      - name: chains of different lengths meet in the middle
        args: {start: xx, end: yw, word_list: [yy, yw, wy, wx, xy]}
        expected: [[xx, xy, yy, yw]]
      - name: a correct letter has to change and change back
        args: {start: cat, end: cog, word_list: [bat, bag, bog, cog]}
        expected: [[cat, bat, bag, bog, cog]]
      - name: every letter is needed
        args:
          start: ab
          end: ba
          word_list: [cb, cd, ed, ef, gf, gh, ih, ij, kj, kl, ml, mn, "on", op, qp, qr, sr, st,
                      ut, uv, wv, wx, yx, yz, bz, ba]
  - {name: sweep, weight: 2, generator: sweep, sweep: {always: 400}}
  - {name: large, weight: 2, generator: large}
growth: {generator: dead_end_of, unit: words, smallest: 10, largest: 320}
mistakes:
  - id: finds-only-one-chain
    sign: always_gives_one_chain
    message: >-
      You never return more than one chain. Check whether you stop at the first, and whether a word
      that has been reached once can be reached by a second chain that is just as short.
    edit: next_ring.add(changed) => next_ring.add(changed); unvisited.remove(changed)
  - id: marks-words-too-soon
    sign: gives_each_word_one_parent
    message: >-
      You lose chains that meet before the end. If a word is marked as soon as one chain reaches it,
      others that are just as short are shut out.
    edit: next_ring.add(changed) => next_ring.add(changed); unvisited -= {changed} - {end}
  - id: stops-mid-ring
    sign: gives_the_end_one_parent
    message: >-
      All your chains reach the end from the same word, as when a search stops at the first word
      that leads there. Other words that are equally far from the start may lead there too.
    edit: |
      - ring = next_ring
      +     if end in next_ring:
      +         break
      + ring = next_ring
  - id: keeps-longer-chains
    sign: adds_longer_chains
    message: >-
      You find every shortest chain, but return longer ones as well. In a shortest chain, each word
      is one change further from the start than the word before it.
    edit: |
      while ring and end not in ring => while ring
      unvisited -= ring =>
      - for word in ring:
      + for word in ring:
      +     unvisited.discard(word)
      ring = next_ring => ring = next_ring - ring
  - id: repeats-chains
    sign: is_right_but_for_repeats
    message: >-
      You find the right chains, but return some more than once. Check whether a word can be
      expanded twice, or the same step recorded twice.
    edit: |
      unvisited -= ring => unvisited -= set(ring)
      next_ring = set() => next_ring = []
      next_ring.add => next_ring.append
  - id: saves-the-same-list
    sign: gives_emptied_lists
    message: >-
      You return the right number of chains, but their words are gone. If you save the very list
      that you go on to change, and not a copy, backtracking empties it again.
    edit: list(reversed(trail)) => trail
  - id: queues-whole-chains
    verdicts: [time_limit, memory_limit]
    sign: stalls_where_ways_multiply
    message: >-
      You stall where the ways out from the start multiply, as a queue of whole chains or a walk
      forwards does. A few hundred words can hold billions of ways that never reach the end.
equivalent_mutants:
  - reason: >-
      Later rings add no parent to the end or to any word before it, and searching all 500 words
      takes milliseconds.
    mutants: [while ring]
hints:
  - >-
    Two shortest chains can pass through the same word. What becomes of the second, if a word is
    marked as seen the moment that the first one reaches it?
  - >-
    Let a word have several parents: all its neighbours in the ring before its own. Record only
    those while you search, and build no chain until the search is over.
  - >-
    Search a ring at a time, with each ring as a set. Add a parent whenever a word of this ring
    reaches an unvisited word, and mark the new ring only when it is complete. Stop at the ring that
    holds `end`. Then backtrack from `end` through the parents, and save a reversed copy of the trail
    each time that you arrive at `start`.
lesson:
  idea: >-
    Separate finding from listing. Breadth-first search keeps, for each word, every parent in the
    ring before it, which describes all the shortest chains in little space. Then walk back from the
    end. Every parent leads to the start, so that walk does no work that is not part of the answer.
  time: O(n · 26 · L² + A), for n words of length L and an answer of A words in all.
  space: O(n · 26 · L) for the parents at most, besides the answer.
  pitfalls:
    - Marking a word when it is first seen loses its other parents.
    - Marking it only when its turn comes gives it parents in its own ring, and longer chains.
    - Finish the ring that reaches the end, since the end has several parents too.
    - A word that enters its ring twice repeats every chain through it.
    - Queueing whole chains, or walking forwards, takes exponential time in dead ends.
    - Save a copy of the trail, since backtracking goes on to change it.
  interview: >-
    I do it in two passes. First a breadth-first search, level by level, records all the parents of
    each word, and I mark a level as visited only when it is complete, so that ties survive. Then I
    backtrack from the end through the parents to list the chains. Going backwards there are no dead
    ends, so the cost is the search plus the size of the output.
  follow_ups: [crawl-depth, degrees-of-separation]
