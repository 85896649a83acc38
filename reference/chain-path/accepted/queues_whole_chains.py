"""Breadth-first search that keeps a copy of the whole chain with each word in the queue."""

from collections import deque


def chain_path(start: str, end: str, word_list: list[str]) -> list[str]:
    unvisited = set(word_list) - {start}
    chains = deque([[start]])
    while chains:
        chain = chains.popleft()
        if chain[-1] == end:
            return chain
        for i in range(len(start)):
            letters = list(chain[-1])
            for offset in range(26):
                letters[i] = chr(ord("a") + offset)
                changed = "".join(letters)
                if changed in unvisited:
                    unvisited.remove(changed)
                    chains.append([*chain, changed])
    return []
