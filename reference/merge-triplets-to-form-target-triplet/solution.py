def merge_triplets(triplets: list[list[int]], target: list[int]) -> bool:
    x, y, z = target
    usable = [(a, b, c) for a, b, c in triplets if a <= x and b <= y and c <= z]
    return all(
        any(triplet[place] == wanted for triplet in usable) for place, wanted in enumerate(target)
    )
