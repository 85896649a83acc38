def partition_labels(s: str) -> list[int]:
    pieces: list[list[int]] = []
    for first, last in sorted((s.index(letter), s.rindex(letter)) for letter in set(s)):
        if pieces and first < pieces[-1][1]:
            pieces[-1][1] = max(pieces[-1][1], last)
        else:
            pieces.append([first, last])
    return [last - first + 1 for first, last in pieces]
