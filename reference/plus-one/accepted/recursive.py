def plus_one(digits: list[int]) -> list[int]:
    if not digits:
        return [1]
    *front, last = digits
    return [*front, last + 1] if last < 9 else [*plus_one(front), 0]
