format: 1
id: kth-smallest-element-in-a-bst
number: 230
title: Kth Smallest Element in a BST
difficulty: medium
topics: [binary search tree, depth-first search]
statement: |
  `root` is a binary search tree: each node's value is above every value in its left subtree, and
  below every value in its right subtree.

  If its values were listed in rising order, which would be in place `k`? Return that value. Places
  count from 1, so `k = 1` asks for the smallest.

  The tree may be one long chain, so aim for linear time.
signature:
  function: kth_smallest
  method: kthSmallest
  returns: int
  parameters:
    - name: root
      type: TreeNode
      constraints:
        {min_length: 1, max_length: 10000, search_tree: true, items: {min: 0, max: 10000}}
    - {name: k, type: int, constraints: {min: 1, max: 10000, at_most: len(root)}}
# An in-order walk by nested generators must pass, though it is quadratic on a chain.
limits: {cpu_seconds: 6}
examples:
  - args: {root: [30, 12, 45, 7, 20], k: 3}
    expected: 20
    note: In rising order, the values are 7, 12, 20, 30 and 45.
  - {args: {root: [8, 0, 9], k: 1}, expected: 0}
mistakes:
  - id: off-by-one
    message: You return the value that comes after the right one. Places count from 1.
    base: accepted/lists_the_values.py
    edit: values[k - 1] => values[k]
  - id: counts-from-the-largest
    message: You count down from the largest value, and not up from the smallest.
    base: accepted/lists_the_values.py
    edit: values[k - 1] => values[-k]
  - id: visits-the-parent-first
    message: You count a node before its left subtree, which holds smaller values.
    base: accepted/lists_the_values.py
    edit: |
      - collect(node.left)
      - values.append(node.val)
      + values.append(node.val)
      + collect(node.left)
  - id: takes-zero-for-nothing
    message: You go wrong when the answer is 0. Check for a test that treats 0 like `None`.
    base: accepted/counts_down.py
    edit: found is not None => found
hints:
  - In which order would you visit the nodes to meet the values from smallest to largest?
  - Left subtree, node, right subtree gives rising values, and you need only the first `k`.
  - >-
    Go left as far as you can, keeping the nodes that you pass on a stack. Take one off and count
    it, then do the same from its right child. Stop at the count of `k`.
lesson:
  idea: >-
    An in-order walk of a search tree meets the values in rising order. With a stack of your own,
    it is easy to stop that walk after `k` nodes.
  time: O(h + k), for a tree of height h.
  space: O(h), for the stack.
  pitfalls:
    - "`k` counts from 1."
    - An int that you pass to a recursive call does not bring the call's count back.
    - 0 is a possible answer, so it cannot stand for "not found".
    - Nested generators hand each value up through every level, which is quadratic on a chain.
  interview: >-
    In-order traversal gives the values sorted, so I run it with a stack and stop at the kth node.
    That costs the height plus k. If the tree changed often and there were many queries, I would
    store each subtree's size in its root, and answer with one walk down.
  follow_ups: [construct-binary-tree-from-preorder-and-inorder-traversal, kth-largest-element-in-an-array]
