format: 1
id: last-stone-weight
number: 1046
title: Last Stone Weight
difficulty: easy
topics: [heap, simulation]
statement: |
  `stones` lists the weights of the stones in a pile. While the pile has at least two, take out the
  two heaviest. If their weights differ, put back one stone that weighs the difference. If they are
  equal, put back nothing.

  Return the weight of the stone that is left at the end, or 0 if the pile is empty.
signature:
  function: last_stone_weight
  method: lastStoneWeight
  returns: int
  parameters:
    - name: stones
      type: list[int]
      constraints: {min_length: 1, max_length: 30, items: {min: 1, max: 1000}}
limits: {cpu_seconds: 1}
examples:
  - args: {stones: [6, 20, 3, 15]}
    expected: 2
    note: 20 and 15 leave 5. Then 6 and 5 leave 1. Then 3 and 1 leave 2.
  - args: {stones: [4, 9, 5]}
    expected: 0
    note: 9 and 5 leave 4, which equals the other stone.
derive: true
groups:
  - {name: piles, weight: 1, generator: uneven_piles, sweep: {always: 100}}
mistakes:
  - id: forgets-the-empty-pile
    message: You fail when the last two stones are equal and nothing is left.
    edit: -heap[0] if heap else 0 => -heap[0]
  - id: forgets-to-negate
    message: Your answer has the right size but is negative. Check what you store and what you return.
    edit: -heap[0] if => heap[0] if
  - id: sorts-only-once
    message: You treat the stone that goes back as the heaviest, though others may now be heavier.
    base: accepted/sorted_list.py
    edit: insort(pile, difference) => pile.append(difference)
  - id: takes-the-lightest
    message: You take the two lightest stones. Check which end of your heap or list you take from.
    base: accepted/sorted_list.py
    edit: pile.pop() - pile.pop() => abs(pile.pop(0) - pile.pop(0))
equivalent_mutants:
  - reason: A stone that weighs 0 changes no other stone, and as the last one it gives 0.
    mutants: ["always: if heaviest != second"]
  - reason: At most one stone is left, so the first is also the last.
    mutants: ["return -heap[-1] if heap else 0"]
hints:
  - What must you find in every round, and how does the pile change between rounds?
  - You need the largest of a changing collection, again and again. A heap does that.
  - >-
    Put the negated weights in a heap. While it has two or more, pop two, and push their difference
    if it is not 0. Then read off what is left.
lesson:
  idea: >-
    Follow the rounds as they are described. A max-heap gives the two heaviest stones and takes the
    new one without sorting again. With 30 stones, sorting in every round passes too.
  time: O(n log n), for n stones.
  space: O(n), for the heap.
  pitfalls:
    - "`heapq` gives the smallest first, so negate weights on the way in and on the way out."
    - The stone that goes back may belong anywhere in the order.
    - The pile may end up empty.
  interview: >-
    Each round needs the two largest of a changing set, so I use a max-heap, which in Python means
    negated weights. I pop two and push the difference until at most one is left. Each round removes
    at least one stone, so that is n log n in all.
  follow_ups: [k-closest-points-to-origin, task-scheduler]
