format: 1
id: maximum-product-subarray
number: 152
title: Maximum Product Subarray
difficulty: medium
topics: [dynamic programming, arrays]
statement: |
  Choose an unbroken run of one or more numbers in `nums`, and multiply them together. Return the
  greatest product that you can get. The product of a run of one number is that number.
signature:
  function: max_product
  method: maxProduct
  returns: int
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 1, max_length: 20000, items: {min: -10, max: 10}}
rules:
  products_fit: The product of every run is from -2³¹ to 2³¹ - 1.
prepare: tame_products
limits: {cpu_seconds: 0.5}
examples:
  - args: {nums: [-3, 2, -5, 0, 9]}
    expected: 30
    note: -3 × 2 × -5 is 30.
  - args: {nums: [4, -1, 3, 2]}
    expected: 6
    note: Any run that holds the -1 is negative.
  - {args: {nums: [-7]}, expected: -7}
derive: true
groups:
  - name: edges
    cases:
      - {name: three negatives and the first is left out, args: {nums: [-2, 3, -4, -5]}}
      - {name: three negatives and the last is left out, args: {nums: [-5, -4, 3, -2]}}
      - {name: zeros keep the negatives apart, args: {nums: [-4, 0, -6, 0, -1]}}
      - {name: the best run lies between zeros, args: {nums: [5, 0, -1, 2, -3, -4, 0, 7]}}
  - {name: large, generator: large}
growth: {generator: signs, unit: numbers, smallest: 64, largest: 16384}
mistakes:
  - id: ignores-negatives
    message: You miss runs in which two negative numbers cancel each other's sign.
    edit: highest * value, lowest * value) => highest * value)
  - id: starts-from-zero
    message: Your answer can be a starting value that no run gives. A run holds at least one number.
    edit: best = highest = lowest = nums[0] => best, highest, lowest = 0, nums[0], nums[0]
    variants:
      - edit: return best => return max(best, 0)
      - edit: return best => return max(best, 1)
  - id: reads-an-updated-value
    message: >-
      You can multiply a number in twice. Check whether you update one running value and then use it
      to work out another.
    edit: |
      - highest, lowest = max(products), min(products)
      + highest = max(products)
      + lowest = min(value, highest * value, lowest * value)
  - id: tries-every-pair
    message: Your work grows with the square of the length, as when you try every start and end.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
hints:
  - The next number is negative. Which of the runs that end just before it would you like to extend?
  - The lowest product can become the highest in one step, so keep both.
  - >-
    For each position, find the highest and lowest products of a run that ends there. Each is the
    number alone, or the number times one of the previous two. Return the highest that you ever see.
lesson:
  idea: >-
    Multiplying by a number keeps the order of products, reverses it, or makes them all zero. So the
    extremes at one position come only from the extremes at the one before, or from a fresh start.
  time: O(n), for n numbers.
  space: O(1), if you avoid copying the list.
  pitfalls:
    - Keeping only the highest product loses a negative one that a later number would turn round.
    - Both new extremes must come from the old ones, so update them together.
    - The answer can be negative, so do not start the best at 0 or 1.
  interview: >-
    It is like the maximum sum of a run, but a negative number swaps the best and the worst. So I
    keep both the highest and the lowest product that ends here, and let each start afresh, which
    also deals with zeros. That is one pass and constant space.
  follow_ups: [maximum-subarray, product-of-array-except-self]
