format: 1
id: generate-parentheses
number: 22
title: Generate Parentheses
difficulty: medium
topics: [backtracking, stack, strings]
statement: |
  A string of round brackets is balanced if it has as many `(` as `)`, and, reading from the left,
  you have never seen more `)` than `(`.

  Return every balanced string that has `n` of each bracket. List each once, in any order.
signature:
  function: generate_parenthesis
  method: generateParenthesis
  returns: list[str]
  parameters:
    - {name: n, type: int, constraints: {min: 1, max: 8}}
comparison: {unordered: [0]}
limits: {cpu_seconds: 1}
examples:
  - {args: {n: 2}, expected: ["()()", "(())"], note: "`())(` closes a bracket that is not open."}
  - args: {n: 4}
    expected:
      ["(((())))", "((()()))", "((())())", "((()))()", "(()(()))", "(()()())", "(()())()",
       "(())(())", "(())()()", "()((()))", "()(()())", "()(())()", "()()(())", "()()()()"]
mistakes:
  - id: closes-with-nothing-open
    message: Some of your strings close a bracket when none is open.
    edit: closed < opened => closed < n
  - id: stops-too-early
    message: You find only the string that opens every bracket first. A step may have two choices.
    edit: if closed < opened => elif closed < opened
  - id: only-wraps-and-appends
    message: You miss strings that are two nested groups side by side, such as `(())(())`.
  - id: repeats-an-answer
    message: You find every string, but you list some of them more than once.
    base: accepted/inserts_a_pair.py
    edit: |
      - {text[:at] + "()" + text[at:] for text in strings for at in range(len(text) + 1)}
      + [text[:at] + "()" + text[at:] for text in set(strings) for at in range(len(text) + 1)]
hints:
  - Build a string one bracket at a time. When may the next one be `(`, and when may it be `)`?
  - >-
    Two counts decide it. You may open while fewer than `n` are opened, and close while fewer are
    closed than opened.
  - >-
    Recurse with the text so far and the two counts. Try each bracket that is allowed, and record the
    text once all `n` pairs are closed.
lesson:
  idea: >-
    Any prefix that obeys the two counts can be finished, so the search has no dead ends. Each string
    comes from one sequence of choices, so none is found twice.
  time: O(n × C), for C answers. C is the nth Catalan number, which grows nearly as fast as 4^n.
  space: O(n) calls deep, each with its own prefix, besides the answer.
  pitfalls:
    - Both brackets may be allowed at one step, so use two `if`s and no `elif`.
    - Wrapping a shorter answer, or adding `()` at either end, misses `(())(())`.
    - Filtering all 4^n strings is wasteful, but `n` is too small for the tests to reject it.
  interview: >-
    I backtrack over prefixes, counting the brackets opened and closed. I can open while I have some
    left, and close while one is open. Every branch ends in a valid string, so the work is in
    proportion to the size of the output.
  follow_ups: [letter-combinations-of-a-phone-number, valid-parenthesis-string]
