format: 1
id: lowest-common-ancestor-of-a-binary-search-tree
number: 235
title: Lowest Common Ancestor of a Binary Search Tree
difficulty: medium
topics: [binary search tree, binary tree]
statement: |
  `root` is a binary search tree: each node's value is above every value in its left subtree, and
  below every value in its right subtree. `p` and `q` are two different nodes of it.

  Follow the way down from the root to `p`, and the way down from the root to `q`. Return the last
  node that lies on both ways. It may be `p` or `q` itself.
signature:
  function: lowest_common_ancestor
  method: lowestCommonAncestor
  returns: TreeNode
  answer: {node_of: root}
  parameters:
    - name: root
      type: TreeNode
      constraints:
        min_length: 2
        max_length: 100000
        search_tree: true
        items: {min: -1000000000, max: 1000000000}
    - {name: p, type: TreeNode, node_of: root}
    - {name: q, type: TreeNode, node_of: root, constraints: {differs_from: p}}
limits: {cpu_seconds: 1}
examples:
  - args: {root: [20, 10, 30, 5, 14, null, 41, null, null, 12], p: 12, q: 5}
    expected: 10
    note: The ways are 20, 10, 14, 12 and 20, 10, 5.
  - args: {root: [20, 10, 30, 5, 14, null, 41, null, null, 12], p: 30, q: 41}
    expected: 30
    note: The way to 41 passes through 30.
derive: true
groups:
  - {name: large, generator: deep_neighbours}
mistakes:
  - id: trusts-the-order
    message: You go wrong when the value of `p` is above that of `q`. Either may be the larger.
    edit: sorted((p.val, q.val)) => p.val, q.val
  - id: passes-a-named-node
    message: You go on past `p` or `q` when it is above the other. It is then the answer itself.
    edit: |
      high < node.val => high <= node.val
      low > node.val => low >= node.val
    variants:
      - edit: high < node.val => high <= node.val
      - edit: low > node.val => low >= node.val
  - id: stops-too-early
    message: You go down one step at most. The two ways may stay together for longer.
    edit: |
      node = node.left => return node.left
      node = node.right => return node.right
equivalent_mutants:
  - reason: Both nodes are in the tree, so the ways part before the walk can leave it.
    mutants: ["always: while node"]
hints:
  - Standing at a node, can you tell which side `p` is on without searching for it?
  - The two ways stay together for as long as both values lie on the same side of the node.
  - >-
    Start at the root. Go left while both values are smaller, and right while both are larger. The
    first node at which neither holds is the answer.
lesson:
  idea: >-
    The order of a search tree tells you which way each node lies. The two ways part at the first
    node whose value is between the two values, or equal to one of them.
  time: O(h), for a tree of height h.
  space: O(1).
  pitfalls:
    - Nothing says that `p` holds the smaller value.
    - Stop on reaching `p` or `q`, since the other is then below it.
    - Return the node, and not its value.
  interview: >-
    I walk down from the root. If both values are smaller I go left, and if both are larger I go
    right. Otherwise this is where the ways part, so it is the answer. That takes time in proportion
    to the height, and no extra space. Without the ordering I would have to search both subtrees.
  follow_ups: [validate-binary-search-tree, kth-smallest-element-in-a-bst]
