def character_replacement(s: str, k: int) -> int:
    places = {}
    for i, ch in enumerate(s):
        places.setdefault(ch, []).append(i)

    best = 0
    for spots in places.values():
        a = 0
        for b in range(len(spots)):
            # other letters between the two spots
            while spots[b] - spots[a] - (b - a) > k:
                a += 1
            best = max(best, b - a + 1 + k)
    return best
