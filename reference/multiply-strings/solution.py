def multiply(num1: str, num2: str) -> str:
    # Units first, so that digits i and j meet in place i + j.
    places = [0] * (len(num1) + len(num2))
    for i, first in enumerate(reversed(num1)):
        for j, second in enumerate(reversed(num2)):
            carry, places[i + j] = divmod(places[i + j] + int(first) * int(second), 10)
            places[i + j + 1] += carry
    return "".join(map(str, reversed(places))).lstrip("0") or "0"
