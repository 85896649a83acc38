format: 1
id: happy-number
number: 202
title: Happy Number
difficulty: easy
topics: [hash table, cycle detection, maths]
statement: |
  One step turns a number into another: square each of its decimal digits, and add the squares up.
  So 25 becomes 4 + 25, which is 29.

  A number is *happy* if it is 1, or if repeating this step brings it to 1. Other numbers go on for
  ever without getting there. Return whether `n` is happy.
signature:
  function: is_happy
  method: isHappy
  returns: bool
  parameters:
    - {name: n, type: int, constraints: {min: 1, max: 2147483647}}
limits: {cpu_seconds: 0.5}
examples:
  - {args: {n: 44}, expected: true, note: "It goes to 32, 13, 10 and 1."}
  - args: {n: 61}
    expected: false
    note: It goes to 37, 58, 89, 145, 42, 20, 4, 16, and back to 37.
derive: true
groups:
  - name: edges
    cases:
      - {name: passes through 7, args: {n: 1111111}}
      - {name: the most steps to reach 1, args: {n: 78999}}
  - {name: large, generator: ten_digits}
mistakes:
  - id: stops-too-early
    message: You give up on reaching a single digit other than 1. Such a number may still be happy.
    edit: n not in seen => n > 9
  - id: adds-plain-digits
    message: You add up the digits themselves, and not their squares.
    edit: int(digit) ** 2 => int(digit)
  - id: gives-up-on-a-rise
    message: You give up when the number grows. It may rise and still come down to 1.
    edit: n not in seen => all(n < earlier for earlier in seen)
  - id: waits-for-the-start
    message: Your loop never ends. A cycle need not pass through the number that you began with.
    verdicts: [time_limit]
    edit: seen.add(n) => seen = seen or {n}
hints:
  - Can the numbers keep growing? What does one step do to a number with ten digits?
  - They soon fall below 1,000 and stay there, so some number must come up a second time.
  - Keep a set of the numbers seen, and stop at the first repeat. Then look at which number it is.
lesson:
  idea: >-
    Ten digits give at most 810, and three give at most 243. So the sequence is trapped among a few
    values, and must repeat. 1 leads to itself, so the question is only which cycle you end in.
  time: O(log n) for the first step, and a bounded number of small steps after that.
  space: O(log n), for the digits. The set stays small.
  pitfalls:
    - The cycle need not include the starting number.
    - A single digit is not always the end. 7 is happy.
  interview: >-
    Each number has one successor, and the values are bounded, so the sequence must enter a cycle. I
    record what I have seen, stop at a repeat, and check whether it is 1. To drop the set, I can run
    a slow and a fast pointer, as on a linked list.
  follow_ups: [linked-list-cycle, find-the-duplicate-number]
