"""Extends every unfinished chain, even the many that lead nowhere."""

from string import ascii_lowercase


def chain_all_paths(start, end, word_list):
    unvisited = set(word_list)
    chains = [[start]]
    while chains:
        if finished := [chain for chain in chains if chain[-1] == end]:
            return finished
        unvisited -= {chain[-1] for chain in chains}
        longer = []
        for chain in chains:
            word = chain[-1]
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    changed = word[:i] + letter + word[i + 1 :]
                    if changed in unvisited:
                        longer.append([*chain, changed])
        chains = longer
    return []
