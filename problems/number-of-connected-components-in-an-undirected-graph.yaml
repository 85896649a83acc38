format: 1
id: number-of-connected-components-in-an-undirected-graph
number: 323
title: Number of Connected Components in an Undirected Graph
difficulty: medium
topics: [graphs, depth-first search, union-find]
statement: |
  A graph has `n` nodes, numbered from 0. Each pair `[a, b]` in `edges` joins two of them, and can
  be followed either way.

  Two nodes are in the same **component** if some run of edges leads from one to the other. A node
  with no edges is a component by itself. Return how many components there are.
signature:
  function: count_components
  method: countComponents
  returns: int
  parameters:
    # There is at least one edge, so there are at least two nodes.
    - {name: n, type: int, constraints: {min: 2, max: 2000}}
    - name: edges
      type: list[list[int]]
      constraints: {min_length: 1, max_length: 5000, edges: {nodes: n}}
limits: {cpu_seconds: 1}
examples:
  - args: {n: 6, edges: [[0, 4], [2, 4], [1, 5]]}
    expected: 3
    note: The components are {0, 2, 4}, {1, 5} and {3}.
  - {args: {n: 4, edges: [[0, 3], [1, 2], [1, 3], [2, 3]]}, expected: 1}
derive: true
groups:
  - {name: large, generator: tangled_parts}
mistakes:
  - id: follows-edges-one-way
    message: You count too many components, as if each edge led only from its first node.
    edit: neighbours[b].append(a) =>
  - id: ignores-lone-nodes
    message: You leave out the nodes that have no edges.
    edit: set(range(n)) => {node for edge in edges for node in edge}
  - id: ignores-cycles
    message: You take one off for every edge, even when its ends were connected already.
    base: accepted/union_find.py
    edit: sum(parent[node] == node for node in range(n)) => n - len(edges)
  - id: counts-parents-for-roots
    message: You count too many components. Check whether two nodes of one set can differ in parent.
    base: accepted/union_find.py
    edit: sum(parent[node] == node for node in range(n)) => len(set(parent))
hints:
  - If you start at one node and follow every edge you can, which nodes do you end up seeing?
  - One search uses up exactly one component. Any node that is still unseen is in another.
  - >-
    List each node's neighbours, entering every edge at both ends. While some node is unseen, search
    from it, mark all that it reaches, and add one to the count.
lesson:
  idea: >-
    A search from any node visits its whole component and nothing else. So the number of components
    is the number of searches that it takes to see every node.
  time: O(V + E), for V nodes and E edges.
  space: O(V + E), for the adjacency lists.
  pitfalls:
    - An undirected edge belongs in the lists of both its ends.
    - Nodes that appear in no edge still count.
    - With union-find, join roots and count roots. A node's parent need not be its root.
  interview: >-
    I build adjacency lists and start a search from each node that I have not yet seen. Each start
    is one component, and the total is linear. If the edges arrived one by one, I would use
    union-find: start from n, and take one off for each edge that joins two different sets.
  follow_ups: [graph-valid-tree, redundant-connection]
