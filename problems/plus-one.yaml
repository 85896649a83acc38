format: 1
id: plus-one
number: 66
title: Plus One
difficulty: easy
topics: [arrays, maths]
statement: |
  `digits` holds the decimal digits of a whole number, in the order in which it is written. Return
  the digits of the next whole number, in the same form.

  Aim to work on the digits, without turning them into one big integer.
signature:
  function: plus_one
  method: plusOne
  returns: list[int]
  parameters:
    - name: digits
      type: list[int]
      constraints: {min_length: 1, max_length: 100, items: {min: 0, max: 9}}
rules:
  has_no_leading_zero: The first digit is not 0, unless it is the only one.
prepare: fix_the_first_digit
limits: {cpu_seconds: 1}
examples:
  - {args: {digits: [7, 0, 5]}, expected: [7, 0, 6]}
  - {args: {digits: [9, 2, 9, 9]}, expected: [9, 3, 0, 0], note: "9,299 + 1 is 9,300."}
  - {args: {digits: [9, 9, 9]}, expected: [1, 0, 0, 0]}
derive: true
groups:
  - {name: sweep, generator: each_digit_takes_the_carry}
  - {name: large, generator: ends_in_nines}
mistakes:
  - id: drops-the-last-carry
    message: When every digit is 9, your answer is a digit short.
    edit: "[1, *digits] => digits"
  - id: never-carries
    message: You leave a 10 in the list. Each item must be a single digit.
    edit: digits[at] < 9 => True
  - id: starts-at-the-wrong-end
    message: You add the one to the first digit. The units are at the end of the list.
    edit: reversed(range(len(digits))) => range(len(digits))
hints:
  - When you add one on paper, which digits change?
  - The nines at the end become zeroes, and the digit before them goes up by one.
  - >-
    Walk from the right, turning each 9 into 0. At any other digit, add one and stop. If you run out
    of digits, the answer needs a new one in front.
lesson:
  idea: >-
    A carry passes through a 9 and stops at anything else. So only the final run of nines and one
    more digit can change. The number grows longer only if it is all nines.
  time: O(n), for n digits.
  space: O(1), apart from a longer answer.
  pitfalls:
    - All nines need an extra digit at the front.
    - Going through a float loses digits after about the sixteenth.
    - The tests cannot enforce the ban on one big integer, but it sidesteps the exercise.
  interview: >-
    I go from the last digit. If it is below 9, I add one and return. Otherwise it becomes 0 and the
    carry moves left. If the loop ends, every digit was 9, and I put a 1 in front.
  follow_ups: [add-two-numbers, multiply-strings]
