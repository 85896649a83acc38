format: 1
id: network-delay-time
number: 743
title: Network Delay Time
difficulty: medium
topics: [graphs, shortest paths, heap]
statement: |
  There are `n` computers, numbered from 1. An entry `[u, v, w]` in `times` is a one-way link, which
  carries a message from `u` to `v` in `w` seconds.

  At second 0, computer `k` has a message. As soon as any computer has it, it sends it along all its
  outgoing links at once. Return the first second at which every computer has the message, or -1 if
  some computer never gets it.
signature:
  function: network_delay_time
  method: networkDelayTime
  returns: int
  parameters:
    - name: times
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 6000
        edges: {nodes: n, first: 1, directed: true, weight: {min: 0, max: 100}}
    # There is at least one link, so there are at least two computers.
    - {name: n, type: int, constraints: {min: 2, max: 100}}
    - {name: k, type: int, constraints: {min: 1, at_most: n}}
prepare: often_reach_everyone
limits: {cpu_seconds: 2}
examples:
  - args: {times: [[3, 1, 9], [3, 4, 2], [4, 1, 3], [1, 2, 1]], n: 4, k: 3}
    expected: 6
    note: Computer 4 has it at second 2, computer 1 at second 5 by way of 4, and computer 2 at 6.
  - args: {times: [[1, 2, 4], [3, 2, 1]], n: 3, k: 1}
    expected: -1
    note: No link leads to computer 3.
derive: true
groups:
  - name: edges
    cases:
      - {name: no delay at all, args: {times: [[2, 1, 0], [1, 2, 0], [1, 3, 0]], n: 3, k: 2}}
      - {name: two links at once, args: {times: [[1, 2, 5], [1, 3, 6], [2, 3, 2]], n: 3, k: 1}}
  - {name: large, generator: long_routes}
mistakes:
  - id: ignores-weights
    message: You settle each computer by the route with fewest links. More links may be quicker.
    edit: |
      heappop(heap) => heap.pop(0)
      heappush(heap, (time + delay, target)) => heap.append((time + delay, target))
  - id: follows-edges-both-ways
    message: You let the message travel backwards along a link.
    edit: |
      - links[source].append((target, delay))
      + links[source].append((target, delay))
      + links[target].append((source, delay))
  - id: ignores-unreachable-nodes
    message: You return a time even when some computer never gets the message.
    edit: if len(arrival) == n else -1 =>
hints:
  - When does one particular computer get the message? How does the answer follow from those times?
  - Of all the messages under way, the one that lands soonest cannot be beaten by any other route.
  - >-
    Keep a heap of arrivals, ordered by time. Take the earliest. If its computer is new, record the
    time and add an arrival for each outgoing link. The answer is the latest time that you record.
lesson:
  idea: >-
    Each computer gets the message by its shortest path from `k`, so the answer is the longest of
    those. No delay is negative, so Dijkstra's algorithm can settle the computers in order of time.
  time: O(E log E), for E links.
  space: O(n + E), for the adjacency lists and the heap.
  pitfalls:
    - A computer's time is final when it leaves the heap, and not when it first enters.
    - A plain breadth-first search counts links and ignores their delays.
    - Delays may be 0, so 0 cannot stand for a missing link or an unreached computer.
  interview: >-
    This is single-source shortest paths with no negative weights, so I use Dijkstra's algorithm
    with a heap and skip stale entries. If every node gets settled, the answer is the largest
    distance, and otherwise minus one. At this size Bellman-Ford would do too, in O(n × E).
  follow_ups: [cheapest-flights-within-k-stops, swim-in-rising-water]
