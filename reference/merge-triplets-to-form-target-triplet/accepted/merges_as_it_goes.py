def merge_triplets(triplets: list[list[int]], target: list[int]) -> bool:
    merged = [0, 0, 0]
    for triplet in triplets:
        if all(triplet[place] <= target[place] for place in range(3)):
            merged = [max(merged[place], triplet[place]) for place in range(3)]
    return merged == target
