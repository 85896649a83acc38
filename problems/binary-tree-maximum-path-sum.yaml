format: 1
id: binary-tree-maximum-path-sum
number: 124
title: Binary Tree Maximum Path Sum
difficulty: hard
topics: [binary tree, depth-first search, dynamic programming]
statement: |
  A path in the binary tree `root` starts at any node, and takes any number of steps, each to a
  parent or to a child. It never returns to a node. It may be a single node, and may miss the root.

  Add up the values on a path. Return the greatest total that any path gives.

  The tree may be one long chain, so aim for linear time.
signature:
  function: max_path_sum
  method: maxPathSum
  returns: int
  parameters:
    - name: root
      type: TreeNode
      constraints: {min_length: 1, max_length: 30000, items: {min: -1000, max: 1000}}
limits: {cpu_seconds: 0.5}
examples:
  - args: {root: [-8, 4, 3, 6, -1, null, null, null, null, 5, 2]}
    expected: 14
    note: The best path is 6, 4, -1, 5. It cannot take the 2 as well as the 5.
  - args: {root: [-7, -2, -5]}
    expected: -2
    note: A path has at least one node.
derive: true
groups:
  - {name: large, generator: long_paths}
growth: {generator: chain, unit: nodes, smallest: 32, largest: 4096}
mistakes:
  - id: starts-from-zero
    message: You answer 0 when every value is negative. A path cannot be empty.
    edit: best = root.val => best = 0
  - id: ignores-negatives
    message: Your total is too low when the best path stops short of a leaf.
    edit: |
      max(0, best_descent(node.left)) => best_descent(node.left)
      max(0, best_descent(node.right)) => best_descent(node.right)
  - id: lets-the-path-fork
    message: Your total is too high. It is that of a shape with a fork in it, which no path can follow.
    edit: max(left, right) => left + right
  - id: goes-through-the-root
    message: You find the best path through the root, but a better one misses the root.
    edit: max(best, node.val + left + right) => node.val + left + right
  - id: recomputes-subproblems
    message: Your work grows with the square of a chain's length. Check how often you visit a node.
    verdicts: [time_limit]
    sign: growth(2)
equivalent_mutants:
  - reason: A missing child's result is raised to 0 before it is used.
    mutants: [return -1]
hints:
  - Every path has one highest node. What does the path look like from there?
  - >-
    A parent can extend only a path that goes straight down from its child. So what a call returns
    is not the same as what it offers as an answer.
  - >-
    For each node, get the best downward total of each child, or 0 if that is negative. Try the node
    with both as the answer. Return the node with the better one alone.
lesson:
  idea: >-
    A path is its highest node with up to two branches going down. One pass from the leaves finds
    the best branch from each node, and tries each node as the highest on the way.
  time: O(n), for n nodes.
  space: O(h), for the calls in a tree of height h.
  pitfalls:
    - Returning both branches to the parent makes a fork.
    - A branch with a negative total is better left out.
    - Start the best total from a real value, since all the values may be negative.
  interview: >-
    I group the paths by their highest node. A post-order pass returns the best sum going down from
    each node, and I drop a child's sum if it is negative. At each node I update the answer with
    both sides, but pass only the better side up. Each node is visited once.
  follow_ups: [diameter-of-binary-tree, maximum-subarray]
