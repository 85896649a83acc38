from operator import le


def witness(triplets: list[list[int]], target: list[int]) -> str:
    picks: list[list[int]] = []
    for place, wanted in enumerate(target):
        fits = (each for each in triplets if each[place] == wanted and all(map(le, each, target)))
        if (pick := next(fits, None)) is None:
            name = ("first", "second", "third")[place]
            return f"No triplet has {wanted} in the {name} place and stays within the target."
        if pick not in picks:
            picks.append(pick)
    return "Use " + " and ".join(map(str, picks)) + "."
