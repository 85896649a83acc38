format: 1
id: min-cost-to-connect-all-points
number: 1584
title: Min Cost to Connect All Points
difficulty: medium
topics: [graphs, minimum spanning tree, greedy]
statement: |
  `points` lists different places as `[x, y]`. You may lay a cable between any two of them. A cable
  from `[x1, y1]` to `[x2, y2]` costs `|x1 - x2| + |y1 - y2|`. Cables meet only at their ends.

  Return the least total cost of a network in which each place is linked to every other, directly
  or by way of other places.
signature:
  function: min_cost_connect_points
  method: minCostConnectPoints
  returns: int
  parameters:
    - name: points
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 1000
        distinct: true
        items: {length: 2, items: {min: -1000000, max: 1000000}}
prepare: keep_it_small
limits: {cpu_seconds: 5, memory_mib: 512}
examples:
  - args: {points: [[1, 4], [-2, 1], [5, 1], [1, 1]]}
    expected: 10
    note: Link each of the other three to [1, 1], for 3 + 3 + 4.
  - args: {points: [[0, 0], [8, 1], [0, 2], [9, 1]]}
    expected: 12
    note: The two close pairs cost 2 and 1, and joining the pairs costs 9.
derive: true
groups:
  - {name: large, generator: full_size}
growth: {generator: scattered, unit: points, smallest: 15, largest: 480}
mistakes:
  - id: builds-a-path
    message: You always lay the next cable from the place that you added last. A network may branch.
    edit: min(cost, abs(a - x) + abs(b - y)) => abs(a - x) + abs(b - y)
  - id: trusts-the-order
    message: >-
      You link each place to the nearest one before it in the list. A later one may be better.
    edit: min(cheapest, key=cheapest.__getitem__) => next(iter(cheapest))
  - id: ignores-cycles
    message: You take the cheapest cables even when they form a loop, so some places stay cut off.
    base: accepted/kruskal.py
    edit: if first != second => if True
equivalent_mutants:
  - reason: The tree costs the same whichever place it grows from.
    mutants: ["x, y = points[-1]"]
hints:
  - Some places are linked already, and the rest are not. Which cable is surely worth laying next?
  - The cheapest cable from the linked places to any of the others is always part of a best network.
  - >-
    Start from one place, and keep for each other the cost of its cheapest cable to the network. Add
    the place with the least cost, and see if cables from it lower the costs of those that are left.
lesson:
  idea: >-
    This is a minimum spanning tree. However the places are split in two, the cheapest cable across
    the split belongs to some best tree. Prim's algorithm applies that to a tree as it grows.
  time: O(n²), for n places. A heap, or Kruskal's sort of all the pairs, takes O(n² log n).
  space: O(n), for the costs.
  pitfalls:
    - Linking each place to its nearest neighbour can leave separate clusters.
    - >-
      The key is the cost of one cable, and not the distance from the start as in Dijkstra's
      algorithm.
    - Comparing every linked place with every other in each round is cubic.
  interview: >-
    It is a minimum spanning tree of a complete graph. I use Prim's algorithm, keeping each outside
    point's cheapest link to the tree, and updating those after each addition. With n squared edges,
    a plain scan for the minimum beats a heap, and I never need to store the edges.
  follow_ups: [network-delay-time, swim-in-rising-water]
