format: 1
id: tree-codec
title: Tree Codec
statement: |
  `serialize` turns a tree into a string, in any way that you like, and `deserialize` turns that
  string back into an equal tree. The two run apart, so only the string passes between them.
signature:
  class: Codec
  round_trip: {encode: serialize, decode: deserialize}
  parameters:
    - name: root
      type: TreeNode
      constraints: {min_length: 0, max_length: 10000, items: {min: -1000, max: 1000}}
examples:
  - {args: {root: [4, null, -8, 6]}, expected: [4, null, -8, 6]}
mistakes:
  - id: mirrors-the-tree
    message: Your tree comes back mirrored. Read the subtrees in the order that you wrote them.
    edit: node.right, node.left => node.left, node.right
