format: 1
id: copy-list
title: Copy a List
statement: |
  Besides `next`, each node has `random`, which is any node of the list or `None`. Return a copy that
  is made of new nodes, and leave the original as it was. A node is shown as its value and the
  position of its `random`.
signature:
  function: copy_list
  returns: RandomNode
  answer: {copy_of: head}
  parameters:
    - name: head
      type: RandomNode
      constraints: {min_length: 0, max_length: 10000, items: {min: 0, max: 99}}
examples:
  - {args: {head: [[4, 2], [8, null], [6, 2]]}, expected: [[4, 2], [8, null], [6, 2]]}
mistakes:
  - id: points-into-the-original
    message: Your copy's `random` links lead to the old nodes, and not to their copies.
    edit: copies.get(node.random) => node.random
