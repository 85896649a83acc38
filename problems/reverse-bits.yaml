format: 1
id: reverse-bits
number: 190
title: Reverse Bits
difficulty: easy
topics: [bit manipulation, integers]
statement: |
  Write `n` in binary with exactly 32 digits, adding zeros on the left as needed. Read those digits
  backwards, and return the number that they make.

  Aim to do it with bitwise operators, and not with a string.
signature:
  function: reverse_bits
  method: reverseBits
  returns: int
  parameters:
    - {name: n, type: int, constraints: {min: 0, max: 2147483646}}
rules:
  is_even: "`n` is even, so the answer fits in a signed 32-bit integer too."
prepare: make_even
limits: {cpu_seconds: 1}
examples:
  - args: {n: 22}
    expected: 1744830464
    note: 22 is `10110` after 27 zeros. Backwards, that is `01101` followed by 27 zeros.
  - args: {n: 1073741824}
    expected: 2
    note: Its only 1 is second from the left, and ends up second from the right.
derive: true
groups:
  - {name: large, generator: large}
mistakes:
  - id: stops-too-early
    message: You leave out the zeros on the left of `n`. They become the answer's lowest bits.
    edit: range(32) => range(n.bit_length())
  - id: off-by-one
    message: Your answer is half or twice the right one. Check how many times you shift it.
    edit: range(32) => range(31)
    variants:
      - edit: range(32) => range(33)
  - id: flips-the-bits
    message: You swap ones and zeros. The bits keep their values, and change their order.
hints:
  - Which bit of `n` is easiest to take off, and where must it end up?
  - Bits that you take from the right of one number, and push in on the right of another, reverse.
  - >-
    Do this 32 times: shift the result left, put the lowest bit of `n` into the gap, and shift `n`
    right.
lesson:
  idea: >-
    Treat both numbers as stacks of bits. Popping all 32 from one and pushing them on to the other
    reverses their order.
  time: O(1), for 32 turns.
  space: O(1).
  pitfalls:
    - Stopping when `n` reaches 0 loses the shifts for its leading zeros.
    - Shift the result before you add a bit, or the last shift is one too many.
    - Reversing a padded string passes, since the tests cannot enforce the goal.
  interview: >-
    I take the lowest bit of n and push it on to the result, exactly 32 times, so that the leading
    zeros count. For many calls, I would reverse each byte with a table. Or I could swap the halves,
    then the quarters and so on with masks, in five steps.
  follow_ups: [reverse-integer, sum-of-two-integers]
