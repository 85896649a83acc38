from random import Random


def one_letter(rng: Random, size: int) -> dict[str, object]:
    return {"s": "a" * size}


def witness(s: str) -> str | None:
    if len(s) > 8:
        return None
    runs = (s[start:end] for start in range(len(s)) for end in range(start + 1, len(s) + 1))
    return ", ".join(sorted((run for run in runs if run == run[::-1]), key=len))
