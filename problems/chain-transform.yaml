format: 1
id: chain-transform
number: 127
title: Chain Transform
aliases: [word-ladder]
difficulty: hard
topics: [breadth-first search, graphs, strings]
order: 1
statement: |
  Turn the word `start` into the word `end`, one letter at a time.

  A **chain** is a series of words that begins with `start` and finishes with `end`, in which each
  word differs from the one before it in exactly one position. Every word after the first must be
  in `word_list`, and that includes `end`. `start` may or may not be listed.

  Return the number of **words** in a shortest chain, counting both ends. If there is no chain,
  return `0`.
signature:
  function: word_ladder
  method: ladderLength
  returns: int
  parameters:
    - name: start
      aliases: [beginWord]
      type: str
      constraints: {min_length: 1, max_length: 10, alphabet: abcdefghijklmnopqrstuvwxyz}
    - name: end
      aliases: [endWord]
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
limits: {cpu_seconds: 2.5, memory_mib: 256}
hints:
  - Think of each word as a place, and of a one-letter change as a road. What are you asked to find?
  - >-
    Every road costs the same, so try all words one change away before any that are two away, and
    never visit a word twice.
  - >-
    Keep a queue of words with their chain lengths. To find a word's neighbours, do not read the
    whole list: put each letter in each position, and look the result up in a set.
lesson:
  idea: >-
    The words form a graph that is never written down. Breadth-first search meets them in order of
    distance, so the first chain to reach `end` is a shortest one. A word has at most 260 possible
    neighbours, however long the list is, so making them beats searching for them.
  time: O(26 n L²) for n words of length L, since each candidate takes O(L) to build and hash.
  space: O(n L), for the set and the queue.
  pitfalls:
    - The answer counts words, so it starts at 1.
    - "`in` on a list hides a loop. Make a set first."
    - Mark a word when it joins the queue, or it can join many times.
    - The start need not be listed, but the end must be.
  interview: >-
    This is a shortest path in an unweighted graph, so I'll use breadth-first search. Comparing all
    pairs of words would be quadratic, so I'll generate each word's one-letter variants and check
    them against a set. Removing a word from that set marks it as visited. If it had to be faster,
    I'd search from both ends.
  follow_ups: [gene-mutation, chain-path, chain-all-paths]
examples:
  - args: {start: lead, end: gold, word_list: [load, lend, goad, gold, bold, loan]}
    expected: 4
    note: lead → load → goad → gold has four words.
  - args: {start: sun, end: fog, word_list: [fun, run, fig, fog]}
    expected: 0
    note: From sun you can reach fun and run, but neither is one letter from fig or fog.
  - args: {start: pin, end: pen, word_list: [pin, pan, pen]}
    expected: 2
    note: pin → pan → pen is a chain, but pin → pen is shorter.
groups:
  - name: edges
    weight: 1
    cases:
      - name: both ends count
        args: {start: cold, end: warm, word_list: [cold, cord, card, ward, warm, wolf]}
        expected: 5
      - name: letters from both halves of the alphabet
        args: {start: fizz, end: buzz, word_list: [fuzz, buzz]}
        expected: 3
      - name: the end word is not listed
        args: {start: cat, end: dog, word_list: [cot, cog]}
        expected: 0
      - name: chains of different lengths meet in the middle
        args: {start: xx, end: yw, word_list: [yy, yw, wy, wx, xy]}
        expected: 4
      # One loop of words with two ends: whichever way a depth-first search sets out, it errs once.
      - name: the short way round a loop
        args: {start: aa, end: bb, word_list: [ba, bb, cb, cc, ac]}
        expected: 3
      - name: the other short way round a loop
        args: {start: aa, end: cc, word_list: [ba, bb, cb, cc, ac]}
        expected: 3
      - name: side branches do not count
        args: {start: aaa, end: bcc, word_list: [ada, baa, aad, bca, bcc]}
        expected: 4
      - name: one word of one letter
        args: {start: a, end: z, word_list: [z]}
        expected: 2
      - name: only the start is listed
        args: {start: a, end: b, word_list: [a]}
        expected: 0
      - name: the end is listed but two changes away
        args: {start: ab, end: cd, word_list: [cd]}
        expected: 0
      - name: swapping two letters is two changes
        args: {start: stop, end: spot, word_list: [spot, stop]}
        expected: 0
      - name: a repeated letter changes in one place only
        args: {start: noon, end: neen, word_list: [neon, neen]}
        expected: 3
      - name: a correct letter has to change and change back
        args: {start: cat, end: cog, word_list: [bat, bag, bog, cog]}
        expected: 5
      - name: a loop that leads nowhere
        args: {start: bat, end: dog, word_list: [cat, hat, mat, dog]}
        expected: 0
      - name: each of ten positions changes
        args:
          start: aaaaaaaaaa
          end: bbbbbbbbbb
          word_list: [bbbbbbbbbb, bbbbbbbbba, bbbbbbbbaa, bbbbbbbaaa, bbbbbbaaaa,
                      bbbbbaaaaa, bbbbaaaaaa, bbbaaaaaaa, bbaaaaaaaa, baaaaaaaaa]
        expected: 11
      - name: every letter is needed
        args:
          start: ab
          end: ba
          word_list: [cb, cd, ed, ef, gf, gh, ih, ij, kj, kl, ml, mn, "on", op, qp, qr, sr, st,
                      ut, uv, wv, wx, yx, yz, bz, ba]
        expected: 27
  - {name: sweep, weight: 2, generator: sweep, sweep: {always: 500}}
  - {name: large, weight: 2, generator: large}
