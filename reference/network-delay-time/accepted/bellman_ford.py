NEVER = 10**9


def network_delay_time(times: list[list[int]], n: int, k: int) -> int:
    arrival = [NEVER] * n
    arrival[k - 1] = 0
    for _ in range(n - 1):
        for source, target, delay in times:
            if arrival[source - 1] + delay < arrival[target - 1]:
                arrival[target - 1] = arrival[source - 1] + delay
    return -1 if NEVER in arrival else max(arrival)
