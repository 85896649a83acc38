format: 1
id: subtree-of-another-tree
number: 572
title: Subtree of Another Tree
difficulty: easy
topics: [binary tree, depth-first search]
statement: |
  Choose a node of the binary tree `root`, and take it with everything below it. Return whether some
  choice gives a tree that has exactly the shape and the values of `sub_root`.

  You may choose the root itself. You may not leave out any node below the one that you choose.
signature:
  function: is_subtree
  method: isSubtree
  returns: bool
  parameters:
    - name: root
      type: TreeNode
      constraints: {min_length: 1, max_length: 2000, items: {min: -10000, max: 10000}}
    - name: sub_root
      type: TreeNode
      constraints: {min_length: 1, max_length: 1000, items: {min: -10000, max: 10000}}
limits: {cpu_seconds: 2}
examples:
  - {args: {root: [9, 2, 6, null, null, 7, -1], sub_root: [6, 7, -1]}, expected: true}
  - args: {root: [9, 2, 6, null, null, 7, -1], sub_root: [6, 7]}
    expected: false
    note: Choosing the 6 brings the -1 with it.
derive: true
groups:
  - name: edges
    cases:
      - {name: one value ends with the other, args: {root: [47], sub_root: [7]}}
      - {name: one value starts with the other, args: {root: [74], sub_root: [7]}}
      - {name: opposite signs, args: {root: [-7], sub_root: [7]}}
      - {name: the same digits, args: {root: [5, 1, null, 23], sub_root: [12, 3]}}
      - {name: a match below a false start, args: {root: [4, 4, null, 2], sub_root: [4, 2]}}
      - {name: a match beside a false start, args: {root: [1, 4, 4, 3, null, 2], sub_root: [4, 2]}}
      - {name: a node in between, args: {root: [4, 9, null, 2], sub_root: [4, 2]}}
      - {name: the other side, args: {root: [3, 3], sub_root: [3, null, 3]}}
      - {name: a zero is not a gap, args: {root: [4, 0], sub_root: [4]}}
  - {name: large, generator: planted}
mistakes:
  - id: allows-extra-nodes
    message: You accept a match that has further nodes hanging below it.
    edit: return first is second => return second is None
  - id: stops-too-early
    message: You give up on a branch when its top value matches but the rest does not.
    edit: |
      - if are_alike(root, sub_root):
      -     return True
      + if root.val == sub_root.val:
      +     return are_alike(root, sub_root)
  - id: allows-gaps
    message: You accept a match whose parts are there, but with other nodes between them.
    edit: |
      - if root is None:
      -     return False
      + if root is None or sub_root is None:
      +     return root is sub_root
      - if are_alike(root, sub_root):
      + if root.val == sub_root.val and is_subtree(root.left, sub_root.left) and is_subtree(root.right, sub_root.right):
  - id: matches-part-of-a-number
    message: You take a value such as 47 for a match of 7. Check where a value starts in your text.
    base: accepted/searches_text.py
    edit: 'f",{node.val}" => f"{node.val},"'
hints:
  - How would you tell whether two whole trees are equal?
  - Any node may be the top of the match. Keep the search for it apart from the comparison.
  - >-
    Write a function that compares two trees exactly. Call it at each node of `root`, and go on into
    both subtrees whenever it says no.
lesson:
  idea: >-
    There are two recursions. One tries each node as the top of the match, and the other checks a
    single candidate exactly, down to the missing children.
  time: O(n × m), for trees of n and m nodes.
  space: O(h), for the calls, where h is the height of `root`.
  pitfalls:
    - Values may repeat, so a failed comparison does not end the search.
    - One function for both jobs lets the match skip nodes half way down.
    - If you search in text, mark the missing children and the start of each value.
  interview: >-
    I compare the small tree with the subtree at each node of the large one, using an exact
    comparison. That is n times m at worst, though most comparisons fail at once. For linear time I
    would write both trees in preorder with markers for missing children, and run a string search
    such as KMP.
  follow_ups: [serialize-and-deserialize-binary-tree]
