format: 1
id: meeting-rooms-ii
number: 253
title: Meeting Rooms II
difficulty: medium
topics: [intervals, heap, sorting]
statement: |
  Each of `intervals` is a meeting `[start, end]`, and they come in any order. A meeting needs a room
  to itself for all of that time. The room is free for another from the very moment when it ends.

  Return the fewest rooms that can hold all the meetings.
signature:
  function: min_meeting_rooms
  method: minMeetingRooms
  returns: int
  parameters:
    - name: intervals
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 10000
        items: {length: 2, sorted: true, distinct: true, items: {min: 0, max: 1000000}}
limits: {cpu_seconds: 0.5}
examples:
  - args: {intervals: [[10, 14], [9, 12], [16, 17], [11, 13]]}
    expected: 3
    note: Three meetings are under way between 11 and 12.
  - args: {intervals: [[3, 6], [6, 8], [1, 3]]}
    expected: 1
    note: Each meeting starts just as another ends.
derive: true
groups:
  - {name: sweep, generator: short_days}
  - {name: large, generator: busy_days}
growth: {generator: all_at_once, unit: meetings, smallest: 64, largest: 8192}
mistakes:
  - id: counts-touching-as-overlap
    message: You do not reuse a room for a meeting that starts just as another ends.
    edit: free_at[0] <= start => free_at[0] < start
  - id: trusts-the-order
    message: You hand out rooms in the order of the list, but meetings come in any order.
    edit: sorted(intervals) => intervals
  - id: forgets-the-peak
    message: You count the rooms in use when the last meeting starts. More may be needed earlier.
    edit: if free_at and => while free_at and
  - id: tries-every-pair
    message: Your work grows with the square of the length, as when you compare every pair.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
hints:
  - Take the meetings in order of start. When does one of them force you to open a new room?
  - Only the room that comes free first matters. If that one is still busy, they all are.
  - >-
    Keep a min-heap with the end time of each room. For each meeting in order of start, remove the
    top if that room is free by then, and push the meeting's end. Count the rooms at the end.
lesson:
  idea: >-
    A new room is opened only when all the others are busy, so the number of rooms is the most
    meetings that are ever under way at once. A heap of end times finds the room that is free first.
    Sweeping the sorted starts and ends counts the same peak.
  time: O(n log n), for n meetings.
  space: O(n), for the heap and the sorted copy.
  pitfalls:
    - When a start and an end fall at the same time, handle the end first.
    - If you pop every finished meeting, the heap shrinks, so track its greatest size.
    - One long meeting can overlap many others that do not overlap each other.
  interview: >-
    I go through the meetings by start time, with a min-heap of when each room is free. If the
    earliest room is free I reuse it, and otherwise I open another. At that moment every room is
    busy, so no schedule could use fewer. It takes O(n log n).
  follow_ups: [minimum-interval-to-include-each-query, task-scheduler]
