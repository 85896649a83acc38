format: 1
id: task-order
title: Task Order
statement: |
  There are `n` tasks, numbered from 0. For each `[a, b]` in `rules`, task `a` must come before task
  `b`. Return all the tasks in any order that keeps the rules, or `[]` if there is none.
signature:
  function: task_order
  returns: list[int]
  parameters:
    - {name: n, type: int, constraints: {min: 1, max: 10000}}
    - name: rules
      type: list[list[int]]
      constraints: {min_length: 0, max_length: 20000, edges: {nodes: n, directed: true}}
comparison: {checker: check}
examples:
  - {args: {n: 3, rules: [[2, 0], [0, 1]]}, expected: [2, 0, 1]}
  - {args: {n: 3, rules: [[2, 0], [0, 2]]}, expected: []}
mistakes:
  - id: ignores-circles
    message: Where the rules go round in a circle, you still return some of the tasks.
    edit: order if len(order) == n else [] => order
  - id: reads-rules-backwards
    message: Your order keeps each rule the wrong way round.
    edit: for before, after in rules => for after, before in rules
