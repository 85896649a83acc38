format: 1
id: invert-binary-tree
number: 226
title: Invert Binary Tree
difficulty: easy
topics: [binary tree, recursion]
statement: |
  Return the mirror image of the binary tree `root`: the tree in which every node's left and right
  subtrees have changed places. You may rearrange the nodes that you are given.

  The mirror image of an empty tree is empty.
signature:
  function: invert_tree
  method: invertTree
  returns: TreeNode
  parameters:
    - name: root
      type: TreeNode
      constraints: {min_length: 0, max_length: 100, items: {min: -100, max: 100}}
limits: {cpu_seconds: 1}
examples:
  - args: {root: [8, 5, -2, 6, 0, null, 11]}
    expected: [8, -2, 5, 11, null, 0, 6]
  - args: {root: [3, 9]}
    expected: [3, null, 9]
    note: An only child changes sides too.
mistakes:
  - id: overwrites-a-child
    message: One subtree turns up on both sides. Check whether you replace a link before you read it.
    edit: |
      - root.left, root.right = invert_tree(root.right), invert_tree(root.left)
      + root.left = invert_tree(root.right)
      + root.right = invert_tree(root.left)
  - id: stops-too-early
    message: You swap the children of the root, but leave the levels below as they were.
    edit: invert_tree(root.right), invert_tree(root.left) => root.right, root.left
  - id: skips-an-only-child
    message: You leave a node as it is when it has just one child.
    edit: if root is None => if root is None or root.left is None or root.right is None
  - id: forgets-the-empty-input
    message: You fail on the empty tree, whose root is `None`.
    base: accepted/with_a_stack.py
    edit: "[root] if root else [] => [root]"
hints:
  - If both subtrees of the root were already mirrored, what would be left to do?
  - Every node needs the same small change, and it does not matter which node gets it first.
  - >-
    Return at once for an empty tree. Otherwise mirror each subtree, and attach each result on the
    side opposite to where it came from.
lesson:
  idea: >-
    A mirrored tree is its root, with the mirrored right subtree on the left and the mirrored left
    subtree on the right. That sentence is the whole recursion.
  time: O(n), for n nodes.
  space: O(h), for the calls in a tree of height h.
  pitfalls:
    - Assigning the two links one after the other loses the first, unless you have saved it.
    - Swapping values is not enough, since the two sides may differ in shape.
  interview: >-
    Each node has to swap its two children, so any traversal will do. I recurse into both subtrees
    and assign the results crosswise. That is linear time, with a stack as deep as the tree. For a
    very deep tree I would keep the waiting nodes in a list instead.
  follow_ups: [same-tree, maximum-depth-of-binary-tree]
