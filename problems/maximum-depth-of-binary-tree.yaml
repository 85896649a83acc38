format: 1
id: maximum-depth-of-binary-tree
number: 104
title: Maximum Depth of Binary Tree
difficulty: easy
topics: [binary tree, depth-first search]
statement: |
  Return how many levels the binary tree `root` has. The root is the first level, its children are
  the second, and so on. An empty tree has none.
signature:
  function: max_depth
  method: maxDepth
  returns: int
  parameters:
    - name: root
      type: TreeNode
      constraints: {min_length: 0, max_length: 10000, items: {min: -100, max: 100}}
limits: {cpu_seconds: 1}
examples:
  - args: {root: [6, 2, -4, null, 8, null, null, 5]}
    expected: 4
    note: The way down through 6, 2, 8 and 5 passes four levels.
  - {args: {root: [7]}, expected: 1}
mistakes:
  - id: off-by-one
    message: Your answer is one too low. Check whether you count the nodes or the steps between them.
    edit: return 0 => return -1
    sign: off_by(-1)
  - id: stops-too-early
    message: You stop at the first level that has a gap, though other branches go deeper.
    edit: max( => min(
  - id: counts-every-node
    message: You count all the nodes. Nodes that stand side by side add only one level.
    edit: max(max_depth(root.left), max_depth(root.right)) => max_depth(root.left) + max_depth(root.right)
  - id: forgets-the-empty-input
    message: You fail on the empty tree, whose root is `None`.
    base: accepted/level_by_level.py
    edit: "[root] if root else [] => [root]"
hints:
  - If you knew the depth of each subtree of the root, what would the whole tree's depth be?
  - Only the deeper subtree matters, and the root adds a level above it.
  - An empty tree has depth 0. For any other, find both subtrees' depths, and add 1 to the larger.
lesson:
  idea: >-
    A tree is one level deeper than the deeper of its subtrees. Many tree problems have this form:
    ask both children, combine the answers, and hand the result up.
  time: O(n), for n nodes.
  space: O(h), for the calls in a tree of height h.
  pitfalls:
    - Depth counts nodes here, so a single node has depth 1.
    - Asking a subtree once to compare, and again to return, takes exponential time on a chain.
  interview: >-
    An empty tree has depth zero, and any other has one more than its deeper subtree. That visits
    each node once, with a stack as deep as the tree. If a long chain could overflow the stack, I
    would go level by level with a queue and count the rounds.
  follow_ups: [diameter-of-binary-tree, balanced-binary-tree]
