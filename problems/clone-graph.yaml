format: 1
id: clone-graph
number: 133
title: Clone Graph
difficulty: medium
topics: [graphs, depth-first search, hash table]
statement: |
  Each `Node` of an undirected graph has a number, `val`, and a list of the nodes that it is joined
  to, `neighbors`. The nodes are numbered from 1. You get node 1, from which all the others can be
  reached, or `None` if the graph is empty.

  Build a second graph with the same numbers and the same links, and return its node 1. Return
  `None` for the empty graph. Every node of the copy must be new, and the original must stay as it
  was. Neighbours may be in any order.

  The examples show a graph as the neighbours of node 1, then those of node 2, and so on.
signature:
  function: clone_graph
  method: cloneGraph
  returns: GraphNode
  answer: {copy_of: node}
  parameters:
    - {name: node, aliases: [adjList], type: GraphNode, constraints: {min_length: 0, max_length: 100}}
limits: {cpu_seconds: 1}
examples:
  - args: {node: [[2, 3], [1, 3], [1, 2, 4], [3]]}
    expected: [[2, 3], [1, 3], [1, 2, 4], [3]]
    note: Nodes 1, 2 and 3 form a triangle, and node 4 hangs from node 3.
  - args: {node: [[3], [3], [2, 1]]}
    expected: [[3], [3], [2, 1]]
    note: Node 2 is reached only through node 3.
mistakes:
  - id: forgets-the-empty-input
    message: Your solution fails on the empty graph, where `node` is `None`.
    edit: copy_of(node) if node else None => copy_of(node)
  - id: points-into-the-original
    message: Your first node is new, but its links lead to nodes of the original graph.
    edit: copy_of(near) => near
  - id: drops-links-to-seen-nodes
    message: Your copy has every node, but lacks the links to nodes that had been copied already.
    edit: for near in original.neighbors => for near in original.neighbors if near not in copies
  - id: adds-links-twice
    message: Every link is in your copy twice. The original already lists each one at both ends.
    base: accepted/breadth_first.py
    edit: |
      - copies[original].neighbors.append(copies[near])
      + copies[original].neighbors.append(copies[near])
      + copies[near].neighbors.append(copies[original])
hints:
  - You follow a link and arrive at a node that you have copied before. What should happen?
  - A set of seen nodes is not enough. You need to get from a node to its one copy.
  - >-
    Keep a dictionary from each original to its copy. On first meeting a node, make its copy and
    record it at once. Only then fill in its neighbours, with the copy of each original neighbour.
lesson:
  idea: >-
    One dictionary, from original to copy, does two jobs. It stops the search from going round in
    circles, and it makes all the links to one node lead to the same copy.
  time: O(V + E), for V nodes and E edges.
  space: O(V), for the dictionary and the recursion, besides the copy itself.
  pitfalls:
    - Record a copy before you visit its neighbours, or the first link back recurses for ever.
    - A neighbour that has been copied already still needs its link.
    - Copying the `neighbors` list alone leaves it full of old nodes.
    - "`copy.deepcopy` passes the tests, but the task is to write that traversal yourself."
  interview: >-
    I traverse the graph with a map from each node to its clone. When I first see a node I create
    the clone and store it, and then clone its neighbours. A node that is in the map returns its
    clone at once, which handles cycles. Each node and edge is handled a constant number of times.
  follow_ups: [copy-list-with-random-pointer, course-schedule]
