format: 1
id: add-two-numbers
number: 2
title: Add Two Numbers
difficulty: medium
topics: [linked list, arithmetic]
statement: |
  The linked lists `l1` and `l2` each spell a whole number, one digit to a node. The units come
  first, then the tens, and so on, so `[0, 5, 3]` is 350. No list ends in a 0, except `[0]` itself.

  Return their sum as a linked list of the same form. Aim to work digit by digit, without turning a
  list into one big number.
signature:
  function: add_two_numbers
  method: addTwoNumbers
  returns: ListNode
  parameters:
    - name: l1
      type: ListNode
      constraints: {min_length: 1, max_length: 100, items: {min: 0, max: 9}}
    - name: l2
      type: ListNode
      constraints: {min_length: 1, max_length: 100, items: {min: 0, max: 9}}
rules:
  has_no_leading_zero: A list of two or more digits does not end in 0.
prepare: replace_leading_zeros
limits: {cpu_seconds: 1}
examples:
  - {args: {l1: [0, 5, 3], l2: [8, 7]}, expected: [8, 2, 4], note: 350 + 78 is 428.}
  - {args: {l1: [6], l2: [7, 9]}, expected: [3, 0, 1], note: 6 + 97 is 103.}
derive: true
groups:
  - name: edges
    cases:
      - {name: both are zero, args: {l1: [0], l2: [0]}}
      - {name: a carry runs through the first list, args: {l1: [9, 9, 9, 9, 9], l2: [1]}}
      - {name: a carry runs through the second list, args: {l1: [5, 2], l2: [5, 7, 9, 9, 3]}}
mistakes:
  - id: drops-the-last-carry
    message: When the sum is longer than both numbers, its highest digit is missing.
    edit: l1 or l2 or carry => l1 or l2
  - id: stops-too-early
    message: You lose digits of the longer number once the shorter one has run out.
    edit: l1 or l2 or carry => (l1 and l2) or carry
    variants:
      - edit: l1 or l2 or carry => l1 and l2
  - id: never-carries
    message: A column that comes to 10 or more adds nothing to the next column in your answer.
    edit: total = carry => total = 0
  - id: reads-the-digits-backwards
    message: You treat the first node as the highest digit. It holds the units.
    base: brute.py
    edit: |
      int(digits(l1)[::-1]) + int(digits(l2)[::-1]) => int(digits(l1)) + int(digits(l2))
      str(total) => str(total)[::-1]
hints:
  - When you add on paper, which column do you start with, and what passes to the next?
  - The lists give the digits in just that order. A list that has ended gives zeros.
  - >-
    Walk both lists together. Add the two digits and the carry, append the units of that total, and
    carry its tens. Go on while either list has a digit or the carry is not 0.
lesson:
  idea: >-
    This is column addition, and the only state is a carry of 0 or 1. One loop condition covers
    unequal lengths and a final carry. Python's integers could hold the whole numbers, and the tests
    cannot enforce that you do without them.
  time: O(max(m, n)), for lists of m and n digits.
  space: O(1), beyond the answer.
  pitfalls:
    - A carry may be left when both lists have ended, and it needs a node of its own.
    - The rest of the longer list cannot just be attached, since a carry may run through it.
  interview: >-
    The lowest digits come first, so I can add as I would on paper. I walk both lists with a carry,
    treat a missing digit as zero, and build the answer behind a dummy node. The loop runs while
    there is a digit or a carry left. It is linear in the longer list.
  follow_ups: [plus-one, multiply-strings]
