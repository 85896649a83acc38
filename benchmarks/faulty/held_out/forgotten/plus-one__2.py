def plus_one(digits: list[int]) -> list[int]:
    result = []
    carry = 1
    for d in reversed(digits):
        carry, digit = divmod(d + carry, 10)
        result.append(digit)
    return result[::-1]
