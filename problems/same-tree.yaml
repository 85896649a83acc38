format: 1
id: same-tree
number: 100
title: Same Tree
difficulty: easy
topics: [binary tree, recursion]
statement: |
  Return whether the binary trees `p` and `q` are alike: wherever one has a node, the other has a
  node in that place too, with an equal value. A left child and a right child are different places.

  Two empty trees are alike.
signature:
  function: is_same_tree
  method: isSameTree
  returns: bool
  parameters:
    - name: p
      type: TreeNode
      constraints: {min_length: 0, max_length: 100, items: {min: -10000, max: 10000}}
    - name: q
      type: TreeNode
      constraints: {min_length: 0, max_length: 100, items: {min: -10000, max: 10000}}
limits: {cpu_seconds: 1}
examples:
  - {args: {p: [5, -3, 8, null, 4], q: [5, -3, 8, null, 4]}, expected: true}
  - args: {p: [5, 7, 8, 4], q: [5, 7, 8, null, 4]}
    expected: false
    note: The 4 is a left child in `p`, and a right child in `q`.
  - {args: {p: [6, 0, 9], q: [6, 0, 2]}, expected: false}
derive: true
groups:
  - name: edges
    cases:
      - {name: the same digits, args: {p: [1, 23], q: [12, 3]}}
      - {name: a zero is not a gap, args: {p: [4, 0], q: [4]}}
      - {name: a minus one is not a gap, args: {p: [4], q: [4, -1]}}
      - {name: alike from left to right, args: {p: [2, 1], q: [1, null, 2]}}
      - {name: alike in every order of values, args: {p: [3, 3], q: [3, null, 3]}}
      - {name: mirror images, args: {p: [1, 2, 3], q: [1, 3, 2]}}
      - {name: opposite signs, args: {p: [700], q: [-700]}}
  - {name: large, generator: near_copies}
mistakes:
  - id: ignores-the-shape
    message: You accept trees that hold the same values in the same order, but differ in shape.
  - id: checks-one-side
    message: You accept two trees when just one pair of their subtrees is alike.
    edit: >-
      is_same_tree(p.left, q.left) and is_same_tree(p.right, q.right) =>
      (is_same_tree(p.left, q.left) or is_same_tree(p.right, q.right))
  - id: stops-too-early
    message: You accept two trees when one of them ends where the other goes on.
    edit: return p is q => return True
  - id: compares-by-identity
    message: You reject equal trees when their values are far from 0. Check how you compare numbers.
    edit: p.val == q.val => p.val is q.val
hints:
  - What must be true of the two roots, and what must be true of the rest?
  - Walk both trees at once, so that you always stand in the same place in each.
  - >-
    If either node is missing, both must be. Otherwise compare the values, then the two left
    subtrees, then the two right subtrees.
lesson:
  idea: >-
    Two trees are alike if their roots agree and both pairs of subtrees are alike. Walking them in
    step compares the shape and the values together.
  time: O(n), for n nodes in the smaller tree.
  space: O(h), for the calls in a tree of height h.
  pitfalls:
    - Deal with missing nodes before you read a value.
    - A list of the values loses the shape, unless it also marks each missing child.
  interview: >-
    I recurse on pairs of nodes. Two missing nodes match, and one missing node does not. Otherwise
    the values must be equal and both pairs of children must match. It stops at the first
    difference, and is linear at worst.
  follow_ups: [subtree-of-another-tree, serialize-and-deserialize-binary-tree]
