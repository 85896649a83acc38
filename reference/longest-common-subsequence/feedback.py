from random import Random


def nothing_in_common(rng: Random, size: int) -> dict[str, object]:
    return {"text1": "a" * size, "text2": "b" * size}


def witness(text1: str, text2: str) -> str | None:
    row = [""] * (len(text2) + 1)
    for letter in text1:
        above, row = row, [""]
        for j, other in enumerate(text2):
            best = above[j] + letter if letter == other else max(above[j + 1], row[j], key=len)
            row.append(best)
    return f"Both strings hold {row[-1]!r}." if row[-1] else None
