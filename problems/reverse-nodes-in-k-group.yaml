format: 1
id: reverse-nodes-in-k-group
number: 25
title: Reverse Nodes in k-Group
difficulty: hard
topics: [linked list, recursion]
statement: |
  Divide the linked list at `head` into groups of `k` neighbouring nodes, starting from the front.
  Reverse the nodes within each group, and keep the groups in their order. If fewer than `k` nodes
  are left over at the end, they stay as they are. Return the first node of the result.

  Aim to change only the links and never a value, with constant extra space.
signature:
  function: reverse_k_group
  method: reverseKGroup
  returns: ListNode
  parameters:
    - name: head
      type: ListNode
      constraints: {min_length: 1, max_length: 5000, items: {min: 0, max: 1000}}
    - {name: k, type: int, constraints: {min: 1, max: 5000, at_most: len(head)}}
limits: {cpu_seconds: 1}
examples:
  - args: {head: [10, 20, 30, 40, 50, 60, 70, 80], k: 3}
    expected: [30, 20, 10, 60, 50, 40, 70, 80]
    note: The last two nodes do not fill a group.
  - {args: {head: [9, 4, 0, 6], k: 2}, expected: [4, 9, 6, 0]}
mistakes:
  - id: reverses-the-short-group
    message: You also reverse the nodes left over at the end, which do not fill a group.
    base: brute.py
    edit: group[::-1] if len(group) == k else group => group[::-1]
  - id: off-by-one
    message: You leave the last group alone when it is full and ends exactly where the list does.
    base: brute.py
    edit: len(group) == k => start + k < len(values)
  - id: stops-too-early
    message: You reverse only the first group.
    base: accepted/recursive.py
    edit: reverse_k_group(rest, k) => rest
  - id: drops-the-short-group
    message: The nodes left over at the end are missing from your answer.
    base: accepted/recursive.py
    edit: return head => return None
hints:
  - After you reverse one group, which two links to the rest of the list are wrong?
  - >-
    Hold the node before the group. The group's first node becomes its last, and so the node before
    the next group.
  - >-
    Start from a dummy node, and look `k` nodes ahead. If they are not all there, stop. Otherwise
    reverse them, join both ends of the group to the list, and move on to its new last node.
lesson:
  idea: >-
    Each group is an ordinary reversal between two fixed nodes. If the reversal starts with
    `previous` set to the node after the group, the far end is joined already. The tests cannot
    enforce constant space, or that the values stay in their nodes.
  time: O(n), for n nodes. Each is passed once to count and once to reverse.
  space: O(1). The recursive form takes O(n / k) for its calls.
  pitfalls:
    - Check that a group is full before you change any of its links.
    - A full group may be followed by `None`, and must still be reversed.
    - The node before a group must lead to the group's new first node.
  interview: >-
    I keep a pointer to the node before the current group, starting at a dummy. I walk k nodes to
    check that the group is full, reverse it in place, and reconnect both ends. Its old first node
    is then the node before the next group. That is linear time and constant space.
  follow_ups: [reorder-list, lru-cache]
equivalent_mutants:
  - reason: A full group has no `None` before the node that follows it.
    mutants: ["while node is not after"]
  - reason: It finds the end one step later, and still returns `None` for a short group.
    mutants: ["if node is None"]
