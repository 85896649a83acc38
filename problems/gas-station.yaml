format: 1
id: gas-station
number: 134
title: Gas Station
difficulty: medium
topics: [greedy, prefix sums]
statement: |
  Stations numbered from 0 stand on a ring road. At station `i` you take on `gas[i]` units of fuel,
  and then burn `cost[i]` units to drive to the next. Station 0 comes after the last one.

  Your tank starts empty and has no upper limit. It may be empty as you arrive at a station, but may
  never fall below empty. Return the station from which you can drive one whole lap, or -1 if there
  is none. There is never more than one.
signature:
  function: can_complete_circuit
  method: canCompleteCircuit
  returns: int
  parameters:
    - name: gas
      type: list[int]
      constraints: {min_length: 1, max_length: 100000, items: {min: 0, max: 10000}}
    - name: cost
      type: list[int]
      constraints:
        {length: len(gas), min_length: 1, max_length: 100000, items: {min: 0, max: 10000}}
rules:
  has_at_most_one_start: At most one station allows a whole lap.
prepare: leave_one_start
limits: {cpu_seconds: 0.5}
examples:
  - args: {gas: [7, 1, 4, 5], cost: [3, 8, 2, 4]}
    expected: 2
    note: From station 2, you arrive at the next stations with 2, 3, 7 and at last 0 units.
  - args: {gas: [6, 0, 2], cost: [1, 4, 4]}
    expected: -1
    note: A lap burns 9 units, and the stations hold only 8.
derive: true
groups:
  - name: edges
    cases:
      - {name: one station with just enough, args: {gas: [4], cost: [4]}}
      - {name: no fuel is needed, args: {gas: [0], cost: [0]}}
      - {name: fuel is left over, args: {gas: [3, 0, 9], cost: [1, 5, 2]}}
  - {name: large, generator: late_failures}
growth: {generator: last_station_works, unit: stations, smallest: 64, largest: 8192}
mistakes:
  - id: never-closes-the-lap
    message: You name a station when no lap is possible. Reaching the last station is not enough.
    edit: return -1 => pass
  - id: mishandles-ties
    message: You treat an empty tank as a failure. Arriving with exactly nothing is allowed.
    edit: sum(gas) < sum(cost) => sum(gas) <= sum(cost)
    variants:
      - edit: tank < 0 => tank <= 0
  - id: greedy-choice
    message: You start at the station with the largest gain, but a greater loss may follow it.
    edit: "return start => return max(range(len(gas)), key=lambda at: gas[at] - cost[at])"
  - id: tries-every-start
    message: Your work grows with the square of the length, as when you drive from every station.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
equivalent_mutants:
  - reason: >-
      Starts before the right one still fail in time. From the right one, the tank is never exactly
      empty on the way, or that station would be a second start.
    mutants: ["start, tank = (station + 1, -1)"]
hints:
  - You start at one station and run dry after a later one. Could a start between them do better?
  - >-
    You reached each of those stations with at least an empty tank, so none of them can. And if the
    ring holds enough fuel in all, some start works.
  - >-
    Compare the two totals first. Then drive once from station 0, and whenever the tank falls below
    empty, start afresh from the next station. The last start is the answer.
lesson:
  idea: >-
    A failed drive rules out every station that it passed, so the search never goes back. The start
    that is left is the lowest point of the running balance. If the whole balance is not negative,
    the tank never falls below empty from there.
  time: O(n), for n stations.
  space: O(1).
  pitfalls:
    - A start that reaches the last station may still fail, so compare the totals.
    - A tank of exactly 0 is no failure.
    - After a failure, start at the next station and empty the tank.
  interview: >-
    If the total cost is above the total fuel, no lap is possible. Otherwise I drive once and track
    the tank. When it goes negative, no station since my start can work, because I came to each with
    a tank of at least zero, so I restart at the next one. That is linear time and constant space.
  follow_ups: [maximum-subarray, jump-game-ii]
