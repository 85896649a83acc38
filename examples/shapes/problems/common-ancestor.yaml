format: 1
id: common-ancestor
title: Common Ancestor
statement: |
  `p` and `q` are nodes of the search tree `root`. Return the deepest node whose subtree holds both.
signature:
  function: common_ancestor
  returns: TreeNode
  answer: {node_of: root}
  parameters:
    - name: root
      type: TreeNode
      constraints: {min_length: 2, max_length: 10000, search_tree: true, items: {min: 0, max: 99999}}
    - {name: p, type: TreeNode, node_of: root}
    - {name: q, type: TreeNode, node_of: root, constraints: {differs_from: p}}
examples:
  - {args: {root: [7, 3, 9, 1, 5], p: 5, q: 1}, expected: 3}
mistakes:
  - id: passes-a-named-node
    message: A node is in its own subtree, so `p` or `q` may be the answer.
    edit: low <= root.val <= high => low < root.val < high
equivalent_mutants:
  - reason: Inside the loop, the value is never `low`.
    mutants: [root = root.right if root.val <= low else root.left]
