format: 1
id: koko-eating-bananas
number: 875
title: Koko Eating Bananas
difficulty: medium
topics: [binary search, arrays]
statement: |
  `piles` gives the number of bananas in each of Koko's piles. She chooses a speed, which is a whole
  number of at least 1, and keeps to it. In an hour she eats up to that many bananas, all from one
  pile. If the pile runs out sooner, the rest of that hour is lost.

  Return the lowest speed at which she can empty every pile in at most `h` hours.
signature:
  function: min_eating_speed
  method: minEatingSpeed
  returns: int
  parameters:
    - name: piles
      type: list[int]
      constraints: {min_length: 1, max_length: 10000, items: {min: 1, max: 1000000000}}
    - {name: h, type: int, constraints: {min: 1, max: 1000000000, at_least: len(piles)}}
limits: {cpu_seconds: 0.5}
examples:
  - args: {piles: [9, 2, 14], h: 6}
    expected: 5
    note: At speed 5 the piles take 2, 1 and 3 hours. At speed 4 they take 8 hours in all.
  - args: {piles: [7, 16], h: 2}
    expected: 16
    note: There is only one hour for each pile.
  - {args: {piles: [4, 3], h: 20}, expected: 1}
derive: true
groups:
  - {name: sweep, generator: tight_deadlines}
  - {name: large, generator: far_from_any_guess}
growth: {generator: two_piles, unit: bananas, smallest: 1024, largest: 262144}
mistakes:
  - id: rounds-down
    message: Your speed can be too low. The last few bananas of a pile take a whole hour too.
    edit: (pile + speed - 1) // speed => pile // speed
  - id: starts-from-zero
    message: Your code fails when there is time to spare. Check the lowest speed that you try.
    edit: low, high = 1, => low, high = 0,
  - id: mishandles-ties
    message: You reject a speed that takes exactly `h` hours. That is still in time.
    edit: hours <= h => hours < h
  - id: shares-an-hour-between-piles
    message: You divide all the bananas by the hours, but one hour cannot serve two piles.
    edit: sum((pile + speed - 1) // speed for pile in piles) => sum(piles) / speed
  - id: tries-every-speed
    message: Your work grows with the size of the piles, as when you try each speed in turn.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(1)
hints:
  - Given one speed, how quickly can you tell whether it is enough?
  - If a speed is enough, so is every higher one. And no speed above the largest pile helps.
  - >-
    Do a binary search over the speeds from 1 to the largest pile. For each one that you try, add up
    the hours of every pile, rounded up, and keep the half that holds the lowest speed that is enough.
lesson:
  idea: >-
    Search the answers and not the input. The hours never rise as the speed rises, so the speeds
    split into those too slow and those fast enough. Binary search finds the first of the latter.
  time: O(n log m), for n piles of at most m bananas.
  space: O(1).
  pitfalls:
    - Round each pile's hours up before you add them.
    - Start from 1, since a speed of 0 divides by zero.
    - A speed that takes exactly `h` hours may not be the lowest that does, so keep searching.
  interview: >-
    Checking one speed takes a linear pass, and being fast enough is monotonic in the speed. So I
    binary search between 1 and the largest pile, which always works as there is an hour for each
    pile. If the middle works I keep it as the upper bound, and otherwise I go above it.
  follow_ups: [swim-in-rising-water]
