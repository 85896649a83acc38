format: 1
id: meeting-rooms
number: 252
title: Meeting Rooms
difficulty: easy
topics: [intervals, sorting]
statement: |
  Each of `intervals` is a meeting `[start, end]`, and they come in any order. Return whether one
  person can sit through all of them, which is so if no two are under way at the same time.

  A meeting may start at the very moment when another ends.
signature:
  function: can_attend_meetings
  method: canAttendMeetings
  returns: bool
  parameters:
    - name: intervals
      type: list[list[int]]
      constraints:
        min_length: 0
        max_length: 10000
        items: {length: 2, sorted: true, distinct: true, items: {min: 0, max: 1000000}}
limits: {cpu_seconds: 0.5}
examples:
  - args: {intervals: [[13, 14], [9, 11], [11, 12]]}
    expected: true
    note: One meeting ends at 11 and the next starts then, which is allowed.
  - args: {intervals: [[8, 12], [15, 17], [11, 13]]}
    expected: false
    note: Two meetings are under way between 11 and 12.
  - {args: {intervals: []}, expected: true}
derive: true
groups:
  - {name: sweep, generator: short_diaries}
  - {name: large, generator: full_diaries}
growth: {generator: no_clash, unit: meetings, smallest: 64, largest: 8192}
mistakes:
  - id: counts-touching-as-overlap
    message: You see a clash when one meeting starts just as another ends. That is allowed.
    edit: end <= next_start => end < next_start
  - id: trusts-the-order
    message: You compare neighbours in the list as it was given, but meetings come in any order.
    edit: sorted(intervals) => intervals
  - id: forgets-the-empty-input
    message: Your code fails when there are no meetings at all.
    edit: return all( => return bool(intervals[0]) and all(
    variants:
      - edit: return all( => return bool(intervals) and all(
  - id: tries-every-pair
    message: Your work grows with the square of the length, as when you compare every pair.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
hints:
  - How would you lay out the meetings to spot a clash by eye?
  - In order of start, if any two meetings clash, then some two neighbours do.
  - Sort the meetings by start. Check that each ends no later than the next one starts.
lesson:
  idea: >-
    If a meeting runs into any later one, it also runs into the very next, which starts no later. So
    after sorting, only neighbours need to be compared.
  time: O(n log n), for sorting n meetings.
  space: O(n), for the sorted copy.
  pitfalls:
    - Meetings that only touch do not clash.
    - With no meetings there is no clash, and no first meeting to read.
  interview: >-
    Checking every pair is quadratic. If I sort by start, any clash shows up between neighbours, so
    one pass is enough. I would ask whether back-to-back meetings are allowed, since that decides
    whether the comparison is strict. The sort makes it O(n log n).
  follow_ups: [meeting-rooms-ii, merge-intervals]
