format: 1
id: 3sum
number: 15
title: 3Sum
difficulty: medium
topics: [two pointers, sorting]
statement: |
  Find every way to make a total of 0 from three values of `nums`, taken from three different
  positions. Return each way as a list of its three values.

  Two ways with the same values count as one, whatever their positions or order, so give it only
  once. The ways may come in any order, and so may the values within each.
signature:
  function: three_sum
  method: threeSum
  returns: list[list[int]]
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 3, max_length: 3000, items: {min: -100000, max: 100000}}
prepare: shorten_and_plant
comparison: {unordered: [0, 1]}
limits: {cpu_seconds: 2.5}
examples:
  - args: {nums: [3, -6, 1, 3, 5, -4]}
    expected: [[-6, 1, 5], [-6, 3, 3], [-4, 1, 3]]
    note: Either 3 could go with -4 and 1, but that way is given once.
  - args: {nums: [4, -2, 0, 7]}
    expected: []
    note: There is only one -2, so 4, -2, -2 is not a way.
derive: true
groups:
  - name: edges
    cases:
      - {name: three zeros, args: {nums: [0, 0, 0]}}
      - {name: many zeros, args: {nums: [0, 0, 0, 0, 0]}}
      - {name: two zeros, args: {nums: [0, 5, 0, -5]}}
      - {name: every value twice, args: {nums: [-3, 1, 2, -3, 1, 2]}}
      - {name: the smallest is used twice, args: {nums: [-3, 6, -3]}}
      - {name: nested pairs, args: {nums: [4, 1, -7, 6, 3, 5, 2]}}
  - {name: large, generator: full_size}
growth: {generator: no_triple, unit: numbers, smallest: 16, largest: 1024}
mistakes:
  - id: ignores-duplicates
    message: You give the same three values more than once when the list has repeats.
    edit: if first > 0 and value == nums[first - 1] => if False
    variants:
      - edit: |
          - while low < high and nums[low] == middle:
          -     low += 1
          + low += 1
          + high -= 1
  - id: drops-repeated-values
    message: You miss the ways that use equal values from different positions.
    edit: sorted(nums) => sorted(set(nums))
  - id: uses-an-item-twice
    message: You use one position twice, so a way has more copies of a value than the list does.
    edit: first + 1, => first,
  - id: stops-too-early
    message: You find only one way for each smallest value. There may be several.
    edit: |
      - while low < high and nums[low] == middle:
      -     low += 1
      + break
  - id: tries-every-triple
    message: Your work grows with the cube of the length, as when you try every three positions.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(3)
equivalent_mutants:
  - reason: The search for this first value ends whether `low` reaches `high` or passes it.
    mutants: ["while low <= high and nums[low] == middle"]
hints:
  - If you fix one of the three values, which simpler problem is left?
  - In a sorted list, two pointers find all pairs with a given sum, and equal values are neighbours.
  - >-
    Sort. Take each different value as the smallest of the three, and close in from both ends of the
    rest. After a match, move past every copy of the middle value.
lesson:
  idea: >-
    Sorting does two jobs. It lets two pointers find the other two values in one pass, and it puts
    equal values together, so repeats can be skipped before they are made.
  time: O(n²), for n numbers.
  space: O(n) for the sorted copy, beyond the answer.
  pitfalls:
    - Skip a first value that equals the one before it. Comparing with the next one loses answers.
    - Carry on after a match, as the same first value may have other pairs.
    - Checking `triple not in answer` scans a list that may hold thousands of triples.
  interview: >-
    Three loops are cubic. I sort, fix the smallest value, and look for the other two with two
    pointers, which is quadratic in all. Skipping equal neighbours, for the first value and after
    each match, keeps the triples distinct with no set.
  follow_ups: [container-with-most-water, combination-sum-ii]
