format: 1
id: hand-of-straights
number: 846
title: Hand of Straights
difficulty: medium
topics: [greedy, hash table, sorting]
statement: |
  `hand` lists the numbers on some cards, in no particular order. A *run* is a group of cards whose
  numbers go up by one each time, such as 7, 8, 9.

  Return whether you can lay out all the cards as runs of exactly `group_size` cards. Each card goes
  into one run.
signature:
  function: is_n_straight_hand
  method: isNStraightHand
  returns: bool
  parameters:
    - name: hand
      type: list[int]
      constraints: {min_length: 1, max_length: 10000, items: {min: 0, max: 1000000000}}
    - {name: group_size, type: int, constraints: {min: 1, at_most: len(hand)}}
prepare: often_deal_runs
limits: {cpu_seconds: 3}
examples:
  - args: {hand: [12, 10, 11, 13, 12, 11], group_size: 3}
    expected: true
    note: The runs are 10, 11, 12 and 11, 12, 13.
  - args: {hand: [5, 6, 5, 7], group_size: 2}
    expected: false
    note: Both 5s need the only 6.
derive: true
groups:
  - name: edges
    cases:
      - {name: the first card is inside a run, args: {hand: [2, 3, 1, 4], group_size: 2}}
      - {name: a card is left over, args: {hand: [0, 1, 2], group_size: 2}}
      - {name: even remainders but no runs, args: {hand: [1, 2, 6, 4, 5, 9], group_size: 3}}
      - {name: no gaps but wrong counts, args: {hand: [1, 2, 2, 2, 2, 3], group_size: 3}}
  - {name: large, generator: full_hands}
mistakes:
  - id: trusts-the-order
    message: You start runs from cards as they come, but such a card may belong inside another run.
    edit: sorted(hand) => hand
  - id: ignores-duplicates
    message: You start at most one run from each number, but several cards may share it.
    edit: sorted(hand) => sorted(left)
  - id: cuts-the-sorted-hand
    message: You cut the sorted cards into blocks, which fails when two runs overlap.
hints:
  - Look at the lowest card. Which run can it belong to?
  - The lowest card left must start a run, and that decides the whole run.
  - >-
    Count the cards. Go through them in rising order, and from each one that is still unused, take
    one of each of the next `group_size` numbers. Fail if one is missing.
lesson:
  idea: >-
    Nothing can come before the lowest card, so its run is forced. Taking that run away leaves the
    same problem with fewer cards. No choice is ever made, so none can be wrong.
  time: >-
    O(n log n), for sorting n cards. Each card is then taken once. The tests cannot enforce it: a
    hand is small enough for a search for each run's lowest card to pass too.
  space: O(n), for the counts.
  pitfalls:
    - A card may start a run only when no lower card is left.
    - Several runs may start from the same number.
    - Removing cards from a list, or seeking the lowest again for each run, is quadratic.
  interview: >-
    The smallest card has to begin a run, so I count the cards in a hash map and visit them in
    sorted order. For each card that is still there, I use up one of each value in its run, and fail
    if any is missing. The sort dominates, at n log n.
  follow_ups: [longest-consecutive-sequence, task-scheduler]
