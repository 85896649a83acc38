format: 1
id: multiply-strings
number: 43
title: Multiply Strings
difficulty: medium
topics: [maths, strings, simulation]
statement: |
  `num1` and `num2` are whole numbers, written out in decimal. Return their product, written in the
  same way and with no leading zeroes. Zero is written as `"0"`.

  Aim to work digit by digit, without turning either string into one big integer.
signature:
  function: multiply
  method: multiply
  returns: str
  parameters:
    - {name: num1, type: str, constraints: {min_length: 1, max_length: 200, alphabet: "0123456789"}}
    - {name: num2, type: str, constraints: {min_length: 1, max_length: 200, alphabet: "0123456789"}}
rules:
  have_no_leading_zero: Neither number starts with 0, unless it is `"0"`.
prepare: fix_the_first_digits
limits: {cpu_seconds: 1}
examples:
  - {args: {num1: "48", num2: "25"}, expected: "1200"}
  - {args: {num1: "101", num2: "7"}, expected: "707"}
  - {args: {num1: "5280", num2: "0"}, expected: "0"}
derive: true
groups:
  - name: edges
    cases:
      - {args: {num1: "0", num2: "0"}}
      - {args: {num1: "0", num2: "731"}}
  - {name: large, generator: long_carries}
mistakes:
  - id: keeps-leading-zeroes
    message: Your answer starts with a 0 that does not belong there.
    edit: .lstrip("0") =>
  - id: strips-zero-to-nothing
    message: When the product is zero, you return an empty string.
    edit: or "0" =>
  - id: strips-both-ends
    message: You lose the zeroes at the end of the product.
    edit: lstrip => strip
  - id: overwrites-the-carry
    message: Some of your digits are too low. Check whether a carry replaces what a place already held.
    edit: places[i + j + 1] += carry => places[i + j + 1] = carry
hints:
  - In long multiplication, which column does the product of two given digits go into?
  - >-
    Counted from the right and from 0, digits i and j land in place i + j. The product has at most
    as many digits as the two numbers together.
  - >-
    Make a list with that many places. Add each product of two digits to its place, and carry the
    tens to the next. Then read the list from the top, without its leading zeroes.
lesson:
  idea: >-
    A number is a sum of digits times powers of ten, so a product is the sum over all pairs of
    digits, with the powers added. One list of places collects them, with no partial rows to add up.
  time: O(mn), for m and n digits.
  space: O(m + n), for the places.
  pitfalls:
    - Several products share each place, so add to it and do not overwrite it.
    - Stripping the leading zeroes from a product of zero leaves nothing.
    - The tests cannot enforce the ban on big integers, but `int` sidesteps the exercise.
  interview: >-
    I do long multiplication into one array of m + n places. Digits i and j from the right add to
    place i + j, and the tens carry to the next. At the end I drop the leading zeroes, and take care
    to keep one if the product is zero. That is O(mn) time.
  follow_ups: [add-two-numbers, powx-n]
