format: 1
id: construct-binary-tree-from-preorder-and-inorder-traversal
number: 105
title: Construct Binary Tree from Preorder and Inorder Traversal
difficulty: medium
topics: [binary tree, divide and conquer, hash table]
statement: |
  The values of a binary tree, all different, were written down in two orders:

  - `preorder` has a node first, then all of its left subtree, then all of its right subtree.
  - `inorder` has all of a node's left subtree first, then the node, then all of its right subtree.

  Each rule holds at every node. Just one tree fits both lists. Build it, and return its root.
signature:
  function: build_tree
  method: buildTree
  returns: TreeNode
  parameters:
    - name: preorder
      type: list[int]
      constraints: {min_length: 1, max_length: 3000, distinct: true, items: {min: -3000, max: 3000}}
    - name: inorder
      type: list[int]
      constraints:
        min_length: 1
        max_length: 3000
        permutation_of: preorder
        items: {min: -3000, max: 3000}
rules:
  fit_one_tree: Some binary tree has both of these orders.
prepare: redraw_preorder
limits: {cpu_seconds: 2}
examples:
  - args: {preorder: [6, 11, -4, 2, 8], inorder: [11, -4, 6, 8, 2]}
    expected: [6, 11, 2, null, -4, 8]
    note: 6 is the root. In `inorder`, 11 and -4 come before it, so they form its left subtree.
  - {args: {preorder: [5, 0], inorder: [5, 0]}, expected: [5, null, 0]}
derive: true
groups:
  - {name: large, generator: deep_trees}
mistakes:
  - id: off-by-one
    message: You lose nodes. Check whether the end of each range is inside it or just past it.
    edit: build(start, middle) => build(start, max(start, middle - 1))
    variants:
      - edit: start == stop => start + 1 >= stop
  - id: builds-the-right-side-first
    message: Values end up on the wrong side. Check which subtree `preorder` lists first.
    edit: |
      - left = build(start, middle)
      - right = build(middle + 1, stop)
      + right = build(middle + 1, stop)
      + left = build(start, middle)
  - id: assumes-a-search-tree
    message: You put smaller values on the left, whatever `inorder` says. It need not be sorted.
    edit: enumerate(inorder) => enumerate(sorted(inorder))
hints:
  - Which value must be the root? What does its place in the other list tell you?
  - The root splits `inorder` into its two subtrees, and each is the same problem again.
  - >-
    Map each value to its position in `inorder`. To build a range of `inorder`, take the next unused
    value of `preorder` as the root, then build the part to its left, then the part to its right.
lesson:
  idea: >-
    `preorder` says which node is the root, and `inorder` says which nodes lie on each side of it.
    If you build left subtrees first, you need the roots in just the order that `preorder` has them.
  time: O(n), for n nodes.
  space: O(n), for the positions and the calls.
  pitfalls:
    - Searching and slicing at every node is quadratic on a chain, though it passes at this size.
    - With one cursor into `preorder`, the left subtree must be built before the right.
    - The tree need not be a search tree.
  interview: >-
    The first preorder value is the root, and its inorder position splits the rest into the two
    subtrees. I recurse on ranges of the inorder list, and consume the preorder list from the front.
    A hash map of positions makes each split constant time, so the whole is linear. It relies on
    the values being distinct.
  follow_ups: [serialize-and-deserialize-binary-tree]
