format: 1
id: list-cycle
title: List Cycle
statement: |
  Return whether following `next` from `head` goes on for ever. In the examples, `pos` is the position
  that the last node leads back to, or -1. Your function is not told it.
signature:
  function: has_cycle
  returns: bool
  parameters:
    - name: head
      type: ListNode
      constraints: {min_length: 0, max_length: 10000, items: {min: 0, max: 99}}
    - {name: pos, type: int, cycle_in: head}
examples:
  - {args: {head: [4, 8, 6], pos: 1}, expected: true}
  - {args: {head: [4, 4], pos: -1}, expected: false}
mistakes:
  - id: compares-values
    message: Two nodes may hold the same value without being the same node.
    edit: slow is fast => fast and slow.val == fast.val
