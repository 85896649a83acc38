from collections import Counter


def least_interval(tasks: list[str], n: int) -> int:
    left = Counter(tasks)
    free_at = dict.fromkeys(left, 0)
    slot = 0
    while left:
        if ready := [kind for kind in left if free_at[kind] <= slot]:
            kind = max(ready, key=left.__getitem__)
            free_at[kind] = slot + n + 1
            left[kind] -= 1
            if not left[kind]:
                del left[kind]
        slot += 1
    return slot
