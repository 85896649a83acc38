format: 1
id: redundant-connection
number: 684
title: Redundant Connection
difficulty: medium
topics: [graphs, union-find, cycle detection]
statement: |
  A connected, undirected graph has `n` nodes, numbered from 1, and also `n` edges. That is one edge
  more than it needs to stay connected. `edges` lists each edge as `[a, b]`, with `a < b`.

  Find the edges that could each be taken out with the graph still connected. Return the one of them
  that stands latest in `edges`, written as it is there.
signature:
  function: find_redundant_connection
  method: findRedundantConnection
  returns: list[int]
  parameters:
    - name: edges
      type: list[list[int]]
      constraints:
        min_length: 3
        max_length: 1000
        items: {length: 2, items: {min: 1, at_most: len(edges)}}
rules:
  is_simple: "Each edge `[a, b]` has `a < b`, and no edge is listed twice."
  is_connected: The edges connect all the nodes from 1 to `len(edges)`.
prepare: tree_and_one_more
limits: {cpu_seconds: 3}
examples:
  - args: {edges: [[2, 4], [1, 4], [1, 2], [3, 4]]}
    expected: [1, 2]
    note: Any of the first three could go. Without the last, node 3 would be cut off.
  - args: {edges: [[1, 5], [2, 3], [3, 5], [3, 4], [1, 4]]}
    expected: [1, 4]
derive: true
groups:
  - {name: large, generator: long_paths}
mistakes:
  - id: takes-seen-for-connected
    message: You pick an edge because both its ends have appeared before. They may still be apart.
    edit: |
      for a, b in edges => for at, (a, b) in enumerate(edges)
      first == second => {a, b} <= set(sum(edges[:at], []))
  - id: joins-nodes-for-roots
    message: You lose some connections, as when a union moves one node and not its whole set.
    edit: parent[first] = second => parent[a] = second
  - id: mishandles-ties
    message: You return the earliest edge that could go. The latest is wanted.
    edit: in edges => in reversed(edges)
equivalent_mutants:
  - reason: A graph with as many edges as nodes has a cycle, so the loop never runs out.
    mutants: ["without: return []"]
hints:
  - Which edges can go without cutting the graph in two?
  - >-
    Add the edges in order. Just one of them joins two nodes that are connected already. Where does
    it stand among the edges of the cycle?
  - >-
    Keep the nodes in disjoint sets. For each edge, find the roots of its ends. If they are the
    same, return the edge. Otherwise merge the two sets.
lesson:
  idea: >-
    The graph has exactly one cycle, and the edges that can go are the edges of that cycle. When
    they are added in order, the latest is the one that closes it. Union-find notices that moment.
  time: O(n log n) with path compression. Union by size as well makes it almost linear.
  space: O(n), for the parents.
  pitfalls:
    - Two nodes that have both appeared may still be in different pieces.
    - A union must link the two roots, and not the two nodes.
    - The nodes are numbered from 1, so a list of parents needs `n + 1` places.
  interview: >-
    A tree plus one edge has a single cycle, and I want that cycle's last edge. I add the edges to a
    union-find in order, and return the first whose ends already share a root. A search before each
    edge would also work, in quadratic time.
  follow_ups: [min-cost-to-connect-all-points, graph-valid-tree]
