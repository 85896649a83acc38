from random import Random


def fails_at_the_end(rng: Random, size: int) -> dict[str, object]:
    return {"s1": "a" * size, "s2": "a" * size, "s3": "a" * (2 * size - 1) + "b"}


def witness(s1: str, s2: str, s3: str) -> str | None:
    marked = {0: ""}
    for at, letter in enumerate(s3):
        marked = {
            i + 1: text + letter.upper() for i, text in marked.items() if s1.startswith(letter, i)
        } | {i: text + letter for i, text in marked.items() if s2.startswith(letter, at - i)}
    if marked and s3 and len(s1) + len(s2) == len(s3):
        return f"With the letters of s1 in capitals: {marked[len(s1)]}"
    return None
