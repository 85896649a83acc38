format: 1
id: daily-temperatures
number: 739
title: Daily Temperatures
difficulty: medium
topics: [monotonic stack, arrays]
statement: |
  `temperatures` has one reading for each day, in order. For every day, find the first later day
  whose reading is strictly higher.

  Return a list that says, for each day, how many days later that is. Put 0 for a day that has no
  such later day.
signature:
  function: daily_temperatures
  method: dailyTemperatures
  returns: list[int]
  parameters:
    - name: temperatures
      type: list[int]
      constraints: {min_length: 1, max_length: 100000, items: {min: 30, max: 100}}
limits: {cpu_seconds: 2.5}
examples:
  - args: {temperatures: [58, 52, 55, 61, 47]}
    expected: [3, 1, 1, 0, 0]
    note: The first reading above 58 is 61, three days later.
  - args: {temperatures: [44, 44, 45, 45]}
    expected: [2, 1, 0, 0]
    note: An equal reading does not count.
derive: true
groups:
  - {name: large, generator: long_waits}
growth: {generator: cooling, unit: days, smallest: 64, largest: 8192}
mistakes:
  - id: mishandles-ties
    message: You take a day with an equal reading as warmer. It must be strictly higher.
    edit: "< temperature => <= temperature"
  - id: stops-too-early
    message: A warm day ends the wait of only one earlier day in your answer. It may end several.
    edit: while waiting => if waiting
  - id: returns-positions-for-distances
    message: You give the position of the warmer day. The answer is how many days later it comes.
    edit: day - earlier => day
  - id: tries-every-pair
    message: Your work grows with the square of the length, as when you scan ahead from every day.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
hints:
  - Look at the days that are still waiting for a warmer one. What order are their readings in?
  - Their readings never rise, so a new day ends the wait of the most recent ones first.
  - >-
    Keep a stack of waiting positions. For each day, pop every position with a lower reading and
    record its distance. Then push the day itself.
lesson:
  idea: >-
    A waiting day cannot have a warmer day after it, so the waiting readings never rise. On a stack,
    the ones that a new day settles are all at the top. Each day is pushed once and popped at most
    once.
  time: O(n), for n days, despite the inner loop.
  space: O(n), for the stack.
  pitfalls:
    - Store positions and not readings, since the answer is a distance.
    - Pop only while the top is strictly colder.
    - One day may settle many others, so popping needs a loop.
  interview: >-
    This is the next greater element. I keep a stack of days with no answer yet, whose temperatures
    never rise. Each new day pops the colder ones and fills in their distances. Every index enters
    and leaves at most once, so it is linear.
  follow_ups: [largest-rectangle-in-histogram, sliding-window-maximum]
