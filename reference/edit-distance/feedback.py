from random import Random


def nothing_in_common(rng: Random, size: int) -> dict[str, object]:
    return {"word1": "a" * size, "word2": "b" * size}


def witness(word1: str, word2: str) -> str | None:
    if word1 == word2 or len(word1) + len(word2) > 40:
        return None
    row = [[word2[:k] + word1 for k in range(1, j + 1)] for j in range(len(word2) + 1)]
    for i, letter in enumerate(word1, 1):
        above, row = row, [[*row[0], word1[i:]]]
        for j, other in enumerate(word2, 1):
            longer = [*min(above[j - 1], above[j], row[-1], key=len), word2[:j] + word1[i:]]
            row.append(above[j - 1] if letter == other else longer)
    return " -> ".join(map(repr, [word1, *row[-1]]))
