format: 1
id: course-schedule-ii
number: 210
title: Course Schedule II
difficulty: medium
topics: [graphs, topological sort, cycle detection]
statement: |
  A college offers `num_courses` courses, numbered from 0. A pair `[a, b]` in `prerequisites` says
  that course `a` cannot start until course `b` is finished.

  Return all the courses, each once, in an order in which a student could take them. Any such order
  will do. If there is none, return `[]`.
signature:
  function: find_order
  method: findOrder
  returns: list[int]
  parameters:
    - {name: num_courses, type: int, constraints: {min: 1, max: 2000}}
    # With no loops or repeats, there are at most num_courses * (num_courses - 1) pairs.
    - name: prerequisites
      type: list[list[int]]
      constraints: {min_length: 0, edges: {nodes: num_courses, directed: true}}
comparison: {checker: check}
limits: {cpu_seconds: 1}
examples:
  - args: {num_courses: 5, prerequisites: [[0, 1], [0, 3], [1, 2], [3, 2]]}
    expected: [2, 4, 1, 3, 0]
    note: Course 4 may go anywhere, and courses 1 and 3 may swap.
  - args: {num_courses: 4, prerequisites: [[1, 2], [2, 3], [3, 1]]}
    expected: []
    note: Course 0 can be taken, but each of the other three waits for another of them.
derive: true
groups:
  - {name: large, generator: long_and_dense}
growth: {generator: layered_courses, unit: courses, smallest: 7, largest: 1792}
mistakes:
  - id: reads-edges-backwards
    message: Your order puts each course before its prerequisites, and not after them.
    edit: for course, needed in prerequisites => for needed, course in prerequisites
  - id: ignores-cycles
    message: When not all the courses can be taken, you still return some of them.
    edit: if len(order) == num_courses else [] =>
  - id: ignores-lone-nodes
    message: Your order lacks the courses that appear in no pair.
    edit: return order => return [c for c in order if any(c in pair for pair in prerequisites)]
  - id: recomputes-subproblems
    message: Your work grows exponentially, as when a course is checked again for each route to it.
    verdicts: [time_limit]
    base: accepted/depth_first.py
    edit: if course in taken => if False
    sign: growth(4, inf)
hints:
  - Which courses could come first? What changes once you have taken one of them?
  - A course is ready as soon as its last prerequisite is taken. A count is enough to see when.
  - >-
    Count each course's prerequisites, and queue those with none. Move courses from the queue to the
    order, lowering the counts of those that they unlock. If the order ends up short, return `[]`.
lesson:
  idea: >-
    The answer is a topological order. Kahn's algorithm writes a course down only when all that it
    needs is written down. Courses on a cycle, or behind one, never become ready.
  time: O(V + E), for V courses and E prerequisites.
  space: O(V + E), for the adjacency lists.
  pitfalls:
    - In `[a, b]`, it is `b` that comes first.
    - Courses that are in no pair still belong in the order.
    - >-
      A depth-first search must add a course after its prerequisites, and not when it first meets
      it.
  interview: >-
    I need a topological sort. I keep in-degrees and a queue of the courses that are at zero, and
    output each as I remove it and release its dependants. If the output is shorter than the number
    of courses there is a cycle, so I return an empty list. It is linear in the size of the graph.
  follow_ups: [alien-dictionary, longest-increasing-path-in-a-matrix]
