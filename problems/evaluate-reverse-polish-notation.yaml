format: 1
id: evaluate-reverse-polish-notation
number: 150
title: Evaluate Reverse Polish Notation
difficulty: medium
topics: [stack, arithmetic]
statement: |
  In reverse Polish notation, an operator comes after its two operands. So an expression is either
  a whole number, or a left expression, a right expression and then one of `+`, `-`, `*` and `/`.
  For instance, `8 3 -` means 8 - 3.

  `tokens` holds one such expression, with each number or operator as a string. Return its value.
  Division drops the fraction, so it rounds towards zero: 7 / 2 is 3, and -7 / 2 is -3.
signature:
  function: eval_rpn
  method: evalRPN
  returns: int
  parameters:
    - name: tokens
      type: list[str]
      constraints:
        min_length: 1
        max_length: 9999  # The length of an expression is odd, so this is every one up to 10,000.
        items: {min_length: 1, max_length: 4, alphabet: "0123456789+-*/"}
rules:
  has_known_tokens: Each token is an operator, or a whole number from -200 to 200.
  can_be_evaluated: >-
    The tokens form one expression. It never divides by zero, and the value of each part fits in a
    signed 32-bit integer.
prepare: write_an_expression
limits: {cpu_seconds: 1}
examples:
  - {args: {tokens: ["9", "4", "-", "6", "*"]}, expected: 30, note: This is (9 - 4) * 6.}
  - args: {tokens: ["20", "-11", "1", "3", "+", "/", "-"]}
    expected: 22
    note: This is 20 - (-11 / (1 + 3)), and the division gives -2.
  - {args: {tokens: ["-45"]}, expected: -45}
derive: true
groups:
  - name: edges
    cases:
      - {name: an exact negative quotient, args: {tokens: ["12", "-4", "/"]}}
      - {name: a negative quotient that rounds to zero, args: {tokens: ["-1", "200", "/"]}}
      - {name: two negative operands, args: {tokens: ["-200", "-7", "/"]}}
      - {name: zero is divided, args: {tokens: ["0", "-3", "/"]}}
      - name: the least value
        args: {tokens: ["-128", "128", "*", "128", "*", "128", "*", "8", "*"]}
  - {name: sweep, generator: short_expressions}
  - {name: large, generator: long_expressions}
mistakes:
  - id: rounds-down
    message: Your division rounds a negative quotient down. It should round towards zero.
    edit: int(left / right) => left // right
  - id: swaps-the-operands
    message: You subtract or divide the wrong way round. Check which operand you take first.
    edit: right, left = => left, right =
  - id: ignores-negatives
    message: Your code fails on a negative number, as if its sign made it an operator.
    edit: token in OPERATIONS => not token.isdigit()
  - id: keeps-the-fraction
    message: You drop the fraction only at the end. Each division should drop its own.
    edit: |
      int(left / right) => left / right
      return values.pop() => return int(values.pop())
hints:
  - When you reach an operator, which two values does it apply to?
  - Its operands are the two newest values that nothing has used yet. Its result takes their place.
  - >-
    Push each number on a stack. At an operator, pop the right operand and then the left, and push
    the result. One value is left at the end.
lesson:
  idea: >-
    Both operands are complete by the time their operator arrives, so there is no precedence to
    resolve. A stack holds the values that are still waiting for an operator.
  time: O(n), for n tokens.
  space: O(n), when all the numbers come first.
  pitfalls:
    - The first value popped is the right operand.
    - "`//` rounds down. `int(a / b)` rounds towards zero, and is exact for 32-bit values."
    - "`isdigit` is false for a negative number, so test for an operator instead."
  interview: >-
    I scan the tokens with a stack of values. A number is pushed, and an operator replaces the top
    two with their result. I take care over the order of the operands, and over Python's floor
    division. It is one linear pass.
  follow_ups: [valid-parentheses, min-stack]
