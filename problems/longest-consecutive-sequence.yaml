format: 1
id: longest-consecutive-sequence
number: 128
title: Longest Consecutive Sequence
difficulty: medium
topics: [hash table, arrays]
statement: |
  A *run* is one or more whole numbers that go up in steps of 1, such as 6, 7, 8. Return the length
  of the longest run whose numbers are all in `nums`, or 0 if `nums` is empty.

  It does not matter where they stand in the list, or how often they appear. Aim for O(n) time.
signature:
  function: longest_consecutive
  method: longestConsecutive
  returns: int
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 0, max_length: 100000, items: {min: -1000000000, max: 1000000000}}
limits: {cpu_seconds: 1}
examples:
  - {args: {nums: [12, 7, 30, 9, 11, 8]}, expected: 3, note: "The run is 7, 8, 9."}
  - args: {nums: [0, -2, -1, 5, -1, 1]}
    expected: 4
    note: The run goes from -2 to 1. The second -1 adds nothing.
derive: true
groups:
  - name: edges
    cases:
      - {name: the two bounds, args: {nums: [1000000000, -1000000000, 999999999]}}
      - {name: a late value joins two runs, args: {nums: [1, 2, 4, 5, 3, 6, 0, 3]}}
  - {name: large, generator: long_runs}
growth: {generator: one_run, unit: numbers, smallest: 64, largest: 8192}
mistakes:
  - id: ignores-duplicates
    message: A repeated value cuts your run short, or is counted twice in it.
    base: accepted/sorts.py
    edit: set(nums) => nums
    variants:
      - base: accepted/sorts.py
        edit: |
          set(nums) => nums
          value - 1 == previous => previous in (value - 1, value)
  - id: forgets-the-empty-input
    message: You answer 1 for an empty list, which has no run at all.
    edit: longest = 0 => longest = 1
  - id: trusts-the-order
    message: You find a run only when its values come in order in the list. They may be anywhere.
    base: accepted/sorts.py
    edit: sorted(set(nums)) => nums
  - id: walks-a-run-again
    message: Your work grows with the square of the length. Check how often you walk the same run.
    verdicts: [time_limit]
    edit: if start - 1 not in values => if True
    sign: growth(2)
hints:
  - How can you tell that a value is the first of its run, without sorting?
  - A value starts a run if the number just below it is missing. A set answers that at once.
  - >-
    Put the values in a set. From each value of the set that starts a run, count upwards while the
    next number is there. Keep the longest count.
lesson:
  idea: >-
    Walk a run only from its first value. Each value is then stepped on by just one walk, so the
    nested loops are linear together. The tests cannot enforce O(n) against sorting, which passes.
  time: O(n), for n numbers.
  space: O(n), for the set.
  pitfalls:
    - Walking up from every value is quadratic on one long run.
    - Loop over the set. In the list, a run's first value may appear thousands of times.
    - If you sort, a repeated value must neither end a run nor lengthen it.
  interview: >-
    Sorting gives O(n log n). To reach linear time I put the values in a set, and count upwards only
    from those with no predecessor. There is a loop inside a loop, but each value belongs to one
    run, and each run is walked once.
  follow_ups: [hand-of-straights, longest-increasing-subsequence]
