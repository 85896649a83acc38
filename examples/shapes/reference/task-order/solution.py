def task_order(n: int, rules: list[list[int]]) -> list[int]:
    later: list[list[int]] = [[] for _ in range(n)]
    waits_for = [0] * n
    for before, after in rules:
        later[before].append(after)
        waits_for[after] += 1
    order = [task for task in range(n) if not waits_for[task]]
    for task in order:
        for after in later[task]:
            waits_for[after] -= 1
            if not waits_for[after]:
                order.append(after)
    return order if len(order) == n else []
