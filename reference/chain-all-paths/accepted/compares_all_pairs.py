"""Builds the graph pair by pair, which 500 words allow, and measures distances from the end."""

from collections import deque


def chain_all_paths(start: str, end: str, word_list: list[str]) -> list[list[str]]:
    if end not in word_list:
        return []
    words = sorted({start, *word_list})
    graph = {
        word: [near for near in words if sum(a != b for a, b in zip(word, near, strict=True)) == 1]
        for word in words
    }
    distance = {end: 0}
    queue = deque([end])
    while queue:
        word = queue.popleft()
        for near in graph[word]:
            if near not in distance:
                distance[near] = distance[word] + 1
                queue.append(near)
    if start not in distance:
        return []
    chains = [[start]]
    for left in reversed(range(distance[start])):
        chains = [
            [*chain, near]
            for chain in chains
            for near in graph[chain[-1]]
            if distance[near] == left
        ]
    return chains
