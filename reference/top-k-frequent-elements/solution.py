from collections import Counter


def top_k_frequent(nums: list[int], k: int) -> list[int]:
    counts = Counter(nums)
    buckets: list[list[int]] = [[] for _ in nums]
    for value, count in counts.items():
        buckets[count - 1].append(value)
    ranked = [value for bucket in reversed(buckets) for value in bucket]
    return ranked[:k]
