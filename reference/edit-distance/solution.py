def min_distance(word1: str, word2: str) -> int:
    # Entry j of a row is the distance to word2[:j] from the part of word1 read so far.
    row = list(range(len(word2) + 1))
    for length, letter in enumerate(word1, 1):
        above, row = row, [length]
        for column, other in enumerate(word2):
            paired = above[column] + (letter != other)
            removed, added = above[column + 1] + 1, row[-1] + 1
            row.append(min(paired, removed, added))
    return row[-1]
