format: 1
id: car-fleet
number: 853
title: Car Fleet
difficulty: medium
topics: [monotonic stack, sorting]
statement: |
  Some cars set off together along a single lane, towards a finish line at `target`. Car `i` starts
  at `position[i]`, and covers `speed[i]` units of distance in each unit of time.

  Nobody can overtake. A car that reaches a slower one slows down to match it, and from then on the
  two share one position. Cars that share a position are a fleet, and so is a car on its own.

  Return how many fleets cross the line. Cars that meet exactly on the line cross it as one fleet.
signature:
  function: car_fleet
  method: carFleet
  returns: int
  parameters:
    - {name: target, type: int, constraints: {min: 1, max: 1000000}}
    - name: position
      type: list[int]
      constraints:
        {min_length: 1, max_length: 100000, distinct: true, items: {min: 0, at_most: target - 1}}
    - name: speed
      type: list[int]
      constraints: {length: len(position), items: {min: 1, max: 1000000}}
limits: {cpu_seconds: 1.5}
examples:
  - args: {target: 20, position: [8, 0, 17, 2], speed: [2, 1, 3, 6]}
    expected: 3
    note: The car from 2 reaches the car from 8 at position 11. The other two stay alone.
  - args: {target: 9, position: [6, 0], speed: [1, 3]}
    expected: 1
    note: They meet exactly on the line.
derive: true
groups:
  - name: edges
    cases:
      - name: a car all but catches up
        args: {target: 1000000, position: [1, 2], speed: [1000000, 999999]}
      - name: a meeting on the line at a time that is no whole number
        args: {target: 50, position: [1, 43], speed: [21, 3]}
  - {name: sweep, generator: short_roads}
  - {name: large, generator: long_roads}
growth: {generator: nobody_catches_up, unit: cars, smallest: 64, largest: 8192}
mistakes:
  - id: mishandles-ties
    message: You count cars that meet exactly on the line as separate fleets.
    edit: arrival > last_arrival => arrival >= last_arrival
  - id: rounds-the-times
    message: You join cars that arrive close together, as if times were whole numbers.
    edit: ) / pace => ) // pace
    variants:
      - edit: (target - start) / pace => -((start - target) // pace)
  - id: forgets-the-slowdown
    message: You compare a car with the one ahead at its own speed, but that one may be held up too.
    edit: |
      -     last_arrival = arrival
      + last_arrival = arrival
  - id: trusts-the-order
    message: You take the order of the lists for the order on the road. Cars come in any order.
    edit: sorted(cars, reverse=True) => list(cars)[::-1]
  - id: tries-every-pair
    message: Your work grows with the square of the length, as when you compare every pair of cars.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
equivalent_mutants:
  - reason: The two lists are equally long.
    mutants: ["cars = zip(position, speed, strict=False)"]
  - reason: Every car starts before the line, so every arrival time is above 0.
    mutants: ["last_arrival = -1.0"]
hints:
  - When would each car arrive if the road were empty? What does that say about who catches whom?
  - A car joins the fleet ahead exactly when, on its own, it would arrive no later than that fleet.
  - >-
    Take the cars from the nearest to the line to the furthest. Keep the arrival time of the last
    fleet. A car that would arrive later than that leads a new fleet.
lesson:
  idea: >-
    Cars behind never affect cars ahead, so work backwards from the line. A fleet arrives when its
    leader does. The fleets' times form a rising stack, and as only its top is ever read, one
    variable will do.
  time: O(n log n), for sorting n cars.
  space: O(n), for the sorted cars.
  pitfalls:
    - Compare a car with the fleet ahead, and not with the next car's own time.
    - Equal times make one fleet.
    - Do not round the times. Within these bounds, floats from one division compare correctly.
  interview: >-
    Rather than simulate, I work out when each car would arrive alone. I sort by position, nearest
    the target first. A car that would arrive no later than the fleet ahead joins it, and any other
    starts a new fleet. The sort makes it O(n log n).
  follow_ups: [daily-temperatures]
