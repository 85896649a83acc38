format: 1
id: counting-bits
number: 338
title: Counting Bits
difficulty: easy
topics: [bit manipulation, dynamic programming]
statement: |
  For each whole number from 0 up to and including `n`, count the ones in its binary form. Return
  the `n + 1` counts in that order.

  Aim for O(n) time, with no built-in count of bits.
signature:
  function: count_bits
  method: countBits
  returns: list[int]
  parameters:
    - {name: n, type: int, constraints: {min: 0, max: 100000}}
limits: {cpu_seconds: 1.5}
examples:
  - args: {n: 3}
    expected: [0, 1, 1, 2]
    note: In binary, the numbers are `0`, `1`, `10` and `11`.
  - {args: {n: 8}, expected: [0, 1, 1, 2, 1, 2, 2, 3, 1]}
mistakes:
  - id: off-by-one
    message: You stop before `n`. Its own count belongs in the list too.
    edit: return ones => return ones[:n]
    variants:
      - edit: range(1, n + 1) => range(1, n)
  - id: misreads-precedence
    message: You give only whether each count is odd. Check the brackets, as `+` binds before `&`.
    edit: (number & 1) => number & 1
  - id: forgets-the-empty-input
    message: Your code fails when `n` is 0, where the list has only one entry.
    edit: |
      - for number in range(1, n + 1):
      + ones[1] = 1
      + for number in range(2, n + 1):
equivalent_mutants:
  - reason: The entry for 0 is then set to itself plus 0.
    mutants: ["for number in range(0, n + 1)"]
hints:
  - How does the binary form of a number compare with that of half of it?
  - Remove one bit from a number, and you get a smaller number whose count you already have.
  - Fill the list upwards. Each entry is the entry for the number shifted right, plus its last bit.
lesson:
  idea: >-
    A number's bits are those of its half, rounded down, with one more on the end. The half is
    smaller, so its count is already in the list.
  time: O(n).
  space: O(1), apart from the answer.
  pitfalls:
    - The list has `n + 1` entries, and only one when `n` is 0.
    - "`+` binds more tightly than `&` and `>>`."
    - Counting each number afresh is O(n log n). The tests cannot rule out that, or a built-in count.
  interview: >-
    Counting each number's bits separately takes n log n. But shifting right drops only the last bit,
    and gives a number that I have already counted. So each entry is one look-up and one addition,
    and the whole list takes linear time.
  follow_ups: [reverse-bits, sum-of-two-integers]
