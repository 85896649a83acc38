format: 1
id: validate-binary-search-tree
number: 98
title: Validate Binary Search Tree
difficulty: medium
topics: [binary search tree, depth-first search]
statement: |
  Return whether the binary tree `root` is a search tree. It is one if each node's value is above
  every value in its left subtree, and below every value in its right subtree.

  Equal values are neither above nor below each other, so a search tree holds no value twice.

  The tree may be one long chain, so aim for linear time.
signature:
  function: is_valid_bst
  method: isValidBST
  returns: bool
  parameters:
    - name: root
      type: TreeNode
      constraints: {min_length: 1, max_length: 10000, items: {min: -2147483648, max: 2147483647}}
# An in-order walk by nested generators must pass, though it is quadratic on a chain.
limits: {cpu_seconds: 6}
examples:
  - {args: {root: [10, 4, 15, -2, 7]}, expected: true}
  - args: {root: [10, 4, 15, -2, 12]}
    expected: false
    note: The 12 fits its parent, but it is in the left subtree of the 10.
  - {args: {root: [6, null, 6]}, expected: false}
derive: true
groups:
  - name: edges
    cases:
      - {name: both extremes, args: {root: [0, -2147483648, 2147483647]}}
      - {name: the least value twice, args: {root: [-2147483648, -2147483648]}}
      - {name: the greatest value twice, args: {root: [2147483647, null, 2147483647]}}
      - {name: too low for a zero, args: {root: [0, null, 5, -1]}}
      - {name: too high for a zero, args: {root: [0, -5, null, null, 1]}}
      - {name: too low for a distant node, args: {root: [3, null, 9, 7, null, 5, null, 2]}}
      - {name: too high for a distant node, args: {root: [8, 1, null, null, 3, null, 5, null, 9]}}
  - {name: large, generator: one_stray_value}
mistakes:
  - id: compares-only-with-the-parent
    message: You accept a value that fits its parent, but not a node further up.
    edit: |
      node.left, low => node.left, -inf
      node.val, high) => node.val, inf)
  - id: ignores-duplicates
    message: You accept a tree that holds one value twice.
    edit: low < node.val < high => low <= node.val <= high
    variants:
      - edit: low < => low <=
      - edit: < high => <= high
  - id: rejects-the-extremes
    message: You reject a tree for holding the least or the greatest value that is allowed.
    edit: fits(root, -inf, inf) => fits(root, -2**31, 2**31 - 1)
  - id: takes-zero-for-nothing
    message: You miss a fault that involves a 0. Check for a test that treats 0 like `None`.
    base: accepted/in_order.py
    edit: previous is not None => previous
hints:
  - Is it enough for each node to be above its left child and below its right child?
  - The nodes above a place leave a range of values that may stand there.
  - >-
    Pass a lower and an upper bound down the tree. Going left, the node's value becomes the upper
    bound, and going right the lower. Each value must lie strictly between its bounds.
lesson:
  idea: >-
    A node must fit all its ancestors, but only the tightest bound on each side matters. Carrying
    those two down the tree checks every pair of nodes in one visit to each.
  time: O(n), for n nodes.
  space: O(h), for the calls in a tree of height h.
  pitfalls:
    - Comparing a node only with its children misses faults further down.
    - The comparisons are strict.
    - The first bounds must lie beyond every allowed value, so use infinities.
  interview: >-
    Local checks are not enough, since a node is also bounded by its distant ancestors. So I pass
    down the open interval that each node must lie in, and narrow it at every step. That is linear.
    I could also walk the tree in order and check that the values rise strictly.
  follow_ups: [kth-smallest-element-in-a-bst, count-good-nodes-in-binary-tree]
