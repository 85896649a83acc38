from collections import Counter


def witness(tasks: list[str], n: int) -> str | None:
    left, slots = Counter(tasks), list[str]()
    while left and len(slots) < 60:
        resting = slots[max(0, len(slots) - n) :]
        slots.append(next((kind for kind, _ in left.most_common() if kind not in resting), "-"))
        left -= Counter(slots[-1])
    return None if left else " ".join(slots)
