format: 1
id: course-schedule
number: 207
title: Course Schedule
difficulty: medium
topics: [graphs, topological sort, cycle detection]
statement: |
  A college offers `num_courses` courses, numbered from 0. A pair `[a, b]` in `prerequisites` says
  that course `a` cannot start until course `b` is finished.

  Return `True` if a student can finish every course, taking one at a time, and `False` if not. A
  course may be listed as its own prerequisite, and then it can never start.
signature:
  function: can_finish
  method: canFinish
  returns: bool
  parameters:
    - {name: num_courses, type: int, constraints: {min: 1, max: 2000}}
    - name: prerequisites
      type: list[list[int]]
      constraints:
        min_length: 0
        max_length: 5000
        edges: {nodes: num_courses, directed: true, loops: true}
limits: {cpu_seconds: 1}
examples:
  - args: {num_courses: 4, prerequisites: [[0, 1], [0, 3], [1, 2], [3, 2]]}
    expected: true
    note: One order is 2, 1, 3, 0.
  - args: {num_courses: 4, prerequisites: [[1, 2], [2, 3], [3, 1]]}
    expected: false
    note: Course 0 can be taken, but each of the other three waits for another of them.
derive: true
groups:
  - name: edges
    cases:
      - {name: a course needs itself, args: {num_courses: 3, prerequisites: [[0, 1], [2, 2]]}}
      - name: a cycle with a way in and a way out
        args: {num_courses: 5, prerequisites: [[1, 0], [1, 3], [2, 1], [3, 2], [3, 0], [4, 2]]}
  - {name: large, generator: long_and_layered}
growth: {generator: layered_courses, unit: courses, smallest: 7, largest: 1792}
mistakes:
  - id: takes-a-revisit-for-a-cycle
    message: You report a cycle when two chains of prerequisites merely lead to the same course.
    base: accepted/depth_first.py
    edit: |
      on_path.remove(course) =>
      cleared.add(course) =>
      all(is_possible(course) => all(on_path.clear() or is_possible(course)
  - id: searches-from-one-node
    message: You miss a cycle that course 0 does not depend on.
    base: accepted/depth_first.py
    edit: all(is_possible(course) for course in range(num_courses)) => is_possible(0)
  - id: sees-only-short-cycles
    message: You notice two courses that need each other, but not a longer circle of courses.
  - id: recomputes-subproblems
    message: Your work grows exponentially, as when a course is checked again for each route to it.
    verdicts: [time_limit]
    base: accepted/depth_first.py
    edit: cleared.add(course) => pass
    sign: growth(4, inf)
hints:
  - Draw an arrow from each course to those that it unlocks. What shape makes finishing impossible?
  - A course with nothing left to wait for is always safe to take. Taking it may free others.
  - >-
    Count each course's prerequisites, and list the courses whose count is 0. Take them one by one,
    lowering the counts of those that they unlock and adding any that reach 0. See if all get taken.
lesson:
  idea: >-
    All courses can be finished exactly when the graph has no directed cycle. Kahn's algorithm keeps
    removing a node with no incoming edge. No node on a cycle ever gets there, so some are left
    over.
  time: O(V + E), for V courses and E prerequisites.
  space: O(V + E), for the adjacency lists.
  pitfalls:
    - >-
      In a depth-first search, only a node on the current path shows a cycle. One seen earlier does
      not.
    - A search that does not remember cleared courses walks every route, which is exponential.
    - The graph may be in several pieces, so one starting point is not enough.
  interview: >-
    This is cycle detection in a directed graph. I count in-degrees and process the courses whose
    count is zero, lowering the counts of their dependants. If I process all of them there is no
    cycle. That is linear in courses plus prerequisites, as is a depth-first search with three
    states.
  follow_ups: [course-schedule-ii, alien-dictionary]
