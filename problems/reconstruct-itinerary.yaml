format: 1
id: reconstruct-itinerary
number: 332
title: Reconstruct Itinerary
difficulty: hard
topics: [graphs, eulerian path, depth-first search]
statement: |
  Each ticket `[a, b]` is good for one flight from airport `a` to airport `b`. You may hold several
  tickets for the same flight. Plan a trip that starts at `"JFK"` and uses up every ticket, with
  each flight leaving from where the one before it landed. The trip may end anywhere.

  Return the airports in the order of the trip, starting with `"JFK"`. If several trips are
  possible, return the least: at the first place where two trips differ, prefer the airport whose
  code comes first in the alphabet.

  A search that undoes its choices and tries others is too slow for some of the inputs.
signature:
  function: find_itinerary
  method: findItinerary
  returns: list[str]
  parameters:
    - name: tickets
      type: list[list[str]]
      constraints:
        min_length: 1
        max_length: 300
        items:
          length: 2
          distinct: true
          items: {length: 3, alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ}
rules:
  has_a_trip: At least one trip from `"JFK"` uses all the tickets.
prepare: take_a_trip
limits: {cpu_seconds: 1}
examples:
  - args: {tickets: [[JFK, OSL], [OSL, JFK], [JFK, DUB], [DUB, JFK]]}
    expected: [JFK, DUB, JFK, OSL, JFK]
    note: Either round trip could be first, and DUB is before OSL in the alphabet.
  - args: {tickets: [[ROM, JFK], [JFK, BER], [BER, CAI], [JFK, ROM]]}
    expected: [JFK, ROM, JFK, BER, CAI]
    note: Flying to BER first would leave two tickets that cannot be used.
derive: true
groups:
  - {name: large, generator: traps}
growth: {generator: one_way_door, unit: tickets, smallest: 4, largest: 256}
mistakes:
  - id: greedy-choice
    message: You always fly to the least airport, and stop when you are stranded with tickets left.
    edit: while departures[airport] => if departures[airport]
  - id: trusts-the-order
    message: Your trip uses every ticket, but is not always the least. It depends on their order.
    edit: sorted(tickets, reverse=True) => reversed(tickets)
    variants:
      - edit: sorted(tickets, reverse=True) => tickets
  - id: ignores-duplicates
    message: You treat several tickets for the same flight as one.
    edit: sorted(tickets, => sorted(set(map(tuple, tickets)),
  - id: backtracks-over-routes
    message: >-
      Your work grows exponentially, as when a search retries the same tickets in every order.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(4, inf)
hints:
  - >-
    Suppose that you keep using tickets until you are stranded. Where in the full trip is that
    airport?
  - >-
    The airport where you first get stuck must be the last of the trip. The unused tickets form
    round trips, which can be fitted in earlier.
  - >-
    From each airport, keep using up its least ticket and searching on from there. Write an airport
    down only when it has no tickets left. That builds the trip backwards.
lesson:
  idea: >-
    A trip that uses every edge once is an Eulerian path. Hierholzer's algorithm never undoes a
    flight. A dead end is written down first, and so lands at the end of the trip. Round trips that
    are found on the way back go in before it.
  time: O(E log E), for sorting E tickets. The search itself is linear.
  space: O(E), for the lists and the recursion.
  pitfalls:
    - Always taking the least airport can strand you with tickets left.
    - It is tickets that get used up, and not airports. Equal tickets each count.
    - Backtracking gives the right trip, but can try exponentially many orders behind a wrong turn.
  interview: >-
    Airports are nodes and tickets are edges, so I want the least Eulerian path. I sort each
    airport's destinations and run a depth-first search that consumes edges, adding an airport to
    the route after its edges are gone. Reversing that gives the trip, and the sort is the main
    cost.
  follow_ups: [alien-dictionary, cheapest-flights-within-k-stops]
