def merge_triplets(triplets: list[list[int]], target: list[int]) -> bool:
    made: set[tuple[int, ...]] = set()
    for triplet in triplets:
        made |= {tuple(map(max, triplet, other)) for other in made}
        made.add(tuple(triplet))
    return tuple(target) in made
