format: 1
id: cheapest-route
title: Cheapest Route
difficulty: medium
topics: [Dijkstra's algorithm, shortest paths, graphs]
order: 14
statement: |
  There are `n` towns, numbered from `0` to `n - 1`. Each item `(origin, destination, toll)` of
  `roads` is a **one-way** road from `origin` to `destination`, which costs `toll` to use.

  A toll may be zero. Several roads may join the same two towns, and a road may lead back to the
  town that it left.

  Return the lowest total toll of a route from the town `start` to the town `end`, or `-1` if there
  is no such route. If `start` and `end` are the same town, the answer is `0`.
signature:
  function: cheapest_route
  returns: int
  parameters:
    - name: n
      type: int
      constraints: {min: 1, max: 20000}
    - name: roads
      type: list[tuple[int, int, int]]
      constraints:
        min_length: 0
        max_length: 40000
        items:
          fields: [{min: 0, max: 19999}, {min: 0, max: 19999}, {min: 0, max: 1000000}]
    - name: start
      type: int
      constraints: {min: 0, max: 19999}
    - name: end
      type: int
      constraints: {min: 0, max: 19999}
rules:
  towns_exist: "`start`, `end` and both towns of every road are less than `n`."
limits: {cpu_seconds: 1, memory_mib: 256}
examples:
  - args: {n: 4, roads: [[0, 3, 9], [0, 1, 2], [1, 2, 3], [2, 3, 1], [0, 2, 7]], start: 0, end: 3}
    expected: 6
    note: 0 → 1 → 2 → 3 costs 2 + 3 + 1, which is less than the direct road.
  - args: {n: 3, roads: [[0, 1, 4], [2, 1, 1]], start: 0, end: 2}
    expected: -1
    note: The only road at town 2 leads away from it.
  - args: {n: 3, roads: [[2, 0, 5], [2, 0, 8], [0, 1, 0]], start: 2, end: 1}
    expected: 5
    note: Take the cheaper of the two roads to town 0, and then the free one.
groups:
  - name: edges
    weight: 1
    cases:
      - {name: one town, args: {n: 1, roads: [], start: 0, end: 0}, expected: 0}
      - {name: no roads, args: {n: 2, roads: [], start: 0, end: 1}, expected: -1}
      - name: already there, on a ring road
        args: {n: 2, roads: [[0, 1, 3], [1, 0, 4]], start: 1, end: 1}
        expected: 0
      - name: the whole route is free
        args: {n: 2, roads: [[0, 1, 0]], start: 0, end: 1}
        expected: 0
      - name: the cheapest of three roads is listed second
        args: {n: 2, roads: [[0, 1, 5], [0, 1, 2], [0, 1, 7]], start: 0, end: 1}
        expected: 2
      - name: a road leads back to its own town
        args: {n: 2, roads: [[0, 0, 1], [0, 1, 3], [1, 1, 0]], start: 0, end: 1}
        expected: 3
      - name: a free circle leads nowhere
        args: {n: 3, roads: [[0, 1, 0], [1, 0, 0]], start: 0, end: 2}
        expected: -1
      - name: a town on the way is first seen by a dear road
        args: {n: 4, roads: [[0, 1, 5], [0, 2, 1], [2, 1, 1], [1, 3, 1]], start: 0, end: 3}
        expected: 3
      - name: many cheap roads cost more than one dear road
        args: {n: 4, roads: [[0, 1, 2], [1, 2, 2], [2, 3, 2], [0, 3, 5]], start: 0, end: 3}
        expected: 5
      - name: the best route avoids the town nearest to both ends
        args: {n: 5, roads: [[0, 1, 5], [1, 4, 5], [0, 2, 3], [2, 3, 3], [3, 4, 3]], start: 0, end: 4}
        expected: 9
      - name: searches from both ends first meet on a dearer route
        args: {n: 4, roads: [[2, 1, 6], [0, 2, 1], [1, 3, 5], [2, 1, 3], [0, 3, 6]], start: 0, end: 3}
        expected: 6
  - {name: sweep, weight: 2, generator: sweep, sweep: {always: 300}}
  - {name: large, weight: 2, generator: large}
growth: {generator: ever_cheaper_offers, unit: towns, smallest: 32, largest: 8192}
mistakes:
  - id: breadth-first
    sign: takes_the_fewest_roads
    message: >-
      You give the toll of a route with the fewest roads, which is not always the cheapest. That
      happens when the first route to reach each town in breadth-first order is kept.
    base: accepted/table_of_costs.py
    edit: |
      heappop(heap) => heap.pop(0)
      or paid + toll < best[destination] =>
      heappush(heap, (paid + toll, destination)) => heap.append((paid + toll, destination))
  - id: settles-when-queued
    sign: keeps_the_first_offer
    message: >-
      You answer as if a town's cost were fixed by the first road seen to it. A cheaper way there
      can still turn up while the town is waiting its turn.
    base: accepted/table_of_costs.py
    edit: or paid + toll < best[destination] =>
  - id: stops-at-first-sight
    sign: keeps_the_first_offer_for_the_end
    message: >-
      You answer as if the first road seen to the end settled its cost. That road may be dear, and a
      town that is still waiting may have a cheaper one.
    edit: |
      - heappush(heap, (paid + toll, destination))
      + if destination == end:
      +     return paid + toll
      + heappush(heap, (paid + toll, destination))
  - id: drives-both-ways
    message: You use roads in both directions. Each one leads only from its origin to its destination.
    edit: "in roads: => in roads + [(b, a, toll) for a, b, toll in roads]:"
  - id: keeps-one-road-per-pair
    sign: forgets_parallel_roads
    message: >-
      Where several roads join the same two towns, you answer as if there were just one of them, and
      not always the cheapest.
    edit: in roads_from[town] => in dict(roads_from[town]).items()
  - id: skips-free-roads
    message: You treat a toll of zero as if there were no road. A free road is still a road.
    edit: "in roads: => in [road for road in roads if road[2]]:"
  - id: infinity-too-small
    sign: gives_up_on_dear_routes
    message: >-
      You take a very dear route for no route at all. A total can come close to 20,000,000,000, so
      check the number that stands for infinity.
    base: accepted/table_of_costs.py
    edit: |
      - destination not in best or paid + toll < best[destination]
      + paid + toll < best.get(destination, 10**9)
  - id: goes-over-the-towns-again
    verdicts: [time_limit]
    sign: takes_a_pass_for_each_town
    message: >-
      Your work grows with the square of the number of towns. That happens when you scan them all
      for the cheapest, or take them in an order that makes you correct their costs again and again.
hints:
  - >-
    Try breadth-first search on the first example. Why is the first route to arrive no longer the
    best?
  - >-
    Of the towns that you have found but not yet left, look at the one that is cheapest to reach. No
    toll is negative. Could any other route still get there for less?
  - >-
    Keep a heap of (total toll, town). Pop the cheapest, and skip it if that town is settled.
    Otherwise settle it, and push each of its roads with the toll added. Stop when you pop the end.
lesson:
  idea: >-
    Dijkstra's algorithm is breadth-first search with a heap for its queue, so that towns are taken
    in order of cost and not of roads used. The cheapest waiting town cannot be reached for less,
    since any other route passes through a town that already costs as much.
  time: O(n + m log m), for n towns and m roads.
  space: O(n + m), for the lists of roads and the heap.
  pitfalls:
    - A town's cost is final when it leaves the heap, not when it joins. That holds for the end too.
    - The heap compares tuples from the left, so the cost must come first.
    - A matrix, or a dict keyed by two towns, loses parallel roads unless it keeps the cheapest.
    - A total can be far greater than any one toll, so 10⁹ is too small to stand for infinity.
    - With a negative toll the argument fails, and you need the Bellman-Ford algorithm.
  interview: >-
    The roads have different costs, so breadth-first search would minimise the wrong thing. No cost
    is negative, so I use Dijkstra's algorithm: pop the cheapest town from a heap, settle it, and push
    its neighbours. A town can be in the heap several times, and I skip all but its first appearance.
    Each road is pushed at most once, which gives O(m log m).
  follow_ups: [fewest-walls, far-knight]
