format: 1
id: merge-k-sorted-lists
number: 23
title: Merge k Sorted Lists
difficulty: hard
topics: [linked list, heap, divide and conquer]
statement: |
  Each item of `lists` is the first node of a linked list whose values are in ascending order, or
  `None` for an empty one. Values may repeat. Return the first node of one linked list that holds all
  their values in ascending order, or `None` if there are no values.

  There may be thousands of lists, so do not spend time on every list for every node.
signature:
  function: merge_k_lists
  method: mergeKLists
  returns: ListNode
  parameters:
    - name: lists
      type: list[ListNode]
      constraints:
        min_length: 0
        max_length: 10000
        items: {min_length: 0, max_length: 500, sorted: true, items: {min: -10000, max: 10000}}
rules:
  has_few_enough_nodes: The lists hold at most 10,000 nodes in all.
prepare: drop_surplus_nodes
limits: {cpu_seconds: 0.5}
examples:
  - {args: {lists: [[2, 9], [-4, 2, 7], [5]]}, expected: [-4, 2, 2, 5, 7, 9]}
  - args: {lists: [[], [3, 8], [], [0]]}
    expected: [0, 3, 8]
    note: An empty list adds nothing.
derive: true
groups:
  - {name: large, generator: many_lists}
growth: {generator: rising_single_nodes, unit: lists, smallest: 64, largest: 8192}
mistakes:
  - id: mishandles-ties
    message: >-
      You fail when two lists offer the same value. Check whether a tie makes Python compare two
      nodes, which have no order.
    edit: |
      (node.val, index, node) => (node.val, 0, node)
  - id: forgets-the-empty-input
    message: You fail when one of the lists is empty, or when there are no lists at all.
    edit: enumerate(lists) if node => enumerate(lists)
    variants:
      - base: accepted/merges_in_pairs.py
        edit: lists[0] if lists else None => lists[0]
  - id: drops-the-odd-list
    message: Whole lists are missing from your answer. Check what happens to one with no partner.
    base: accepted/merges_in_pairs.py
    edit: zip_longest(lists[::2], lists[1::2]) => zip(lists[::2], lists[1::2])
  - id: passes-over-every-list
    message: >-
      Your work grows with the number of lists times the number of nodes, as when you merge the
      lists one by one, or look at every list to choose each node.
    verdicts: [time_limit]
    sign: growth(2)
hints:
  - Which nodes could come next in the answer, and how many of them change after you take one?
  - You need the smallest of k front nodes again and again, while only one of them changes each time.
  - >-
    Put the first node of each list in a min-heap, by value and then by the list's index. Pop the
    smallest, link it to the answer, and push the node after it. Go on until the heap is empty.
lesson:
  idea: >-
    The next node is always at the front of some list. A heap of the fronts finds it in logarithmic
    time. Merging the lists in pairs, round by round, is as fast: each round halves their number and
    touches each node once.
  time: O(k + n log k), for k lists and n nodes in all.
  space: O(k), for the heap.
  pitfalls:
    - Nodes cannot be compared, so a heap entry needs a tie-breaker before the node.
    - "`lists` may be empty, and so may any list in it."
    - Merging each list into one growing answer walks the early nodes up to k times.
  interview: >-
    Scanning all k fronts for each node costs n times k. I keep the fronts in a min-heap instead,
    with the list's index to break ties. Each node is pushed and popped once, so that is n log k
    time and k space. Merging in pairs gives the same time without a heap.
  follow_ups: [design-twitter, find-median-from-data-stream]
