format: 1
id: merge-triplets-to-form-target-triplet
number: 1899
title: Merge Triplets to Form Target Triplet
difficulty: medium
topics: [greedy, arrays]
statement: |
  Each of `triplets` is a list of three numbers. To *merge* two of them, take the larger number in
  each of the three places: `[4, 1, 6]` and `[2, 8, 6]` give `[4, 8, 6]`. The result replaces one of
  the two, and can be merged again.

  You may merge as often as you like, or not at all. Return whether you can make one of the triplets
  equal to `target`.
signature:
  function: merge_triplets
  method: mergeTriplets
  returns: bool
  parameters:
    - name: triplets
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 100000
        items: {min_length: 3, max_length: 3, items: {min: 1, max: 1000}}
    - name: target
      type: list[int]
      constraints: {min_length: 3, max_length: 3, items: {min: 1, max: 1000}}
prepare: often_aim_at_a_merge
limits: {cpu_seconds: 1}
examples:
  - args: {triplets: [[6, 1, 2], [9, 4, 8], [3, 4, 1], [5, 2, 8]], target: [6, 4, 8]}
    expected: true
    note: Merge all but `[9, 4, 8]`.
  - args: {triplets: [[7, 3, 1], [2, 9, 5]], target: [7, 3, 5]}
    expected: false
    note: The only 5 comes with a 9, which is too large for the middle place.
derive: true
groups:
  - name: edges
    cases:
      - {name: no merge is needed, args: {triplets: [[4, 9, 2]], target: [4, 9, 2]}}
      - {name: right numbers in wrong places, args: {triplets: [[2, 1, 3]], target: [2, 3, 3]}}
      - name: one place matches three times
        args: {triplets: [[5, 1, 1], [5, 2, 1], [5, 1, 2]], target: [5, 3, 3]}
      - {name: the first is too large, args: {triplets: [[3, 2, 2], [2, 1, 1]], target: [2, 2, 2]}}
      - {name: the last is too large, args: {triplets: [[2, 2, 3], [1, 1, 2]], target: [2, 2, 2]}}
  - {name: large, generator: three_needles}
mistakes:
  - id: uses-oversized-triplets
    message: You take a number from a triplet that is too large in another place.
    edit: if a <= x and b <= y and c <= z =>
  - id: merges-everything
    message: You merge all the triplets, but you may leave some out.
    edit: return all( => return len(usable) == len(triplets) and all(
  - id: ignores-the-places
    message: You accept a number of the target from any place, but merging never moves a number.
    edit: triplet[place] == wanted => wanted in triplet
hints:
  - A merge never lowers a number. Which triplets can you therefore never use?
  - Merging a triplet that nowhere exceeds the target can do no harm, so use all of those.
  - >-
    Skip each triplet that is too large in some place. For each of the three places, check that one
    of the others has the target's number there.
lesson:
  idea: >-
    Numbers only rise. So a triplet that exceeds the target anywhere spoils the result for good,
    and any other is safe. Merging all the safe ones comes as close to the target as you can get.
  time: O(n), for n triplets.
  space: O(n) for a list of the safe triplets, or O(1) if you merge them as you go.
  pitfalls:
    - A triplet that matches in one place is useless if it is too large in another.
    - Count the places that match, and not the matches, since one place may match many times.
    - A merge may take three triplets, so trying pairs is not enough.
  interview: >-
    A maximum can never come down, so I discard every triplet that is above the target anywhere. The
    rest are harmless, so I may as well merge them all. The answer is yes if each of the three
    target values appears in its own place among them. That takes linear time.
  follow_ups: [hand-of-straights, partition-labels]
