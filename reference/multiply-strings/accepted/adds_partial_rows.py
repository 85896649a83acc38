from itertools import zip_longest


def multiply(num1: str, num2: str) -> str:
    total = ""
    for digit in num2:
        digits, carry = [], 0
        for before, other in zip_longest(reversed(total + "0"), reversed(num1), fillvalue="0"):
            carry, last = divmod(int(before) + int(other) * int(digit) + carry, 10)
            digits.append(str(last))
        total = (str(carry) + "".join(reversed(digits))).lstrip("0")
    return total or "0"
