from random import Random


def dead_end(rng: Random, size: int) -> dict[str, object]:
    return {"s": "a" * (size - 1) + "b", "word_dict": ["a", "aa", "bb"]}


def witness(s: str, word_dict: list[str]) -> str:
    pieces_to: dict[int, list[str]] = {0: []}
    for start in range(len(s)):
        for word in word_dict:
            if start in pieces_to and s.startswith(word, start):
                pieces_to[start + len(word)] = [*pieces_to[start], word]
    if len(s) in pieces_to:
        return " + ".join(pieces_to[len(s)])
    return f"No cutting covers more than {max(pieces_to)} of the {len(s)} letters from the start."
