format: 1
id: find-median-from-data-stream
number: 295
title: Find Median from Data Stream
difficulty: hard
topics: [heap, design]
statement: |
  Write a class `MedianFinder` that is given whole numbers one at a time. It starts with none.

  - `addNum(num)` takes one more number. A number that comes again counts again.
  - `findMedian()` returns the median of all the numbers so far. Imagine them sorted: it is the one
    in the middle if their count is odd, and halfway between the two in the middle if it is even.

  The median may be asked for after every number, so both calls must be quick.
signature:
  class: MedianFinder
  methods:
    - name: addNum
      returns: None
      parameters: [{name: num, type: int, constraints: {min: -100000, max: 100000}}]
    - {name: findMedian, returns: float}
  calls: {min_length: 1, max_length: 50000}
rules:
  starts_with_a_number: "`findMedian` is called only after a number has been added."
prepare: add_a_number_first
comparison: {tolerance: 0.000001}
limits: {cpu_seconds: 1}
examples:
  - args: {calls: [[addNum, 9], [findMedian], [addNum, 4], [findMedian], [addNum, 20], [findMedian]]}
    expected: [null, 9.0, null, 6.5, null, 9.0]
  - args: {calls: [[addNum, -3], [addNum, 8], [addNum, -3], [addNum, -6], [findMedian]]}
    expected: [null, null, null, null, -3.0]
    note: In order they are -6, -3, -3 and 8, so both middle numbers are -3.
derive: true
groups:
  - {name: large, generator: busy_streams}
growth: {generator: asks_after_each_number, unit: calls, smallest: 256, largest: 16384}
mistakes:
  - id: rounds-the-median
    message: You lose the half when the median lies between two whole numbers.
    edit: / 2 => // 2
  - id: trusts-the-order
    message: You take the middle of the numbers as they arrived, and not as they would be sorted.
    base: accepted/sorted_list.py
    edit: insort(self.numbers, num) => self.numbers.append(num)
  - id: ignores-duplicates
    message: A number that is added again must count again, but you keep it only once.
    base: brute.py
    edit: median(self.numbers) => median(set(self.numbers))
  - id: mixes-the-halves
    message: >-
      Your median is wrong for some orders of arrival. Check that nothing in your lower half can be
      larger than something in your upper half.
    edit: -heappushpop(self.upper, num) => -num
  - id: sorts-every-time
    message: Each call takes longer as the numbers pile up, as when you sort them for every median.
    verdicts: [time_limit]
    base: brute.py
    sign: hidden_loop(1)
hints:
  - The median depends on one or two numbers. How much of the order of the others do you need?
  - Split the numbers into a lower and an upper half. Only the two that face each other matter.
  - >-
    Keep the lower half in a max-heap and the upper half in a min-heap. Pass each new number through
    one heap and move its top to the other. Move one back if the sizes drift apart.
lesson:
  idea: >-
    Two heaps keep the numbers next to the middle on top, and leave the rest loosely ordered. Two
    things must stay true: no lower number exceeds an upper one, and the sizes differ by at most one.
    Inserting into a sorted list is O(n), but moves memory so quickly that it passes too.
  time: O(log n) for `addNum` and O(1) for `findMedian`, with n numbers.
  space: O(n), for the heaps.
  pitfalls:
    - "`heapq` keeps the smallest on top, so negate numbers on the way into and out of the lower half."
    - Balancing the sizes is not enough. A new number must also end up in the right half.
    - "`//` drops the half from a median such as 6.5."
  interview: >-
    I only need the middle, so I keep the smaller half in a max-heap and the larger half in a
    min-heap. Each new number passes through one heap into the other, which keeps the halves apart,
    and then I even out their sizes. The median comes from the tops. Adding is logarithmic and
    asking is constant.
  follow_ups: [kth-largest-element-in-a-stream, median-of-two-sorted-arrays]
