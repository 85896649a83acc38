format: 1
id: binary-tree-right-side-view
number: 199
title: Binary Tree Right Side View
difficulty: medium
topics: [binary tree, breadth-first search]
statement: |
  The root of the binary tree `root` is its first level, the root's children are the second, and so
  on. Return the value of the rightmost node of each level, from the first level to the last.

  An empty tree has no levels.
signature:
  function: right_side_view
  method: rightSideView
  returns: list[int]
  parameters:
    - name: root
      type: TreeNode
      constraints: {min_length: 0, max_length: 100, items: {min: -100, max: 100}}
limits: {cpu_seconds: 1}
examples:
  - args: {root: [9, 4, -6, 7, 0]}
    expected: [9, -6, 0]
    note: The -6 has no children, so the rightmost node of the last level is under the 4.
  - {args: {root: [3, null, 8, 5]}, expected: [3, 8, 5]}
mistakes:
  - id: follows-one-branch
    message: You follow a single way down, and miss levels that only other branches reach.
    edit: for node in level for => for node in level[-1:] for
    variants:
      - edit: for node in level for child in (node.left, node.right) => for child in [level[-1].right]
  - id: takes-the-leftmost
    message: You give the leftmost node of each level.
    edit: level[-1] => level[0]
  - id: picks-the-largest
    message: You give the largest value of each level, wherever it stands.
    edit: level[-1].val => max(node.val for node in level)
  - id: forgets-the-empty-input
    message: You fail on the empty tree, whose root is `None`.
    edit: "[root] if root else [] => [root]"
hints:
  - Is the rightmost node of a level always in the root's right subtree?
  - If you have a whole level in order from left to right, the node that you want is its last.
  - >-
    Keep a list of the nodes of one level. Record the last one's value, then replace the list with
    all their children in order, until it is empty.
lesson:
  idea: >-
    The answer has one value for each level, so go through the tree a level at a time. All of a
    level's nodes are kept, since any of them may be the only one with children.
  time: O(n), for n nodes.
  space: O(w) beside the answer, where the widest level has w nodes.
  pitfalls:
    - Following right children alone misses a left subtree that goes deeper.
    - The rightmost node may be a left child.
  interview: >-
    I do a level-order traversal and keep the last value of each level, which is linear. I could
    also search depth first with the right child first, and record a node whenever it is the first
    at its depth. That takes space for the height in place of the width.
  follow_ups: [binary-tree-level-order-traversal, count-good-nodes-in-binary-tree]
