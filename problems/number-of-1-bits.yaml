format: 1
id: number-of-1-bits
number: 191
title: Number of 1 Bits
difficulty: easy
topics: [bit manipulation, counting]
statement: |
  Count the ones in the binary form of the positive number `n`.

  Aim to do it with bitwise operators, and not with a string or a built-in count.
signature:
  function: hamming_weight
  method: hammingWeight
  returns: int
  parameters:
    - {name: n, type: int, constraints: {min: 1, max: 2147483647}}
limits: {cpu_seconds: 1}
examples:
  - args: {n: 45}
    expected: 4
    note: 45 is `101101` in binary.
  - {args: {n: 1024}, expected: 1}
derive: true
groups:
  - {name: large, generator: large}
mistakes:
  - id: counts-decimal-digits
    message: You count the ones among the decimal digits. Count them in binary.
  - id: counts-every-bit
    message: You count the zeros as well as the ones.
    base: accepted/shifts.py
    edit: ones += n & 1 => ones += 1
  - id: off-by-one
    message: Your count is one too low. Check that your loop reaches the highest 1.
    base: accepted/shifts.py
    edit: n > 0 => n > 1
    sign: off_by(-1)
hints:
  - How can you read the lowest bit of a number, and how can you then discard it?
  - Write out `n` and `n - 1` in binary. Where do they differ?
  - "`n & (n - 1)` is `n` without its lowest 1. Count how often you can do that before you reach 0."
lesson:
  idea: >-
    Subtracting 1 turns the lowest 1 into a 0, and the zeros below it into ones. An AND with the
    original clears all of those, and so removes exactly one 1.
  time: O(k), for k ones. That is at most 31.
  space: O(1).
  pitfalls:
    - "`ones + n & 1` adds first. Bracket the AND."
    - '`bin(n).count("1")` and `n.bit_count()` pass, since the tests cannot enforce the goal.'
  interview: >-
    I could test the lowest bit and shift, once for each bit. But n AND n - 1 clears the lowest set
    bit, so I repeat that and count the turns. The loop runs once for each 1. For very many calls, I
    would look up each byte in a table.
  follow_ups: [counting-bits, reverse-bits]
