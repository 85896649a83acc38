format: 1
id: copy-list-with-random-pointer
number: 138
title: Copy List with Random Pointer
difficulty: medium
topics: [linked list, hash table]
statement: |
  Each `Node` of the linked list at `head` has a `val`, a `next` and a second link, `random`. That
  one leads to any node of the list, perhaps the same node, or to `None`.

  Build a second list from new nodes, with the same values and the same pattern of links, and return
  its first node. No link of the copy may lead into the original. When you return, the original must
  be as you found it.
signature:
  function: copy_random_list
  method: copyRandomList
  returns: RandomNode
  answer: {copy_of: head}
  parameters:
    - name: head
      type: RandomNode
      constraints: {min_length: 0, max_length: 1000, items: {min: -10000, max: 10000}}
limits: {cpu_seconds: 1}
examples:
  - args: {head: [[5, 2], [-8, null], [6, 0], [9, 3]]}
    expected: [[5, 2], [-8, null], [6, 0], [9, 3]]
    note: The 5 and the 6 lead to each other, and the 9 leads to itself.
  - args: {head: [[4, 1], [4, 0], [2, 0]]}
    expected: [[4, 1], [4, 0], [2, 0]]
    note: Two different nodes may hold the same value.
mistakes:
  - id: points-into-the-original
    message: The `random` links of your copy lead to the old nodes, and not to their copies.
    edit: copies[node.random] => node.random
  - id: ignores-duplicates
    message: A `random` link leads to the wrong one of two nodes that hold the same value.
    base: brute.py
    edit: nodes.index(node.random) => [each.val for each in nodes].index(node.random.val)
  - id: links-too-early
    message: You lose a `random` link that leads forwards. Check that its target is copied by then.
    edit: |
      - node = node.next
      + copies[node].random = copies.get(node.random)
      + node = node.next
      copy.random = copies[node.random] => pass
  - id: forgets-to-undo
    message: You leave the original list changed. Check that you restore each link that you borrow.
    base: accepted/weaves_the_copies_in.py
    edit: node.next = copy.next => pass
hints:
  - A `random` link may lead to a node that you have not copied yet. When can you set it?
  - Given any old node, you need to find its copy quickly.
  - >-
    In one pass, make a bare copy of each node, and keep a dictionary from old node to copy. In a
    second pass, set each copy's two links by looking up where the old node's links lead.
lesson:
  idea: >-
    Make all the nodes first and the links afterwards. A dictionary from each old node to its copy
    then translates any link. To do without it, put each copy straight after its original, so that
    `next` is the look-up, and part the two lists at the end.
  time: O(n), for n nodes.
  space: O(n), for the dictionary. Weaving the copies in takes O(1) beyond the copy itself.
  pitfalls:
    - Key the dictionary by node. Values may repeat.
    - Either link may be `None`, which has no copy.
    - If you weave the copies in, restore every `next` of the original.
  interview: >-
    The difficulty is that a random link may point at a node that I have not made yet. So I make
    two passes: one creates the nodes and maps old to new, and the other sets the links through that
    map. That is linear time and space. Weaving each copy in after its original would save the map.
  follow_ups: [clone-graph]
