format: 1
id: sum-of-two-integers
number: 371
title: Sum of Two Integers
difficulty: medium
topics: [bit manipulation, maths]
statement: |
  Add `a` and `b` as a circuit would, and return the result. Either may be negative.

  The goal is to use bitwise operators alone: no `+`, no `-`, and no function such as `sum` that
  adds for you.
signature:
  function: get_sum
  method: getSum
  returns: int
  parameters:
    - {name: a, type: int, constraints: {min: -1000, max: 1000}}
    - {name: b, type: int, constraints: {min: -1000, max: 1000}}
limits: {cpu_seconds: 0.5}
examples:
  - args: {a: 13, b: 7}
    expected: 20
    note: In binary, `1101` and `111` make `10100`.
  - {args: {a: -9, b: 4}, expected: -5}
  - {args: {a: 6, b: -6}, expected: 0}
derive: true
groups:
  - name: edges
    cases:
      - {name: a carry through every bit, args: {a: 511, b: 1}}
      - {name: a borrow through every bit, args: {a: 512, b: -1}}
      - {name: a negative number and zero, args: {a: -37, b: 0}}
      - {name: zero and a negative number, args: {a: 0, b: -37}}
      - {name: the positive number is larger, args: {a: -5, b: 12}}
mistakes:
  - id: drops-a-carry
    message: You lose carries. Two ones in a column carry into the next, which may carry in turn.
    edit: "while carry: => if carry:"
    variants:
      - edit: ((total & carry) << 1) & MASK => 0
  - id: ignores-negatives
    message: Where the sum is negative, you return its 32 bits as a large positive number.
    edit: ~(total ^ MASK) if total >> 31 else total => total
  - id: carries-for-ever
    message: >-
      You never finish when the signs differ and the sum is not negative. Python's integers have no
      top bit for a carry to fall off.
    verdicts: [time_limit]
    sign: stalls_on_mixed_signs
equivalent_mutants:
  - reason: A sum is within 2,000 of 0, so bits 30 and 31 are both copies of its sign.
    mutants: ["return ~(total ^ MASK) if total >> 30 else total"]
hints:
  - Add two single bits. Which operator gives the digit that you write, and which the carry?
  - >-
    XOR adds without carrying, and AND shifted left gives the carries. Those two numbers have the
    same sum as the first two.
  - >-
    Repeat until there is no carry, and mask to 32 bits so that this ends. If the top bit of the
    result is set, turn it back into a negative number.
lesson:
  idea: >-
    A sum is the XOR of two numbers plus their carries, which are the AND shifted left. Each round
    pushes the lowest carry further left, until none is left in the word. Two's complement makes
    the same steps work for negative numbers.
  time: O(1), for at most 32 rounds.
  space: O(1).
  pitfalls:
    - A negative Python integer has endless ones on its left, so without a mask a carry may never end.
    - A masked result is never negative. Restore its sign from bit 31.
    - "`a + b` passes, since the tests cannot enforce the goal."
  interview: >-
    XOR gives the sum without carries, and AND shifted left gives the carries. I repeat on those two
    until the carry is zero. Python's integers are unbounded, so I mask to 32 bits as I go, and at
    the end I read the top bit as the sign.
  follow_ups: [add-two-numbers, multiply-strings]
