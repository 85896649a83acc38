format: 1
id: task-scheduler
number: 621
title: Task Scheduler
difficulty: medium
topics: [heap, greedy, counting]
statement: |
  Each item of `tasks` is one task, and its capital letter says what kind it is. A machine works in
  equal slots of time. In each slot it either does one whole task or waits. It may take the tasks in
  any order, but between two tasks of the same kind there must be at least `n` other slots.

  Return the fewest slots in which it can do all the tasks, counting those in which it waits.
signature:
  function: least_interval
  method: leastInterval
  returns: int
  parameters:
    - name: tasks
      type: list[str]
      constraints:
        min_length: 1
        max_length: 10000
        items: {min_length: 1, max_length: 1, alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ}
    - {name: n, type: int, constraints: {min: 0, max: 100}}
limits: {cpu_seconds: 2}
examples:
  - args: {tasks: [P, Q, P, R, P], n: 3}
    expected: 9
    note: One way is P Q R - P - - - P, where a dash is a wait.
  - args: {tasks: [X, X, Y, Y, Z, W], n: 1}
    expected: 6
    note: X Y X Y Z W needs no wait.
derive: true
groups:
  - name: edges
    cases:
      - {name: two kinds are the commonest, args: {tasks: [M, M, K, K, T], n: 4}}
      - {name: three even kinds and a short gap, args: {tasks: [D, D, D, E, E, E, F, F, F], n: 1}}
      - {name: a common kind comes last, args: {tasks: [A, B, C, D, Z, Z, Z, Z], n: 1}}
  - {name: large, generator: close_calls}
mistakes:
  - id: mishandles-ties
    message: Your answer is too low when several kinds are equally the commonest.
    edit: counts.count(most) => 1
  - id: counts-fewer-slots-than-tasks
    message: Your answer can be less than the number of tasks, though each needs a slot.
    edit: max(len(tasks), spaced_out) => spaced_out
  - id: off-by-one
    message: You let a kind come again one slot too soon. There must be `n` slots between the two.
    edit: (n + 1) => n
  - id: waits-after-the-last-task
    message: You count waits after the last task is done.
    edit: (most - 1) * (n + 1) + counts.count(most) => most * (n + 1)
  - id: greedy-choice
    message: Your schedule is allowed but too long. Check which kind you pick when several are ready.
    base: accepted/scans_each_slot.py
    edit: max(ready, key=left.__getitem__) => ready[0]
hints:
  - Which kind of task is most likely to force a wait?
  - >-
    Always do the ready kind that has the most tasks left. Or lay out the commonest kind first, and
    see what fits in its gaps.
  - >-
    If the commonest kind has m tasks, it needs m - 1 blocks of `n` + 1 slots, and then a slot for
    each kind that has m tasks. If there are more tasks than that, no wait is needed at all.
lesson:
  idea: >-
    There are two lower bounds: the number of tasks, and the span of the commonest kinds with their
    gaps. The larger can always be met, by dealing the other tasks into the gaps in turn and widening
    the gaps if they overflow. A max-heap of counts, with a queue of the kinds that are resting,
    builds such a schedule slot by slot.
  time: O(t), for t tasks. The heap takes a step for each slot, unless it skips the waits.
  space: O(1), since there are only 26 kinds.
  pitfalls:
    - A gap of n slots means that a kind comes round every n + 1.
    - Every kind that ties for commonest adds a slot at the end.
    - The answer is never less than the number of tasks, and no wait follows the last one.
  interview: >-
    The commonest kind is the bottleneck, so I could simulate with a max-heap and a cooling queue.
    But only the length is wanted. With m tasks of that kind, I need m - 1 blocks of n + 1 slots,
    plus one slot for each kind that ties with it. If the tasks overflow that, nothing waits, and
    the answer is their number.
  follow_ups: [hand-of-straights, meeting-rooms-ii]
