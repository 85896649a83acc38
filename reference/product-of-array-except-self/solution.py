def product_except_self(nums: list[int]) -> list[int]:
    products = []
    before = 1
    for value in nums:
        products.append(before)
        before *= value
    after = 1
    for position in reversed(range(len(nums))):
        products[position] *= after
        after *= nums[position]
    return products
