format: 1
id: min-stack
number: 155
title: Min Stack
difficulty: medium
topics: [stack, design]
statement: |
  Write a stack of numbers that can also report its smallest one. It starts empty.

  - `push(val)` puts `val` on top.
  - `pop()` takes the top number off. It need not return it.
  - `top()` returns the top number, and leaves it there.
  - `getMin()` returns the smallest number that is now on the stack, and leaves it there.

  Aim for O(1) time in every method.
signature:
  class: MinStack
  methods:
    - name: push
      returns: None
      parameters: [{name: val, type: int, constraints: {min: -2147483648, max: 2147483647}}]
    - {name: pop, returns: None}
    - {name: top, returns: int}
    - {name: getMin, returns: int}
  calls: {min_length: 1, max_length: 30000}
rules:
  never_reads_an_empty_stack: "`pop`, `top` and `getMin` are never called on an empty stack."
prepare: push_when_empty
limits: {cpu_seconds: 0.5}
examples:
  - args: {calls: [[push, 6], [push, 2], [push, 9], [getMin], [top], [pop], [pop], [getMin]]}
    expected: [null, null, null, 2, 9, null, null, 6]
    note: Once 9 and 2 are gone, 6 is the smallest again.
  - args: {calls: [[push, 8], [push, -1], [push, -1], [pop], [getMin]]}
    expected: [null, null, null, null, -1]
    note: One of the two copies of -1 is still there.
derive: true
groups:
  - {name: sweep, generator: short_runs}
  - {name: large, generator: tall_stacks}
growth: {generator: fills_and_empties, unit: calls, smallest: 256, largest: 16384}
mistakes:
  - id: keeps-a-popped-minimum
    message: "`getMin` can return a number that has been popped."
    edit: |
      - self.entries.pop()
      + _, smallest = self.entries.pop()
      + self.entries[-1:] = [(val, smallest) for val, _ in self.entries[-1:]]
    variants:
      - base: brute.py
        edit: |
          - self.values: list[int] = []
          + self.values, self.smallest = [], 2**31
          - self.values.append(val)
          + self.values.append(val)
          + self.smallest = min(self.smallest, val)
          - return min(self.values)
          + return self.smallest
  - id: ignores-duplicates
    message: When the minimum is on the stack twice, you forget it as soon as one copy is popped.
    base: accepted/stack_of_minimums.py
    edit: |
      val <= self.minimums[-1] => val < self.minimums[-1]
      self.values.pop() == self.minimums[-1] => self.values.pop() in self.minimums[-1:]
  - id: starts-from-zero
    message: "`getMin` gives 0 when every number is positive. Check your starting value."
    edit: else val => else min(val, 0)
  - id: scans-for-the-minimum
    message: "A call takes longer as the stack grows, as when `getMin` looks at every number."
    verdicts: [time_limit]
    base: brute.py
    sign: hidden_loop(1)
hints:
  - One variable can track the minimum while you push. What do you need when that number is popped?
  - While a number is on the stack, nothing below it changes. Nor does the minimum up to that height.
  - >-
    Store each number together with the minimum of itself and everything below it. Then the top
    entry answers both questions, and popping restores the earlier minimum.
lesson:
  idea: >-
    A pop returns the stack to a state that it was in before. So record the minimum of each state
    when you push, and there is nothing to work out again.
  time: O(1) for each call. The tests reject a scan, but cannot tell O(1) from O(log n).
  space: O(n), for n numbers on the stack.
  pitfalls:
    - A single minimum cannot be restored after it is popped.
    - A second stack of minimums must also take a number that equals the current minimum.
    - A minimum of 0 is false in a condition, so test the stack for emptiness and not the value.
  interview: >-
    The hard part is restoring the minimum after a pop. So each entry holds its value and the minimum
    at the time it was pushed, and every operation touches only the top. To save space I could keep
    a second stack that grows only when a value is at most the current minimum.
  follow_ups: [sliding-window-maximum, daily-temperatures]
