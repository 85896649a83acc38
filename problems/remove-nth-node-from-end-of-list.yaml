format: 1
id: remove-nth-node-from-end-of-list
number: 19
title: Remove Nth Node From End of List
difficulty: medium
topics: [linked list, two pointers]
statement: |
  Count the nodes of the linked list at `head` backwards, so that the last is number 1. Take node
  number `n` out of the list. Return the first node of what remains, or `None` if nothing does.

  Aim for one pass, without finding the length first.
signature:
  function: remove_nth_from_end
  method: removeNthFromEnd
  returns: ListNode
  parameters:
    - name: head
      type: ListNode
      constraints: {min_length: 1, max_length: 30, items: {min: 0, max: 100}}
    - {name: n, type: int, constraints: {min: 1, max: 30, at_most: len(head)}}
limits: {cpu_seconds: 1}
examples:
  - {args: {head: [12, 7, 40, 7, 9, 3], n: 3}, expected: [12, 7, 40, 9, 3]}
  - args: {head: [5, 0, 8], n: 3}
    expected: [0, 8]
    note: The first node goes, so the list has a new start.
mistakes:
  - id: keeps-the-first-node
    message: When the first node is the one to remove, your answer still starts with it.
    edit: return dummy.next => return head
  - id: off-by-one
    message: You remove a neighbour of the right node. Check where your count starts and ends.
    edit: steps > n => steps >= n
    variants:
      - edit: steps > n => steps > n + 1
  - id: counts-from-the-front
    message: You count `n` from the start of the list. It counts from the end.
    edit: steps > n => steps < n
  - id: compares-values
    message: You remove an earlier node that holds the same value as the right one.
    base: brute.py
    edit: del values[-n] => values.remove(values[-n])
hints:
  - When one pointer reaches the end, where would you like a second one to be?
  - Two pointers that move together keep the gap that they started with.
  - >-
    Put a dummy node before the list, and start two pointers there. Give one a lead of `n` steps,
    then move both until it is on the last node. The other is just before the node to remove.
lesson:
  idea: >-
    A fixed gap between two pointers measures a distance from the end without knowing the length.
    A dummy node gives the first node a predecessor, so it is removed like any other. The tests
    cannot enforce one pass.
  time: O(L), for L nodes.
  space: O(1).
  pitfalls:
    - To unlink a node, you must stop on the one before it.
    - If `n` is the length, the first node goes, and `head` is no longer the answer.
    - Values may repeat, so a value does not identify the node.
  interview: >-
    I could count the nodes and walk again, but two pointers do it in one pass. The leader starts n
    nodes ahead, so when it is on the last node, the other is just before the target. Both start at
    a dummy node, which covers removing the head. That is linear time and constant space.
  follow_ups: [linked-list-cycle, reorder-list]
equivalent_mutants:
  - reason: The node to remove exists, so `before` always has a next node.
    mutants: ["if steps > n", "if steps > n and before", "always: if before.next", "if before"]
