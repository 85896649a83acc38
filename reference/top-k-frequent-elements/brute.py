def top_k_frequent(nums: list[int], k: int) -> list[int]:
    rarest_first = sorted((nums.count(value), value) for value in set(nums))
    return [value for _, value in rarest_first[-k:]]
