format: 1
id: linked-list-cycle
number: 141
title: Linked List Cycle
difficulty: easy
topics: [linked list, two pointers]
statement: |
  Start at `head` and keep following `next`. Return `True` if you would go round for ever, and
  `False` if you would reach `None`.

  Aim for constant extra space.
signature:
  function: has_cycle
  method: hasCycle
  returns: bool
  parameters:
    - name: head
      type: ListNode
      constraints: {min_length: 0, max_length: 10000, items: {min: -100000, max: 100000}}
    - {name: pos, type: int, cycle_in: head}
limits: {cpu_seconds: 1}
examples:
  - args: {head: [6, -1, 8, 5, 9], pos: 2}
    expected: true
    note: After the 9 comes the 8 again.
  - args: {head: [7, 4, 7, 4], pos: -1}
    expected: false
    note: The values repeat, but no node does.
derive: true
groups:
  - name: edges
    cases:
      - {name: a node that leads to itself, args: {head: [3], pos: 0}}
      - name: values that might be taken for marks
        args: {head: [0, -1, 100000, -100000, 1, 0], pos: -1}
  - {name: large, generator: longest_lists}
mistakes:
  - id: compares-values
    message: You report a cycle when two different nodes hold the same value.
    edit: slow is fast => slow and fast and slow.val == fast.val
    variants:
      - base: accepted/seen_set.py
        edit: |
          head in seen => head.val in seen
          seen.add(head) => seen.add(head.val)
  - id: steps-past-the-end
    message: You fail on some lists that end. Check that each node you step from is there.
    edit: "while slow and fast and fast.next: => while fast:"
  - id: forgets-the-empty-input
    message: You fail on the empty list, where `head` is `None`.
    edit: slow = fast = head => slow, fast = head, head.next
  - id: compares-before-moving
    message: You report a cycle in lists that end. Check whether your pointers start on one node.
    edit: |
      - slow, fast = slow.next, fast.next.next
      - if slow is fast:
      -     return True
      + if slow is fast:
      +     return True
      + slow, fast = slow.next, fast.next.next
equivalent_mutants:
  - reason: "`slow` only visits nodes that `fast` has passed, so it is never the first to be `None`."
    mutants: ["while fast and fast.next"]
hints:
  - How could you tell that you have been at a node before? Could you tell without storing nodes?
  - On a circular track, a faster runner comes up behind a slower one.
  - >-
    Move one pointer by one node and another by two. If the fast one reaches the end, there is no
    cycle. If they are ever on the same node after a move, there is one.
lesson:
  idea: >-
    Once both pointers are in the cycle, the fast one gains exactly one node with each move, so it
    cannot jump over the slow one. They meet within one lap. A set of the nodes seen also works, and
    the tests cannot enforce constant space.
  time: O(n), for n nodes.
  space: O(1).
  pitfalls:
    - Compare nodes and not values, since values may repeat.
    - Check both `fast` and `fast.next` before a double step.
    - The pointers start together, so move them before you compare them.
  interview: >-
    A set of visited nodes would work, at linear space. Instead I run two pointers at speeds one and
    two. If the list ends, the fast one finds the end. If not, it closes the gap by one each move
    and must meet the slow one, so this is linear time and constant space.
  follow_ups: [find-the-duplicate-number, happy-number]
