format: 1
id: reverse-integer
number: 7
title: Reverse Integer
difficulty: medium
topics: [maths, integers]
statement: |
  Return the number that has the decimal digits of `x` in the opposite order, and the same sign.
  Zeros that end up in front are dropped. If that number is below -2³¹ or above 2³¹ - 1, return 0
  instead.

  Aim to work as a 32-bit machine must, and never hold a number outside that range.
signature:
  function: reverse
  method: reverse
  returns: int
  parameters:
    - {name: x, type: int, constraints: {min: -2147483648, max: 2147483647}}
limits: {cpu_seconds: 1}
examples:
  - {args: {x: 4096}, expected: 6904}
  - {args: {x: -5800}, expected: -85}
  - args: {x: 1000000007}
    expected: 0
    note: 7,000,000,001 is above 2³¹ - 1, which is 2,147,483,647.
derive: true
groups:
  - name: edges
    cases:
      - {name: the greatest answer, args: {x: 1463847412}}
      - {name: the least answer, args: {x: -1463847412}}
      - {name: just too great, args: {x: 1563847412}}
      - {name: just too low, args: {x: -1563847412}}
      - {name: too great but within 32 unsigned bits, args: {x: 1000000003}}
      - {name: zeros inside and at the end, args: {x: 2000300100}}
  - {name: large, generator: large}
mistakes:
  - id: ignores-overflow
    message: You return a reversed number that lies outside the 32-bit range. It should give 0.
    edit: return 0 => pass
    variants:
      - {base: accepted/checks_afterwards.py, edit: -(2**31) <= =>}
      - {base: accepted/checks_afterwards.py, edit: -(2**31) <= result < 2**31 => abs(result) < 2**32}
  - id: ignores-negatives
    message: You lose the sign of a negative number.
    edit: sign * result => result
  - id: off-by-one
    message: You return 0 for the very largest answers that still fit.
    edit: result > HIGHEST => result >= HIGHEST
equivalent_mutants:
  - reason: Only a tenth of the bound is used, and that is 214,748,364 for each of these.
    mutants: ["HIGHEST = 2 ** 31 - 2", "HIGHEST = 2 ** 31 - 0", "HIGHEST = 2 ** 31 + 1"]
  - reason: They differ only at 0, whose reverse is 0 with either sign.
    mutants: ["sign = -1 if x <= 0 else 1", "sign = -1 if x < 1 else 1"]
hints:
  - How can you take the last digit off a number, and how can you put a digit on the end of one?
  - You can tell whether multiplying by ten would overflow without doing it.
  - >-
    Move the digits one at a time from `x` to the result. Before each, compare the result with a
    tenth of the limit. Take care with Python's `%` and `//` on negative numbers.
lesson:
  idea: >-
    Pop digits off one number and push them on to another. Check for overflow before each push, by
    dividing the limit and not by multiplying the result. A tenth digit is the first of `x`, so it
    is at most 2 and cannot tip the result over by itself.
  time: O(d), for d digits. That is at most 10.
  space: O(1).
  pitfalls:
    - In Python, `-17 % 10` is 3 and `-1 // 10` is -1, so a loop on a negative number never ends.
    - "`abs(x)` does not fit in 32 bits when `x` is -2³¹."
    - Checking the range afterwards passes, since the tests cannot enforce the goal.
  interview: >-
    I take the last digit with a remainder, and append it by multiplying the result by ten. That
    step might overflow, so I first compare the result with a tenth of the limit, and return 0 if it
    is greater. It takes one step a digit and constant space.
  follow_ups: [reverse-bits, plus-one]
