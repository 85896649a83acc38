format: 1
id: valid-parentheses
number: 20
title: Valid Parentheses
difficulty: easy
topics: [stack, strings]
statement: |
  `s` is made of three kinds of bracket: `()`, `[]` and `{}`. Return whether it is balanced.

  In a balanced string, each opening bracket pairs with a later closing bracket of its own kind, and
  none is left over. Two pairs may stand side by side, or one inside the other, but they never cross.
signature:
  function: is_valid
  method: isValid
  returns: bool
  parameters:
    - {name: s, type: str, constraints: {min_length: 1, max_length: 10000, alphabet: "()[]{}"}}
limits: {cpu_seconds: 1}
examples:
  - {args: {s: "[{}()]{}"}, expected: true}
  - {args: {s: "{[}]"}, expected: false, note: The two pairs cross.}
  - {args: {s: "[[]"}, expected: false, note: The first bracket is never closed.}
derive: true
groups:
  - name: edges
    cases:
      - {name: closed before it is opened, args: {s: "]["}}
      - {name: one closing bracket too many, args: {s: "{})"}}
      - {name: two are left open, args: {s: "()(("}}
      - {name: the wrong kind, args: {s: "[}"}}
      - {name: a mirror image that is not balanced, args: {s: "(][)"}}
  - {name: sweep, generator: short_strings}
  - {name: large, generator: long_strings}
mistakes:
  - id: leaves-brackets-open
    message: You accept a string that ends while some bracket is still open.
    edit: return not awaited => return True
  - id: closes-with-nothing-open
    message: Your code fails on a closing bracket that comes when no bracket is open.
    edit: not awaited or awaited.pop() => awaited.pop()
  - id: ignores-the-kind
    message: You let a closing bracket of any kind close an opening one.
    edit: |
      - elif not awaited or awaited.pop() != bracket:
      + elif not awaited or not awaited.pop():
  - id: lets-pairs-cross
    message: You accept pairs that cross, as if each kind of bracket were counted by itself.
    edit: |
      - elif not awaited or awaited.pop() != bracket:
      + elif bracket in awaited:
      +     awaited.remove(bracket)
      + else:
hints:
  - When a closing bracket arrives and several brackets are open, which of them must it close?
  - The bracket that was opened last must be closed first. Which structure works in that order?
  - >-
    Push each opening bracket on a stack. At each closing bracket, pop one and check its kind. Think
    about a stack that is empty too soon, and one that is not empty at the end.
lesson:
  idea: >-
    Pairs may not cross, so a closing bracket can only close the newest open one. A stack keeps the
    open brackets in just that order. Pushing the closing bracket that is awaited makes the check a
    plain comparison.
  time: O(n), for n brackets.
  space: O(n), when all the brackets are open at once.
  pitfalls:
    - A counter for each kind cannot see that two pairs cross.
    - A closing bracket may arrive when the stack is empty.
    - The string is balanced only if the stack is empty at the end.
    - Deleting adjacent pairs until none is left is right, but quadratic. At this size it passes.
  interview: >-
    A closing bracket has to match the most recent unclosed one, so I keep the open brackets on a
    stack. If the stack is empty or its top is of another kind, I stop with false. At the end the
    stack must be empty. That is linear in time and space.
  follow_ups: [generate-parentheses, valid-parenthesis-string]
