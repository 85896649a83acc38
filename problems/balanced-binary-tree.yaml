format: 1
id: balanced-binary-tree
number: 110
title: Balanced Binary Tree
difficulty: easy
topics: [binary tree, depth-first search]
statement: |
  The height of a binary tree is its number of levels, which is 0 for an empty tree. A tree is
  balanced if, at every node, the heights of the left and right subtrees are at most 1 apart.

  Return whether `root` is balanced. An empty tree is.
signature:
  function: is_balanced
  method: isBalanced
  returns: bool
  parameters:
    - name: root
      type: TreeNode
      constraints: {min_length: 0, max_length: 5000, items: {min: -10000, max: 10000}}
limits: {cpu_seconds: 1}
examples:
  - {args: {root: [6, 1, 8, null, 4]}, expected: true}
  - args: {root: [5, 2, 9, 7, null, 3, 6, 1]}
    expected: false
    note: The root's subtrees have heights 3 and 2, but those of the 2 have heights 2 and 0.
derive: true
groups:
  - name: edges
    cases:
      - name: leaves two levels apart
        args: {root: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, null, null, null, null, null, 11]}
      - name: both sides are unbalanced alike
        args: {root: [1, 2, 3, 4, null, 5, null, 6, null, 7]}
      - name: the fault is on the right
        args: {root: [1, 2, 3, 4, 5, null, 6, null, null, null, null, 7]}
  - {name: large, generator: barely_balanced}
mistakes:
  - id: checks-only-the-root
    message: You accept a tree whose root is balanced, though a node further down is not.
    edit: left_is_balanced and right_is_balanced and abs => abs
  - id: checks-one-side
    message: You notice when one side is too tall, but not when the other is.
    edit: abs(left - right) => left - right
    variants:
      - edit: abs(left - right) => right - left
  - id: off-by-one
    message: You reject subtrees whose heights are exactly 1 apart. That is allowed.
    edit: <= 1 => < 1
  - id: compares-sizes
    message: You compare how many nodes the two subtrees have, and not how many levels.
    edit: max(left, right) => left + right
  - id: loses-a-failure
    message: You accept a tree with a fault far down. Check that news of it reaches the root.
    base: accepted/signals_with_minus_one.py
    edit: left == -1 or right == -1 or abs => abs
equivalent_mutants:
  - reason: Every height moves by the same amount, and only their differences are used.
    mutants: ["return (True, 1)", "return (True, -1)"]
hints:
  - What do you need to know about a node's two subtrees to judge the tree below that node?
  - One call can report both a subtree's height and whether it is balanced.
  - >-
    Work from the leaves up. A subtree is balanced if both of its own are, and their heights are at
    most 1 apart. Return that together with its height.
lesson:
  idea: >-
    A parent needs two facts from each child: its height, and whether all is well below it.
    Returning both from one call means that no height is computed twice.
  time: O(n), for n nodes.
  space: O(h), for the calls in a tree of height h.
  pitfalls:
    - Subtrees of equal height may each be unbalanced inside.
    - The leaves of a balanced tree may be many levels apart, so comparing leaves does not work.
  interview: >-
    I could call a height function at every node, but that measures the same subtrees again and
    again. So I do one post-order pass that returns the height and a flag. A node is fine if both
    flags are set and the heights are within one. That is linear.
  follow_ups: [diameter-of-binary-tree, validate-binary-search-tree]
