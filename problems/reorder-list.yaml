format: 1
id: reorder-list
number: 143
title: Reorder List
difficulty: medium
topics: [linked list, two pointers]
statement: |
  Rearrange the linked list that starts at `head` so that its nodes come from its two ends in turn:
  the first, the last, the second, the second from last, and so on until each has been used once.

  Work in place and return nothing. The list is read from `head` after your call. Aim to change only
  the links and never a value, with constant extra space.
signature:
  function: reorder_list
  method: reorderList
  returns: None
  answer: {argument: head}
  parameters:
    - name: head
      type: ListNode
      constraints: {min_length: 1, max_length: 50000, items: {min: 1, max: 1000}}
limits: {cpu_seconds: 1}
examples:
  - {args: {head: [10, 20, 30, 40, 50, 60]}, expected: [10, 60, 20, 50, 30, 40]}
  - args: {head: [8, 3, 9, 3, 7]}
    expected: [8, 7, 3, 3, 9]
    note: With an odd length, the middle node comes last.
mistakes:
  - id: leaves-a-cycle
    message: Your list never ends. Check where the node that should be last leads.
    base: accepted/array_of_nodes.py
    edit: nodes[left].next = None =>
  - id: takes-the-back-half-forwards
    message: You take the nodes of the back half from its start. They must come from its end.
    edit: reverse(middle.next) => middle.next
  - id: compares-values
    message: You stop early when two different nodes hold the same value.
    base: accepted/array_of_nodes.py
    edit: "while left < right: => while nodes[left].val != nodes[right].val:"
  - id: walks-to-the-end-each-time
    message: Your work grows with the square of the length, as when you seek the last node afresh.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
equivalent_mutants:
  - reason: "`middle` is behind `fast`, so it has a next node while `fast` has."
    mutants: ["while fast and fast.next", "while middle and fast and fast.next"]
  - reason: The front half is never the shorter, so it does not run out first.
    mutants: ["while back"]
  - reason: The front half then gains the node that would be linked last, and ends with it.
    mutants: ["middle, fast = (head, head)"]
  - reason: The middle node then ends both halves, and the weave stops when the front half does.
    mutants: ["back = reverse(middle)"]
hints:
  - Look at every second node of the answer. Which part of the list are they, and in what order?
  - The answer takes turns between the front half and the back half reversed.
  - >-
    Find the middle with a slow and a fast pointer, and cut the list there. Reverse the back half.
    Then link one node from each half in turn.
lesson:
  idea: >-
    A singly linked list cannot be read backwards, so reverse the half that you need backwards. The
    task is then three small ones: find the middle, reverse, and weave. The tests cannot enforce
    constant space, or that the values stay in their nodes.
  time: O(n), for n nodes.
  space: O(1). An array of the nodes is simpler, and takes O(n).
  pitfalls:
    - If the front half is not cut off, its last node still leads into the back half.
    - Save both next nodes before you change either link.
    - Try an odd and an even length, since they end differently.
  interview: >-
    With an array of the nodes I could close in from both ends, but that is linear space. Instead I
    find the middle with two pointers, cut there, and reverse the back half. Then I weave the two
    halves together. Each step is linear, and needs only a few pointers.
  follow_ups: [reverse-nodes-in-k-group, linked-list-cycle]
