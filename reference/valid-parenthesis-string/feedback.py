from random import Random


def stars_then_a_fault(rng: Random, size: int) -> dict[str, object]:
    return {"s": "*" * (size - 1) + "("}


def witness(s: str) -> str | None:
    ways = {0: ""}
    for character in s:
        meanings = ("", "(", ")") if character == "*" else (character,)
        ways = {
            depth + (each == "(") - (each == ")"): text + each
            for depth, text in ways.items()
            for each in meanings
            if depth or each != ")"
        }
    return f'It can become "{ways[0]}".' if 0 in ways else None
