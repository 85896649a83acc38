def exist(board: list[list[str]], word: str) -> bool:
    letters = {complex(x, y): each for y, line in enumerate(board) for x, each in enumerate(line)}
    trails: list[list[complex]] = [[]]
    for letter in word:
        spots = [spot for spot, each in letters.items() if each == letter]
        trails = [
            [*trail, spot]
            for trail in trails
            for spot in spots
            if not trail or (abs(spot - trail[-1]) == 1 and spot not in trail)
        ]
    return bool(trails)
