def witness(times: list[list[int]], n: int, k: int) -> str:
    routes = {k: (0, [k])}
    for _ in range(n):
        for u, v, w in times:
            if u in routes and (v not in routes or routes[u][0] + w < routes[v][0]):
                routes[v] = routes[u][0] + w, [*routes[u][1], v]
    if missed := set(range(1, n + 1)) - routes.keys():
        return f"No route leads to computer {min(missed)}."
    time, route = max(routes.values())
    return f"Computer {route[-1]} waits until second {time}: " + " → ".join(map(str, route))
