format: 1
id: count-good-nodes-in-binary-tree
number: 1448
title: Count Good Nodes in Binary Tree
difficulty: medium
topics: [binary tree, depth-first search]
statement: |
  The ancestors of a node are its parent, its parent's parent, and so on up to the root. Call a node
  good if its value is at least as large as that of each of its ancestors. The root is always good.

  Return how many nodes of the binary tree `root` are good. It may be one long chain, so aim for
  linear time.
signature:
  function: good_nodes
  method: goodNodes
  returns: int
  parameters:
    - name: root
      type: TreeNode
      constraints: {min_length: 1, max_length: 100000, items: {min: -10000, max: 10000}}
limits: {cpu_seconds: 2}
examples:
  - args: {root: [5, 9, 2, 9, null, 4, 7]}
    expected: 4
    note: The 5, both 9s and the 7 are good. The 4 beats its parent, but not the root.
  - {args: {root: [-6, -8, -3]}, expected: 2}
derive: true
groups:
  - {name: large, generator: long_chain}
mistakes:
  - id: mishandles-ties
    message: You leave out a node whose value equals that of its largest ancestor.
    edit: |
      node.val >= highest => node.val > highest
      count(root, root.val) => count(root, root.val - 1)
    variants:
      - edit: node.val >= highest => node.val > highest
  - id: starts-from-zero
    message: You never count a node with a negative value, though it may be good.
    edit: count(root, root.val) => count(root, 0)
  - id: compares-only-with-the-parent
    message: You count a node that is as large as its parent, though a node further up is larger.
    edit: max(highest, node.val) => node.val
  - id: forgets-to-undo
    message: A large value in one branch stops you counting nodes in another, which are not below it.
hints:
  - To judge a node, how much do you need to remember about its ancestors?
  - Only the largest value on the way from the root matters.
  - >-
    Search from the root, and pass down the largest value so far. Count a node if it is at least
    that large, and give its children the larger of the two.
lesson:
  idea: >-
    One number sums up all of a node's ancestors: their maximum. As an argument of the recursion,
    it belongs to one branch, and needs no undoing.
  time: O(n), for n nodes.
  space: O(h), for the calls in a tree of height h.
  pitfalls:
    - A node that ties with the maximum is good.
    - Values may be negative, so do not start the maximum at 0.
    - One maximum for the whole search leaks from a branch into its neighbours.
  interview: >-
    A node is good if it is at least the maximum on its path from the root. I carry that maximum
    down in a depth-first search, and add up the counts on the way back. Each node takes constant
    work, and the stack is as deep as the tree.
  follow_ups: [validate-binary-search-tree, binary-tree-maximum-path-sum]
