format: 1
id: graph-valid-tree
number: 261
title: Graph Valid Tree
difficulty: medium
topics: [graphs, depth-first search, union-find]
statement: |
  A graph has `n` nodes, numbered from 0. Each pair `[a, b]` in `edges` joins two of them, and can
  be followed either way.

  The graph is a **tree** if every node can be reached from every other, and no run of different
  edges leads from a node back to itself. Return whether it is one.
signature:
  function: valid_tree
  method: validTree
  returns: bool
  parameters:
    - {name: n, type: int, constraints: {min: 1, max: 2000}}
    - name: edges
      type: list[list[int]]
      constraints: {min_length: 0, max_length: 5000, edges: {nodes: n}}
limits: {cpu_seconds: 1}
examples:
  - {args: {n: 4, edges: [[2, 0], [3, 1], [2, 3]]}, expected: true}
  - args: {n: 4, edges: [[0, 2], [2, 3], [3, 0], [1, 3]]}
    expected: false
    note: Nodes 0, 2 and 3 form a cycle.
  - args: {n: 3, edges: [[2, 1]]}
    expected: false
    note: Node 0 is cut off.
derive: true
groups:
  - name: edges
    cases:
      - {name: a single node, args: {n: 1, edges: []}, expected: true}
      - {name: a cycle and a lone node, args: {n: 4, edges: [[0, 1], [1, 2], [2, 0]]}}
      - {name: a cycle and a pair, args: {n: 5, edges: [[0, 1], [2, 3], [3, 4], [4, 2]]}}
      - {name: a pair and a cycle, args: {n: 5, edges: [[0, 1], [1, 2], [0, 2], [3, 4]]}}
  - {name: large, generator: trees_and_near_misses}
mistakes:
  - id: only-counts-edges
    message: You accept any graph with the right number of edges, even one that is in pieces.
    edit: len(seen) == n => True
  - id: ignores-cycles
    message: You accept a connected graph that has a cycle.
    edit: len(edges) != n - 1 => False
  - id: ignores-separate-parts
    message: You accept a graph that has no cycle but is in several pieces.
    base: accepted/union_find.py
    edit: return parts == 1 => return True
  - id: follows-edges-one-way
    message: You reject some trees, as if each edge led only from its first node.
    edit: neighbours[b].append(a) =>
hints:
  - How many edges does a tree with `n` nodes have? Is having that many enough?
  - A connected graph with exactly `n - 1` edges has none to spare for a cycle.
  - >-
    Check the number of edges first. Then list each node's neighbours, search from node 0, and see
    whether the search reaches all the nodes.
lesson:
  idea: >-
    Take three properties: connected, free of cycles, and `n - 1` edges. Any two of them imply the
    third. The count and connectedness are the easiest two to test.
  time: O(n), since more than `n - 1` edges are refused at once.
  space: O(n), for the adjacency lists.
  pitfalls:
    - The right number of edges is not enough, as a triangle beside a lone node shows.
    - If you search for a cycle instead, the edge back to the node you came from is not one.
    - A single node with no edges is a tree.
  interview: >-
    A tree is a connected graph with n minus one edges. I check the count, and then run one search
    to confirm that every node is reached. That is linear. Union-find also works: no edge may join
    two nodes of the same set, and one set must be left.
  follow_ups: [redundant-connection, min-cost-to-connect-all-points]
