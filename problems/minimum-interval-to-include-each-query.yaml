format: 1
id: minimum-interval-to-include-each-query
number: 1851
title: Minimum Interval to Include Each Query
difficulty: hard
topics: [intervals, heap, sorting]
statement: |
  An interval `[left, right]` holds the whole numbers from `left` to `right`, both included. Its size
  is how many numbers it holds, so `[5, 7]` has size 3.

  For each number in `queries`, find the least size of any of the `intervals` that holds it, or -1 if
  none does. Return these answers in the order of `queries`.
signature:
  function: min_interval
  method: minInterval
  returns: list[int]
  parameters:
    - name: intervals
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 100000
        items: {length: 2, sorted: true, items: {min: 1, max: 10000000}}
    - name: queries
      type: list[int]
      constraints: {min_length: 1, max_length: 100000, items: {min: 1, max: 10000000}}
limits: {cpu_seconds: 3}
examples:
  - args: {intervals: [[5, 7], [1, 10], [7, 8]], queries: [7, 2, 12, 5]}
    expected: [2, 10, -1, 3]
    note: All three intervals hold 7, and [7, 8] is the smallest.
  - {args: {intervals: [[6, 6], [3, 9]], queries: [6, 9, 6]}, expected: [1, 7, 1]}
derive: true
groups:
  - {name: sweep, generator: short_lines}
  - {name: large, generator: long_searches}
growth: {generator: nested_intervals, unit: intervals and queries, smallest: 64, largest: 8192}
mistakes:
  - id: off-by-one
    message: Your sizes are one too small. An interval holds both of its ends.
    edit: right - left + 1 => right - left
    sign: off_by(-1)
  - id: leaves-out-an-end
    message: You pass over an interval when the query is exactly one of its ends.
    edit: "[1] < query => [1] <= query"
    variants:
      - edit: "[0] <= query => [0] < query"
  - id: loses-the-positions
    message: Your answers follow the sorted queries, and not `queries` as it was given.
    edit: for query in queries] => for query in sorted(queries)]
  - id: stops-too-early
    message: You can answer with an interval that ends before the query. Several may end at once.
    edit: while started => if started
  - id: tries-every-pair
    message: Your work grows with the square of the input, as when each query tries every interval.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
hints:
  - You have all the queries in advance. In what order would they be easiest to answer?
  - >-
    As the queries rise, each interval starts to count once and stops counting once. Of those that
    count, you need only the smallest.
  - >-
    Sort the intervals and the queries. For each query, push the intervals that have started on a
    min-heap by size, and pop while the top one has ended. Then put the answers back in order.
lesson:
  idea: >-
    Answering the queries in rising order turns the problem into one sweep. A heap by size holds the
    intervals that have started. One that has ended is no use to any later query, but it does no harm
    until it reaches the top, so it is dropped only then.
  time: O(n log n + q log q), for n intervals and q queries.
  space: O(n + q), for the heap and the answers.
  pitfalls:
    - Push the new intervals before you pop, since some of them may have ended already.
    - Both ends belong to an interval, in its size and in the comparisons.
    - The answers go in the original order, and a query may occur twice.
  interview: >-
    I answer the queries offline, in sorted order. For each, I add the intervals that have started to
    a min-heap keyed by size, and lazily remove those on top that have ended. The top is then the
    answer. Each interval enters and leaves the heap at most once, so it costs about as much as the
    sorting.
  follow_ups: [meeting-rooms-ii, sliding-window-maximum]
