"""Breadth-first search that remembers where each word was first reached from."""

from collections import deque
from string import ascii_lowercase


def chain_path(start: str, end: str, word_list: list[str]) -> list[str]:
    listed = set(word_list)
    # This is the seen set too. The start is in it from the outset, so it never gains a parent.
    parent: dict[str, str | None] = {start: None}
    queue = deque([start])
    while queue:
        word = queue.popleft()
        if word == end:
            return chain_to(end, parent)
        for position in range(len(word)):
            before, after = word[:position], word[position + 1 :]
            for letter in ascii_lowercase:
                changed = before + letter + after
                # The first way to a word is a shortest one, so its parent is never replaced.
                if changed in listed and changed not in parent:
                    parent[changed] = word
                    queue.append(changed)
    return []


def chain_to(end: str, parent: dict[str, str | None]) -> list[str]:
    chain = []
    word: str | None = end
    while word is not None:
        chain.append(word)
        word = parent[word]
    chain.reverse()
    return chain
