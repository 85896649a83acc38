format: 1
id: product-of-array-except-self
number: 238
title: Product of Array Except Self
difficulty: medium
topics: [prefix products, arrays]
statement: |
  For each position of `nums`, multiply together the values at all the other positions. Return those
  products as a list, in the order of the positions.

  Aim for O(n) time with no division. Then try to use constant space beyond the list you return.
signature:
  function: product_except_self
  method: productExceptSelf
  returns: list[int]
  parameters:
    - name: nums
      type: list[int]
      constraints: {min_length: 2, max_length: 100000, items: {min: -30, max: 30}}
rules:
  products_fit: >-
    Each item of the answer fits in a signed 32-bit integer. So does the product of each prefix and
    of each suffix of `nums`.
prepare: keep_products_small
limits: {cpu_seconds: 0.5}
examples:
  - args: {nums: [3, -2, 5, 2]}
    expected: [-20, 30, -12, -30]
    note: The first item is -2 × 5 × 2.
  - {args: {nums: [4, 0, 7]}, expected: [0, 28, 0]}
derive: true
groups:
  - name: edges
    cases:
      - {name: two zeros, args: {nums: [0, 6, 0, 5]}}
      - {name: equal values, args: {nums: [3, 3, 2, 3]}}
      - {name: a large product between zeros, args: {nums: [0, 30, 30, 30, 30, 30, 30, 30, 0]}}
  - {name: large, generator: mostly_signs}
growth: {generator: only_signs, unit: numbers, smallest: 64, largest: 8192}
mistakes:
  - id: divides-by-zero
    message: You fail on a list that holds a zero. Dividing the whole product cannot undo a zero.
  - id: includes-its-own-value
    message: Each of your products includes the value at its own position.
    edit: |
      - products[position] *= after
      - after *= nums[position]
      + after *= nums[position]
      + products[position] *= after
  - id: starts-from-zero
    message: All your products are 0. Check what a product of no values should be.
    edit: before = 1 => before = 0
  - id: ignores-duplicates
    message: You leave out every copy of a value, and not only the one at that position.
    base: mistakes/divides_by_zero.py
    edit: total // value => prod(other ** nums.count(other) for other in set(nums) - {value})
  - id: tries-every-pair
    message: Your work grows with the square of the length, as when each product starts afresh.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
hints:
  - If you take one position out of the list, which two pieces are left?
  - The product of all that lies before a position follows from the one for the position before.
  - >-
    Go from left to right, and store the product of the values before each position. Then go back,
    and multiply each by a running product of the values after it.
lesson:
  idea: >-
    Each answer is a prefix product times a suffix product, and one pass gives all of each kind.
    Zeros need no special care. The tests cannot enforce the goals of no division and constant
    space.
  time: O(n), for n numbers.
  space: O(1) beyond the answer.
  pitfalls:
    - Use the running product before multiplying the current value into it.
    - The product of no values is 1.
    - Division needs separate cases for one zero and for several.
  interview: >-
    The answer at a position is everything to its left times everything to its right. I fill the
    output with the left products, then walk back with the right product in one variable. That is
    two passes, no division and no extra list.
  follow_ups: [trapping-rain-water, maximum-product-subarray]
