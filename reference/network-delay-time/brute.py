def network_delay_time(times: list[list[int]], n: int, k: int) -> int:
    found: dict[int, list[int]] = {}

    def walk(path: list[int], spent: int) -> None:
        found.setdefault(path[-1], []).append(spent)
        for u, v, w in times:
            if u == path[-1] and v not in path:
                walk([*path, v], spent + w)

    walk([k], 0)
    return -1 if len(found) < n else max(map(min, found.values()))
