format: 1
id: alien-dictionary
number: 269
title: Alien Dictionary
difficulty: hard
topics: [graphs, topological sort, strings]
statement: |
  `words` is said to be in dictionary order, but under an alphabet whose letters come in an unknown
  order. Two words are compared at the first position where they differ, and the one with the
  earlier letter comes first. If there is no such position, the longer word must not come first.
  Equal words may stand side by side.

  Return a string that holds each letter used in `words` once, in an order under which the list is
  sorted. If several orders fit, return any of them. If none does, return `""`.
signature:
  function: alien_order
  method: alienOrder
  returns: str
  parameters:
    - name: words
      type: list[str]
      constraints:
        min_length: 1
        max_length: 100
        items: {min_length: 1, max_length: 100, alphabet: abcdefghijklmnopqrstuvwxyz}
prepare: often_sort
comparison: {checker: check}
limits: {cpu_seconds: 1}
examples:
  - args: {words: [so, sun, on, no, nu]}
    expected: sonu
    note: The list puts s before o, o before n and o before u. So "soun" is right too.
  - args: {words: [pa, pm, mp, ap]}
    expected: ""
    note: The first two words put a before m, and the last two put m before a.
  - args: {words: [tent, ten]}
    expected: ""
    note: No alphabet puts a word before its own beginning.
derive: true
groups:
  - name: edges
    cases:
      - {name: equal words, args: {words: [ba, ba]}}
      - {name: one fact learnt twice, args: {words: [ca, cb, da, db]}}
      - {name: letters that are never compared, args: {words: [q, qxy, pz]}}
      - {name: a cycle beside a free letter, args: {words: [ad, b, c, a]}}
      - {name: two routes to one letter, args: {words: [aa, ab, ad, ca, cc, cd]}}
      - {name: a late word before its prefix, args: {words: [a, bc, bca, bc]}}
  - {name: large, generator: whole_alphabets}
mistakes:
  - id: ignores-the-prefix-rule
    message: You give an order although a word comes before a shorter word that it starts with.
    edit: len(first) > len(second) => False
  - id: reads-past-the-first-difference
    message: You draw conclusions from letters that come after the first difference of two words.
    edit: break => pass
  - id: ignores-cycles
    message: When the words contradict each other, you still return some of the letters.
    edit: if len(order) == len(later) else "" =>
  - id: drops-unconstrained-letters
    message: Your order lacks the letters that never decide a comparison. They belong in it too.
    edit: '"".join(order) => "".join(c for c in order if later[c] or c in sum(later.values(), []))'
hints:
  - Take two words that stand side by side. How much do they tell you about the alphabet?
  - >-
    Each such pair gives at most one fact, of the form "this letter is before that one". Treat the
    facts as the edges of a graph.
  - >-
    Make a node for every letter, and an edge from the first difference of each adjacent pair.
    Refuse a word that precedes its own prefix. Sort the graph topologically, and give up if it has
    a cycle.
lesson:
  idea: >-
    The list is sorted exactly when each adjacent pair is, and a pair depends only on its first
    difference. That gives a directed graph on the letters, whose topological orders are the
    answers.
  time: O(C), for C characters in all the words.
  space: O(U + n), for U different letters and n words.
  pitfalls:
    - Letters after the first difference say nothing, and neither does the order within one word.
    - A word that comes before its own prefix is a contradiction that makes no cycle.
    - Letters that are in no edge must still be in the answer.
    - If edges are kept in a set, count a repeated edge only once in the in-degree.
  interview: >-
    I compare adjacent words, and take one ordering edge from their first difference. If there is
    none and the first word is longer, the input is invalid. Then I run Kahn's algorithm over all
    the letters, and any that are left over mean a cycle. It is linear in the total text.
  follow_ups: [course-schedule-ii, reconstruct-itinerary]
