"""Compare every pair of words, and search the graph that results."""

from reference.search import shortest_path


def differences(first: str, second: str) -> int:
    return sum(a != b for a, b in zip(first, second, strict=True))


def word_ladder(start: str, end: str, word_list: list[str]) -> int:
    graph = {
        word: [other for other in word_list if differences(word, other) == 1]
        for word in [start, *word_list]
    }
    chain = shortest_path(start, end, lambda word: graph[word])
    return 0 if chain is None else len(chain)
