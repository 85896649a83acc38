format: 1
id: valid-search-tree
title: Valid Search Tree
statement: |
  In a search tree, each node's value is above every value in its left subtree, and below every
  value in its right subtree. Return whether `root` is one.
signature:
  function: is_search_tree
  returns: bool
  parameters:
    - name: root
      type: TreeNode
      constraints: {min_length: 1, max_length: 10000, items: {min: -1000000, max: 1000000}}
examples:
  - {args: {root: [4, 2, 9, null, 3]}, expected: true}
  - {args: {root: [4, 2, 9, null, 5]}, expected: false, note: The 5 is to the left of the 4.}
mistakes:
  - id: compares-only-with-the-parent
    message: A node must fit all the nodes above it, and not only its parent.
    edit: |
      root.left, low => root.left, -inf
      root.val, high) => root.val, inf)
  - id: allows-equal-values
    message: You accept a value that equals one above it. The order is strict.
    edit: low < root.val < high => low <= root.val <= high
