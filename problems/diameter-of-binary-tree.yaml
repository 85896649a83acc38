format: 1
id: diameter-of-binary-tree
number: 543
title: Diameter of Binary Tree
difficulty: easy
topics: [binary tree, depth-first search]
statement: |
  In the binary tree `root`, one step leads from a node to its parent or to one of its children. The
  distance between two nodes is the fewest steps from one to the other.

  Return the greatest distance between any two nodes. For a tree of one node, that is 0.

  The tree may be one long chain, so aim for linear time.
signature:
  function: diameter_of_binary_tree
  method: diameterOfBinaryTree
  returns: int
  parameters:
    - name: root
      type: TreeNode
      constraints: {min_length: 1, max_length: 10000, items: {min: -100, max: 100}}
limits: {cpu_seconds: 0.5}
examples:
  - args: {root: [7, 3, 9]}
    expected: 2
    note: It takes two steps to go from 3 to 9.
  - args: {root: [8, 5, null, 2, 6, 1, null, null, 4]}
    expected: 4
    note: The way from 1 to 4 passes 2, 5 and 6, and misses the root.
derive: true
groups:
  - {name: large, generator: far_from_the_root}
growth: {generator: chain, unit: nodes, smallest: 32, largest: 4096}
mistakes:
  - id: off-by-one
    message: Your answer is one too high. Check whether you count the steps or the nodes.
    edit: left + right => left + right + 1
    sign: off_by(1)
  - id: goes-through-the-root
    message: You find the longest path through the root, but a longer one misses the root.
    edit: max(longest, left + right) => left + right
  - id: only-goes-down
    message: You measure only paths that go straight down. A path may go up and then down.
    edit: left + right => left, right
  - id: recomputes-subproblems
    message: Your work grows with the square of a chain's length. Check how often you visit a node.
    verdicts: [time_limit]
    sign: growth(2)
equivalent_mutants:
  - reason: There is at least one node, and it raises `longest` to 0 or more.
    mutants: [longest = -1]
hints:
  - If you knew the highest node of the longest path, how would you find the path's length?
  - The longest path that turns at a node goes to the bottom of both its subtrees.
  - >-
    Write a function that returns a subtree's height. While it has the heights of a node's two
    subtrees at hand, let it compare their sum with the best so far.
lesson:
  idea: >-
    Every path has a highest node, and the longest path that turns there is as long as the heights
    of the two subtrees together. One pass that computes heights can try every node.
  time: O(n), for n nodes.
  space: O(h), for the calls in a tree of height h.
  pitfalls:
    - The longest path may miss the root.
    - A path of k nodes has k - 1 steps.
    - Computing the heights afresh at each node is quadratic on a chain.
  interview: >-
    At each node, the longest path that turns there is the left height plus the right height. I
    compute heights bottom up, and keep the largest such sum on the side. The function returns the
    height, since that is what the parent needs. Each node is visited once.
  follow_ups: [balanced-binary-tree, binary-tree-maximum-path-sum]
