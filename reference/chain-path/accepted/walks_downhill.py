"""Measures each word's distance from the end, then walks from the start to ever nearer words."""

from collections import defaultdict, deque


def patterns(word: str) -> list[str]:
    return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]


def chain_path(start: str, end: str, word_list: list[str]) -> list[str]:
    if end not in word_list:
        return []
    buckets: defaultdict[str, list[str]] = defaultdict(list)
    for word in [start, *word_list]:
        for pattern in patterns(word):
            buckets[pattern].append(word)

    def neighbours(word: str) -> list[str]:
        return [near for pattern in patterns(word) for near in buckets[pattern]]

    distance = {end: 0}
    queue = deque([end])
    while queue:
        word = queue.popleft()
        for near in neighbours(word):
            if near not in distance:
                distance[near] = distance[word] + 1
                queue.append(near)
    if start not in distance:
        return []
    chain = [start]
    while chain[-1] != end:
        chain.append(min(neighbours(chain[-1]), key=lambda near: distance[near]))
    return chain