growth: {generator: chain_of, unit: words, smallest: 16, largest: 4096}
mistakes:
  - id: counts-changes
    message: >-
      Your answer is one too low, as if you counted the changes. The problem counts the words, and a
      chain includes both its ends.
    edit: (start, 1) => (start, 0)
  - id: misses-a-letter
    sign: never_tries_some_letter
    message: >-
      You miss the chains that need one particular letter. Check that your alphabet has all 26.
    edit: in ascii_lowercase => in ascii_lowercase[:-1]
  - id: takes-an-unlisted-end
    message: You step onto the end word even when it is not in the list. Only the start may be unlisted.
    edit: set(word_list) => {*word_list, end}
  - id: requires-a-listed-start
    sign: fails_whenever_the_start_is_unlisted
    message: >-
      You fail whenever the start word is not in the list. It need not be listed.
    edit: while queue => while queue and start in word_list
  - id: skips-a-position
    sign: never_changes_an_outer_position
    message: >-
      You never change the letter at one end of a word. Check the range of positions that you try.
    edit: len(word) => len(word) - 1
  - id: returns-minus-one
    sign: answers(-1, instead_of=0)
    message: You return -1 when there is no chain, and this problem asks for 0.
    edit: return 0 => return -1
  - id: counts-every-word-visited
    sign: counts_words_off_the_chain
    message: >-
      Your answer grows with words that are off the chain, as if you counted every word that you
      visit. Words that are equally far from the start should share one count.
    edit: |
      (start, 1)]) => (start, 1)]); visited = 0; unvisited.discard(start)
      queue.popleft() => queue.popleft(); visited += 1
      return chain_length => return visited
  - id: only-moves-towards-the-end
    message: >-
      You find a chain only if each of its changes matches the end word. A chain may need a letter
      that neither end has, or have to change a letter that was already right.
    edit: in ascii_lowercase => in end[position]
  - id: depth-first
    sign: takes_the_long_way_round
    message: >-
      Your chain is a real one, but sometimes longer than it need be. That happens when a search
      follows one chain as far as it goes, while shorter ones are still untried.
    edit: popleft => pop
  - id: changes-sides-after-each-word
    sign: meets_one_word_late
    message: >-
      Your chain is sometimes one word too long, so you settle for it while a shorter one is still
      possible. Check that you finish all the words at one distance before you take any other word.
  - id: no-seen-set
    verdicts: [time_limit, memory_limit]
    sign: stalls_where_it_can_circle
    message: >-
      You never finish where there is no chain and the search can go round in a circle. Check that
      it cannot go back to a word that it has already visited.
    edit: |
      if changed in unvisited => if changed in unvisited and changed != word
      unvisited.remove(changed) =>
  - id: searches-a-list
    verdicts: [time_limit]
    sign: hides_a_pass_over_the_words
    message: >-
      Your time grows much faster than the turns of your loops, so a builtin is probably going
      through a whole collection of words, as each look-up in a list does.
    edit: set(word_list) => list(word_list)
  - id: compares-all-pairs
    verdicts: [time_limit]
    sign: takes_a_step_for_every_pair
    message: >-
      Your steps grow with the square of the number of words, as when each word is compared with all
      the others. A word has far fewer possible neighbours than 5,000.
