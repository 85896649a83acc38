format: 1
id: merge-two-sorted-lists
number: 21
title: Merge Two Sorted Lists
difficulty: easy
topics: [linked list, two pointers]
statement: |
  The values of the linked lists `list1` and `list2` are each in ascending order, and may repeat.
  Return the first node of one list that holds all their values in ascending order, or `None` if
  both are empty.

  Aim to link the given nodes together, and not to copy them.
signature:
  function: merge_two_lists
  method: mergeTwoLists
  returns: ListNode
  parameters:
    - name: list1
      type: ListNode
      constraints: {min_length: 0, max_length: 50, sorted: true, items: {min: -100, max: 100}}
    - name: list2
      type: ListNode
      constraints: {min_length: 0, max_length: 50, sorted: true, items: {min: -100, max: 100}}
limits: {cpu_seconds: 1}
examples:
  - {args: {list1: [-3, 5, 8], list2: [0, 5, 11, 12]}, expected: [-3, 0, 5, 5, 8, 11, 12]}
  - {args: {list1: [4, 9], list2: []}, expected: [4, 9]}
mistakes:
  - id: stops-too-early
    message: The largest values are missing. Check what is left when one list runs out.
    edit: tail.next = list1 or list2 => tail.next = None
    variants:
      - edit: list1 or list2 => list1
      - edit: list1 or list2 => list2
  - id: returns-the-dummy-node
    message: Your answer starts with an extra node that is in neither list.
    edit: return dummy.next => return dummy
  - id: mishandles-ties
    message: When both lists offer the same value, you keep it only once. Both nodes belong.
    edit: |
      - if list1.val <= list2.val:
      + if list1.val == list2.val:
      +     list2 = list2.next
      +     continue
      + if list1.val <= list2.val:
equivalent_mutants:
  - reason: Equal values look the same, whichever list gives the first.
    mutants: ["if list1.val < list2.val"]
hints:
  - Which nodes could be the first of the answer?
  - The smallest value left is always at the front of one of the two lists.
  - >-
    Start from a dummy node. While both lists have nodes, link the smaller front node to the end of
    the answer and step past it. Then link whatever remains.
lesson:
  idea: >-
    Both lists are sorted, so each step compares only their front nodes. A dummy node before the
    answer makes the first link like all the others. The tests cannot enforce that you reuse the
    nodes.
  time: O(m + n), for lists of m and n nodes.
  space: O(1). The recursive form takes O(m + n) for its calls.
  pitfalls:
    - When one list runs out, the rest of the other still has to be linked.
    - The answer starts after the dummy node.
    - Equal values are all kept.
  interview: >-
    The next node of the answer is the smaller of the two fronts, so I move that one across and
    repeat. I start from a dummy node, so the head needs no special case. When one list ends, I
    attach the other whole. That is linear time and constant space.
  follow_ups: [merge-k-sorted-lists, add-two-numbers]
