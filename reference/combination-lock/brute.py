"""Grow the set of numbers within n turns until it holds the target or stops growing."""


def open_lock(dead: list[str], target: str) -> int:
    forbidden = {int(code) for code in dead}
    reached = {0} - forbidden
    turns = 0
    while int(target) not in reached:
        grown = set(reached)
        for place in (1, 10, 100, 1000):
            for number in reached:
                digit = number // place % 10
                grown.add(number - 9 * place if digit == 9 else number + place)
                grown.add(number + 9 * place if digit == 0 else number - place)
        grown -= forbidden
        if grown == reached:
            return -1
        reached = grown
        turns += 1
    return turns
