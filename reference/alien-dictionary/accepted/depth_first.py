from itertools import combinations


def alien_order(words: list[str]) -> str:
    earlier: dict[str, set[str]] = {letter: set() for word in words for letter in word}
    for first, second in combinations(words, 2):
        differences = [(a, b) for a, b in zip(first, second, strict=False) if a != b]
        if differences:
            a, b = differences[0]
            earlier[b].add(a)
        elif len(first) > len(second):
            return ""
    is_placed: dict[str, bool] = {}
    order: list[str] = []

    def place(letter: str) -> bool:
        if letter not in is_placed:
            is_placed[letter] = False
            if all(place(each) for each in earlier[letter]):
                is_placed[letter] = True
                order.append(letter)
        return is_placed[letter]

    return "".join(order) if all(place(letter) for letter in earlier) else ""
