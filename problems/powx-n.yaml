format: 1
id: powx-n
number: 50
title: Pow(x, n)
difficulty: medium
topics: [maths, divide and conquer]
statement: |
  Return `x` to the power of the whole number `n`. A power of 0 gives 1, and a negative power gives
  1 divided by the matching positive power.

  Aim to use only multiplication and division, without `**` or a library's power function. An answer
  is right if it is within 0.00001 of the true value, absolutely or relatively.
signature:
  function: my_pow
  method: myPow
  returns: float
  parameters:
    - {name: x, type: float}
    - {name: n, type: int, constraints: {min: -2147483648, max: 2147483647}}
rules:
  base_is_in_range: "`x` is strictly between -100 and 100."
  is_defined: If `x` is 0, then `n` is positive.
  answer_is_in_range: The answer is from -10,000 to 10,000.
prepare: fit_the_base
comparison: {tolerance: 1.0e-5}
limits: {cpu_seconds: 0.5}
examples:
  - {args: {x: 3.0, n: 5}, expected: 243.0}
  - {args: {x: -0.5, n: -3}, expected: -8.0, note: "The cube is -0.125, and 1 / -0.125 is -8."}
  - {args: {x: 7.25, n: 0}, expected: 1.0}
derive: true
groups:
  - name: edges
    cases:
      - {args: {x: 0.0, n: 1}}
      - {args: {x: 0.0, n: 2147483647}}
      - {args: {x: -1.0, n: 2147483647}}
      - {args: {x: -1.0, n: -2147483648}}
      - {args: {x: 3.0, n: -2147483648}}
      - {args: {x: 0.5, n: 2147483647}}
      - {args: {x: -99.99, n: 2}}
      - {args: {x: 0.0002, n: -1}}
  - {name: large, generator: near_the_bounds}
growth: {generator: close_to_one, unit: factors, smallest: 1024, largest: 1048576}
mistakes:
  - id: ignores-negatives
    message: You treat a negative power as if it were positive.
    edit: 1 / x, -n => x, -n
  - id: drops-the-odd-factor
    message: You are right only when the power halves evenly all the way. An odd one has a factor over.
    edit: "if n % 2: => if n == 1:"
  - id: starts-from-zero
    message: Your answer is always 0. Check what a product of no factors should be.
    edit: result = 1.0 => result = 0.0
  - id: takes-one-factor-at-a-time
    message: >-
      Your work grows in step with `n`, as when you multiply `n` times or work out the same half
      twice.
    verdicts: [time_limit]
    sign: growth(1)
equivalent_mutants:
  - reason: When n is 0, x is not 0, and the loop does not run, so inverting x changes nothing.
    mutants: ["if n <= 0", "if n < 1"]
hints:
  - If you knew x to the power 50, how many more multiplications would the power 100 take?
  - Squaring the base halves the power. An odd power leaves one factor over.
  - >-
    For a negative power, invert the base first. Then keep squaring the base and halving the power,
    and multiply the base into the result whenever the power is odd.
lesson:
  idea: >-
    Repeated squaring gives the powers 1, 2, 4, 8 and so on. The binary digits of n say which of them
    to multiply together, so about 31 rounds cover any 32-bit power.
  time: O(log |n|). The tests cannot enforce the ban on `**` and `pow`.
  space: O(1).
  pitfalls:
    - Making the recursive call for the half twice brings the linear time back.
    - Halving a negative number with `//` sticks at -1, so deal with the sign first.
    - On floats, `** 2` raises an error on overflow, where `*` gives infinity.
  interview: >-
    I use exponentiation by squaring. A negative power becomes a positive one on the inverse. Then
    each round squares the base and halves the power, and an odd power moves one factor into the
    result. With fixed-width integers, I would take care when negating the lowest value.
  follow_ups: [multiply-strings, number-of-1-bits]
