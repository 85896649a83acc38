"""Builds the graph by comparing every word with every other."""

from collections import deque


def word_ladder(start, end, word_list):
    graph = {}
    for word in [start, *word_list]:
        graph[word] = [
            other
            for other in word_list
            if sum(a != b for a, b in zip(word, other, strict=True)) == 1
        ]
    length = {start: 1}
    queue = deque([start])
    while queue:
        word = queue.popleft()
        for neighbour in graph[word]:
            if neighbour not in length:
                length[neighbour] = length[word] + 1
                queue.append(neighbour)
    return length.get(end, 0)
