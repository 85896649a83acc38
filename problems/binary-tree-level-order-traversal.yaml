format: 1
id: binary-tree-level-order-traversal
number: 102
title: Binary Tree Level Order Traversal
difficulty: medium
topics: [binary tree, breadth-first search]
statement: |
  Group the values of the binary tree `root` by their distance from the root. Return one list for
  each level, starting with the root's. Within a level, the values go from left to right.

  An empty tree has no levels.
signature:
  function: level_order
  method: levelOrder
  returns: list[list[int]]
  parameters:
    - name: root
      type: TreeNode
      constraints: {min_length: 0, max_length: 2000, items: {min: -1000, max: 1000}}
limits: {cpu_seconds: 1}
examples:
  - {args: {root: [5, 12, -6, null, 0, 8, 2]}, expected: [[5], [12, -6], [0, 8, 2]]}
  - {args: {root: [4, null, 4, 7]}, expected: [[4], [4], [7]]}
mistakes:
  - id: forgets-the-empty-input
    message: You go wrong on the empty tree. It has no levels, not even an empty one.
    edit: "[root] if root else [] => [root]"
    variants:
      - edit: return levels => return levels or [[]]
  - id: takes-the-newest-node
    message: Your levels are mixed up. Check which end of your queue you take a node from.
    edit: popleft => pop
  - id: reads-right-to-left
    message: Each of your levels has the right values, but backwards.
    edit: (node.left, node.right) => (node.right, node.left)
  - id: shares-one-list
    message: Every level of your answer holds all the values. Check whether they are one list.
    edit: |
      - while queue:
      -     values = []
      + values = []
      + while queue:
hints:
  - If you had all the nodes of one level in order, how would you get those of the next?
  - A queue gives out nodes level by level. What remains is to know where one level ends.
  - >-
    Put the root in a queue. In each round, note the queue's length and take that many nodes,
    recording their values and adding their children. Each round is one level.
lesson:
  idea: >-
    Between rounds, the queue holds exactly one level. Its length says how many nodes to take
    before the next level begins.
  time: O(n), for n nodes.
  space: O(w) beside the answer, where the widest level has w nodes.
  pitfalls:
    - Read the queue's length before the round, since it changes as you add children.
    - Start a new list for each level.
    - An empty tree gives `[]`, and not `[[]]`.
  interview: >-
    This is a breadth-first search. In each round I take as many nodes as the queue held at the
    start, which is one level, and add their children from left to right. Each node enters once, so
    it is linear. A depth-first search works too, if it carries the depth and goes left first.
  follow_ups: [binary-tree-right-side-view, spreading-rot]
