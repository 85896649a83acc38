"""Depth-first search that returns the first chain it finds."""

from string import ascii_lowercase


def chain_path(start, end, word_list):
    unvisited = set(word_list) - {start}
    chain = []

    def follow(word):
        chain.append(word)
        if word == end:
            return True
        for i in range(len(word)):
            for letter in ascii_lowercase:
                changed = word[:i] + letter + word[i + 1 :]
                if changed in unvisited:
                    unvisited.remove(changed)
                    if follow(changed):
                        return True
        chain.pop()
        return False

    follow(start)
    return chain
