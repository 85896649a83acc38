format: 1
id: maximum-subarray
number: 53
title: Maximum Subarray
difficulty: medium
topics: [greedy, dynamic programming, arrays]
statement: |
  Choose a stretch of `nums`: one or more numbers that stand next to each other. Return the largest
  total that any stretch has.
signature:
  function: max_sub_array
  method: maxSubArray
  returns: int
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 1, max_length: 100000, items: {min: -10000, max: 10000}}
limits: {cpu_seconds: 1}
examples:
  - args: {nums: [3, -7, 6, -2, 5, -9, 4]}
    expected: 9
    note: The stretch 6, -2, 5 is best. The -2 is worth crossing, but the -7 and the -9 are not.
  - args: {nums: [-8, -3, -6]}
    expected: -3
    note: A stretch cannot be empty.
mistakes:
  - id: starts-from-zero
    message: You answer 0 when every number is negative. A stretch holds at least one number.
    edit: return best => return max(best, 0)
  - id: restarts-at-every-loss
    message: You end a stretch at every negative number, but some are worth crossing.
    edit: |
      - max(value, ending_here + value)
      + max(value, ending_here + value) if value >= 0 else value
  - id: returns-the-last-total
    message: You return the best stretch that ends at the last number. A better one may end sooner.
    edit: return best => return ending_here
  - id: tries-every-pair
    message: Your work grows with the square of the length, as when you try every start and end.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
hints:
  - When does the stretch that you have built so far help the next number, and when does it hurt?
  - The best stretch that ends at a number is that number alone, or extends the best one before it.
  - >-
    Go through the list with two totals: the best that ends here, and the best seen anywhere. Start
    both from the first number.
lesson:
  idea: >-
    Every stretch ends somewhere, so find the best one for each end. A beginning with a negative
    total only lowers whatever follows it, so drop it and start afresh. This is Kadane's algorithm.
  time: O(n), for n numbers.
  space: O(1).
  pitfalls:
    - A best total that starts at 0 is wrong when every number is negative.
    - Restart when the running total is negative, and not whenever a number is.
    - The best stretch need not reach the end, so record it as you go.
  interview: >-
    Trying every start and end is quadratic. Instead I keep the best sum that ends at the current
    number: either it extends the previous one or it starts here. The answer is the largest of those
    sums. That is one pass and constant space, and it handles a list of negatives too.
  follow_ups: [maximum-product-subarray, gas-station]
