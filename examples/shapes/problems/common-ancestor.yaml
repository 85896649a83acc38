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
