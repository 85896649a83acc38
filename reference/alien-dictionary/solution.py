from itertools import pairwise


def alien_order(words: list[str]) -> str:
    later: dict[str, list[str]] = {letter: [] for word in words for letter in word}
    waiting = dict.fromkeys(later, 0)
    for first, second in pairwise(words):
        for a, b in zip(first, second, strict=False):
            if a != b:
                later[a].append(b)
                waiting[b] += 1
                break
        else:
            if len(first) > len(second):
                return ""

    order = [letter for letter in later if waiting[letter] == 0]
    for placed in order:  # The list grows as it is read, so it serves as the queue.
        for letter in later[placed]:
            waiting[letter] -= 1
            if waiting[letter] == 0:
                order.append(letter)
    return "".join(order) if len(order) == len(later) else ""
