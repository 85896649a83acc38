format: 1
id: serialize-and-deserialize-binary-tree
number: 297
title: Serialize and Deserialize Binary Tree
difficulty: hard
topics: [binary tree, design, strings]
statement: |
  Write a class `Codec` that stores a binary tree as text. `serialize` takes the root and returns a
  string, in a format of your choice. `deserialize` takes that string and returns the root of a tree
  with the same shape and values.

  The two methods run apart, so the string is all that passes between them. Values may repeat, and
  the tree may be empty.
signature:
  class: Codec
  round_trip: {encode: serialize, decode: deserialize}
  parameters:
    - name: root
      type: TreeNode
      constraints: {min_length: 0, max_length: 10000, items: {min: -1000, max: 1000}}
limits: {cpu_seconds: 2}
examples:
  - args: {root: [12, -7, 12, null, 0, 305]}
    expected: [12, -7, 12, null, 0, 305]
    note: One possible string is `12 -7 . 0 . . 12 305 . . .`, with a dot for each missing child.
  - {args: {root: []}, expected: []}
mistakes:
  - id: ignores-negatives
    message: You lose each node with a negative value, and what is below it.
    base: accepted/level_by_level.py
    edit: word == "." => not word.isdigit()
  - id: takes-zero-for-nothing
    message: You lose each node whose value is 0, and what is below it.
    edit: if node is None => if node is None or not node.val
  - id: reads-single-characters
    message: You go wrong when a value takes more than one character to write.
    edit: |
      " ".join(words) => "".join(words)
      data.split() => data
  - id: mirrors-the-tree
    message: Your tree comes back mirrored. Check that both methods take the sides in one order.
    edit: TreeNode(int(word), left, right) => TreeNode(int(word), right, left)
  - id: ignores-duplicates
    message: Your tree comes back in another shape when a value repeats. A value does not name one node.
hints:
  - Many trees have the same values in preorder. What does such a list leave out?
  - If missing children are written down too, a reader knows where each subtree ends.
  - >-
    Write the tree in preorder, with a marker for each missing child and a separator between items.
    To read it, take one item. A marker is an empty tree, and a value is followed by its two subtrees.
lesson:
  idea: >-
    Preorder with a marker for each missing child fits only one tree. The reader makes the same
    recursive calls as the writer, and each call takes just the items that its twin wrote.
  time: O(n) each way, for n nodes.
  space: O(n), for the text.
  pitfalls:
    - Values may be negative or have several digits, so they need a separator.
    - Preorder and inorder together do not fix a tree whose values repeat.
    - Leaving room for every place of a full tree takes exponential space on a chain.
  interview: >-
    I write a preorder traversal with a marker for each null, joined by spaces. To decode, I read
    the tokens through one iterator: a marker gives null, and a value gives a node whose left and
    right subtrees come next. Both directions are linear. Level order with a queue works as well,
    and needs no recursion.
  follow_ups: [encode-and-decode-strings, construct-binary-tree-from-preorder-and-inorder-traversal]
