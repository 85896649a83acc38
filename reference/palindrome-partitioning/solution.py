def partition(s: str) -> list[list[str]]:
    ways: list[list[str]] = []
    pieces: list[str] = []

    def cut_from(start: int) -> None:
        if start == len(s):
            ways.append(pieces.copy())
        for last in range(start, len(s)):
            piece = s[start : last + 1]
            if piece == piece[::-1]:
                pieces.append(piece)
                cut_from(last + 1)
                pieces.pop()

    cut_from(0)
    return ways
