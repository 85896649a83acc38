def merge_triplets(triplets: list[list[int]], target: list[int]) -> bool:
    def fits(t):
        return t[0] <= target[0] or t[1] <= target[1] or t[2] <= target[2]

    merged = [0, 0, 0]
    for t in filter(fits, triplets):
        for k in range(3):
            merged[k] = max(merged[k], t[k])
    return merged == target
