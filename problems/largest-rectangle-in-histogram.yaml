format: 1
id: largest-rectangle-in-histogram
number: 84
title: Largest Rectangle in Histogram
difficulty: hard
topics: [monotonic stack, arrays]
statement: |
  Bars stand side by side on level ground, with no gaps. Each is 1 wide, and `heights` gives their
  heights from left to right.

  A rectangle stands on the ground and spans one or more neighbouring bars. It may be no taller than
  the shortest of them. Return the greatest area that it can have.
signature:
  function: largest_rectangle_area
  method: largestRectangleArea
  returns: int
  parameters:
    - name: heights
      type: list[int]
      constraints: {min_length: 1, max_length: 100000, items: {min: 0, max: 10000}}
limits: {cpu_seconds: 4}
examples:
  - args: {heights: [1, 6, 4, 7, 2]}
    expected: 12
    note: The middle three bars hold a rectangle of height 4.
  - args: {heights: [3, 3, 0, 8]}
    expected: 8
    note: The last bar alone beats the first two together.
derive: true
groups:
  - {name: sweep, generator: short_skylines}
  - {name: large, generator: wide_rectangles}
growth: {generator: staircase, unit: bars, smallest: 64, largest: 8192}
mistakes:
  - id: stops-too-early
    message: You miss rectangles that reach the last bar. Check what is unfinished when you stop.
    edit: "[*heights, 0] => heights"
  - id: extends-only-rightwards
    message: You miss rectangles that reach left of their shortest bar, over taller ones.
    edit: rising.append((start, height)) => rising.append((position, height))
  - id: off-by-one
    message: Your rectangles are one bar too wide. Check whether you count the bar that ends them.
    edit: (position - start) => (position - start + 1)
  - id: tries-every-pair
    message: Your work grows with the square of the length, as when you try every pair of ends.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
equivalent_mutants:
  - reason: A lower extra bar also measures the rectangles of height 0, which have no area.
    mutants: ["for position, height in enumerate([*heights, -1])"]
  - reason: An equal bar takes over the start of the one that it pops, so the rectangle goes on.
    mutants: ["while rising and rising[-1][1] >= height"]
hints:
  - The best rectangle is exactly as tall as one of its bars. How wide can it be for a given bar?
  - >-
    It reaches to the nearest shorter bar on each side. Going from left to right, the bars that have
    not yet met a shorter one are in rising order.
  - >-
    Keep a stack of heights, each with the position where its rectangle starts. A shorter bar pops
    and measures the taller ones, and takes over the last start popped. Empty the stack at the end.
lesson:
  idea: >-
    The stack holds the rectangles that can still grow to the right. A shorter bar ends the taller
    ones, so their widths are then known. Its own rectangle reaches back over all the bars that it
    popped.
  time: O(n), for n bars. Each is pushed once and popped at most once.
  space: O(n), for the stack.
  pitfalls:
    - A rectangle can start to the left of the bar that sets its height.
    - Bars left on the stack still need measuring. A last bar of height 0 does that.
    - Splitting at the shortest bar is quadratic on sorted heights, if you scan to find it.
  interview: >-
    For each bar I want the widest rectangle of its height, which ends at the nearest shorter bar on
    each side. A stack of rising heights gives me both limits: when a bar is popped, the current
    position is its right limit, and its start is stored with it. A zero at the end flushes the
    stack, and the whole pass is linear.
  follow_ups: [trapping-rain-water]
