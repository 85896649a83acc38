format: 1
id: cheapest-flights-within-k-stops
number: 787
title: Cheapest Flights Within K Stops
difficulty: medium
topics: [graphs, shortest paths, dynamic programming]
statement: |
  An airline serves `n` cities, numbered from 0. An entry `[a, b, price]` in `flights` is a one-way
  flight from city `a` to city `b`.

  You want to get from `src` to `dst`, and will change planes at most `k` times on the way. Return
  the least that such a journey can cost, or -1 if there is none.
signature:
  function: find_cheapest_price
  method: findCheapestPrice
  returns: int
  parameters:
    - {name: n, type: int, constraints: {min: 2, max: 100}}
    - name: flights
      type: list[list[int]]
      constraints:
        min_length: 0
        max_length: 4950
        edges: {nodes: n, directed: true, weight: {min: 1, max: 10000}}
    - {name: src, type: int, constraints: {min: 0, at_most: n - 1}}
    - {name: dst, type: int, constraints: {min: 0, at_most: n - 1, differs_from: src}}
    - {name: k, type: int, constraints: {min: 0, at_most: n - 1}}
rules:
  has_few_enough_flights: There are at most `n * (n - 1) / 2` flights.
prepare: drop_extra_flights
limits: {cpu_seconds: 2}
examples:
  - args: {n: 4, flights: [[3, 1, 2], [1, 2, 3], [2, 0, 4], [3, 2, 8]], src: 3, dst: 0, k: 1}
    expected: 12
    note: 3 → 2 → 0 costs 8 + 4. Going through city 1 as well would cost 9, but needs two changes.
  - args: {n: 3, flights: [[1, 0, 7], [0, 2, 5], [2, 1, 1]], src: 1, dst: 2, k: 0}
    expected: -1
    note: There is no direct flight from city 1 to city 2.
derive: true
groups:
  - {name: sweep, generator: small_detours, sweep: {always: 200}}
  - {name: large, generator: large_detours}
growth: {generator: many_routes, unit: cities, smallest: 4, largest: 64}
mistakes:
  - id: off-by-one
    message: You allow one flight too few. With `k` changes, a journey has `k + 1` flights.
    edit: range(k + 1) => range(k)
  - id: chains-flights-in-one-round
    message: Some of your journeys have too many changes. Check if one round can add two flights.
    edit: dict(cheapest) => cheapest
  - id: greedy-choice
    message: You keep only the cheapest way to each city. A dearer one may have more changes left.
    base: accepted/dijkstra.py
    edit: taken < fewest_flights[city] => fewest_flights[city] > n
  - id: tries-every-route
    message: Your work grows exponentially, as when you follow every route separately.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(4, inf)
hints:
  - Why might the cheapest way to a city in the middle be no part of the best journey?
  - If you know the least cost of each city with at most i flights, you can find it for i + 1.
  - >-
    Run `k + 1` rounds. In each, try every flight as an extension of the costs from the round
    before. Read from a copy of those costs, so that one round adds only one flight.
lesson:
  idea: >-
    Bellman-Ford's rounds count edges. If each round reads only the round before, then after i of
    them every city holds its least cost with at most i flights. So stop after `k + 1`.
  time: O(k × (n + E)), for E flights.
  space: O(n), for two sets of costs.
  pitfalls:
    - A limit of `k` changes allows `k + 1` flights.
    - Updating the costs in place lets one round chain several flights.
    - >-
      Dijkstra's algorithm must revisit a city that it reaches with fewer flights, even at more
      cost.
  interview: >-
    Plain Dijkstra fails, because a cheap route can use up the stops. I run Bellman-Ford for k plus
    one rounds, relaxing every flight against a snapshot of the previous round. That is dynamic
    programming on the number of flights, and takes k times the number of edges.
  follow_ups: [network-delay-time, coin-change]
