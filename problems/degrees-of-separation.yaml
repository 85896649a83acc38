format: 1
id: degrees-of-separation
title: Degrees of Separation
difficulty: hard
topics: [breadth-first search, graphs, two-ended search]
order: 12
statement: |
  A social network has `n` people, numbered from 0 to `n - 1`. Each pair `(a, b)` in `friendships`
  says that `a` and `b` are friends of each other.

  The **separation** of two people is the fewest friendships in a chain that joins them: 1 for
  friends, 2 for a friend of a friend, and so on. It is `0` from a person to themselves, and `-1`
  if no chain joins the two.

  Return a list with the separation of each pair in `queries`, in the same order.

  Networks of up to 1,000 people may have any shape. Larger ones are **bushy**: everyone has only
  a few friends, the number of people within reach roughly triples with each step, and nearly all
  the pairs asked about are connected. There is time to go through the whole network a few times,
  but not once for each query.
signature:
  function: degrees_of_separation
  returns: list[int]
  parameters:
    - name: n
      type: int
      constraints: {min: 1, max: 50000}
    - name: friendships
      type: list[tuple[int, int]]
      constraints:
        min_length: 0
        max_length: 100000
        items: {fields: [{min: 0}, {min: 0}]}
    - name: queries
      type: list[tuple[int, int]]
      constraints:
        min_length: 1
        max_length: 600
        items: {fields: [{min: 0}, {min: 0}]}
rules:
  people_exist: Everyone in `friendships` and `queries` has a number less than `n`.
  friendships_are_distinct: >-
    Nobody is their own friend, and no friendship is listed twice, either way round.
  large_networks_are_small_worlds: If `n` is over 1,000, no answer is over 20.
limits: {cpu_seconds: 2.5, memory_mib: 256}
growth: {generator: network_of, unit: people, smallest: 512, largest: 16384}
examples:
  - args:
      n: 7
      friendships: [[0, 1], [1, 2], [2, 3], [3, 4], [0, 5], [5, 6], [4, 6]]
      queries: [[1, 0], [0, 4]]
    expected: [1, 3]
    note: The chain 0 – 5 – 6 – 4 is shorter than 0 – 1 – 2 – 3 – 4.
  - args: {n: 4, friendships: [[0, 1], [2, 1]], queries: [[0, 2], [0, 3], [1, 1]]}
    expected: [2, -1, 0]
    note: 0 and 2 have a friend in common, and 3 has no friends.
groups:
  - name: edges
    weight: 1
    cases:
      - name: one person
        args: {n: 1, friendships: [], queries: [[0, 0]]}
        expected: [0]
      - name: no friendships
        args: {n: 2, friendships: [], queries: [[0, 1], [1, 1]]}
        expected: [-1, 0]
      - name: friendship goes both ways
        args: {n: 2, friendships: [[1, 0]], queries: [[0, 1], [1, 0]]}
        expected: [1, 1]
      - name: the same query twice
        args: {n: 3, friendships: [[0, 1], [1, 2]], queries: [[0, 2], [0, 2]]}
        expected: [2, 2]
      - name: one person is asked about a near friend, then a far one
        args: {n: 4, friendships: [[0, 1], [1, 2], [2, 3]], queries: [[0, 1], [0, 3]]}
        expected: [1, 3]
      - name: two separate circles
        args:
          n: 6
          friendships: [[0, 1], [1, 2], [2, 0], [3, 4], [4, 5], [5, 3]]
          queries: [[0, 3], [5, 4]]
        expected: [-1, 1]
      - name: a circle of seven, with a long way round
        args:
          n: 7
          friendships: [[0, 1], [1, 2], [2, 3], [3, 4], [0, 5], [5, 6], [6, 4]]
          queries: [[0, 4], [4, 0], [1, 6], [2, 5]]
        expected: [3, 3, 3, 3]
      - name: more than six degrees
        args:
          n: 9
          friendships: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7], [7, 8]]
          queries: [[0, 8], [1, 8]]
        expected: [8, 7]
  - {name: sweep, weight: 2, generator: sweep, sweep: {always: 400}}
  - {name: large, weight: 3, generator: large}
mistakes:
  - id: one-way-friendships
    sign: follows_friendships_one_way
    message: >-
      You follow a friendship only in the direction in which it is written. Each of the two is a
      friend of the other.
    edit: friends[second].append(first) =>
    variants:
      - edit: friends[first].append(second) =>
  - id: counts-people
    sign: off_by(1)
    message: >-
      Your answers are one too high, as if you counted the people in the chain. Count the
      friendships between them.
    edit: steps = 0 => steps = 1
  - id: misses-the-same-person
    sign: answers(2, -1, instead_of=0)
    message: >-
      You are wrong only when a query names one person twice. Check that you compare the two ends
      before the first step.
    edit: if first == second => if False
  - id: changes-sides-mid-ring
    sign: meets_one_step_late
    message: >-
      Your chain is sometimes one step too long, so you settle for it while a shorter one is still
      possible. Check that you finish a whole ring of people before you take anyone else.
  - id: shares-state-between-queries
    sign: errs_only_after_the_first_query
    message: >-
      Your first answer is always right, but later ones are not. Check whether something from one
      search, such as who has been seen, is left over for the next.
    edit: |
      second: int) => second: int, expanded=set())
      expanded: set[int] = set() =>
  - id: caps-the-depth
    sign: gives_up(-1, beyond=3)
    message: >-
      You find no chain between people who are far apart, as if you gave up after a fixed number of
      steps. Two people may be connected by a very long chain.
    edit: while near => while near and steps < 6
  - id: searches-from-one-end
    verdicts: [time_limit]
    sign: crosses_the_network_for_each_query
    message: >-
      Each query costs you a pass over much of the network. A search from one end does that even
      if it stops early, and so does rebuilding a table of everyone for each query. Most of the
      people that a search meets are in its last few rings.
hints:
  - >-
    If each step triples the people within reach, how many does a search meet in ten steps? How
    many in five?
  - >-
    Search from both people of a query. Two searches of half the depth meet in the middle, having
    seen a few hundred people where one would see tens of thousands.
  - >-
    Build the lists of friends once. For each query, keep the outermost ring of each side as a
    set. Replace the smaller ring by all its unseen friends, and count one step. Stop when a friend
    is in the other side's ring, or with -1 when a ring is empty.
lesson:
  idea: >-
    Where each step multiplies the people within reach by b, a search of depth d meets about b^d of
    them. A search from each end need go only half as deep, so the two together meet about twice
    the square root of that. As long as a whole ring grows at a time, they first touch along a
    shortest chain. Growing the smaller ring keeps the work low, and soon shows when one side is
    cut off.
  time: >-
    O(n + m) to list m friendships, then O(b^(d/2)) for a query whose answer is d, which is about
    √n on a bushy network. On other shapes a query can still cost O(n + m).
  space: O(n + m), for the lists of friends.
  pitfalls:
    - Changing sides after each person, not each ring, can give a chain that is one too long.
    - A query may name the same person twice.
    - Build the lists of friends once, and the seen set afresh for each query.
    - Keeping each source's distances saves nothing when no source comes up twice.
  interview: >-
    It is a shortest path in an unweighted graph, so breadth-first search is right, but one search
    per query would cover most of the network. I know both ends and friendship goes both ways, so I
    search from both, always growing the smaller frontier by a whole level until they touch. That
    turns b^d into about 2b^(d/2). It would not help on a long chain, where frontiers do not grow.
  follow_ups: [chain-transform, far-knight]
