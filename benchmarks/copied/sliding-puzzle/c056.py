from collections import deque, namedtuple

Entry = namedtuple("Entry", ["config", "blank", "n_steps"])


def sliding_puzzle(board: list[list[int]]) -> int:
    n_rows, n_cols = 2, 3
    coords = [(r, c) for r in range(n_rows) for c in range(n_cols)]
    nbr_idx = {
        i: [j for j, q in enumerate(coords) if abs(p[0] - q[0]) + abs(p[1] - q[1]) == 1]
        for i, p in enumerate(coords)
    }
    values = tuple(board[r][c] for r, c in coords)
    expected = (1, 2, 3, 4, 5, 0)

    to_visit = deque([Entry(values, values.index(0), 0)])
    observed = {values}
    while to_visit:
        entry = to_visit.popleft()
        if entry.config == expected:
            return entry.n_steps
        for j in nbr_idx[entry.blank]:
            data = list(entry.config)
            data[entry.blank] = data[j]
            data[j] = 0
            data = tuple(data)
            if data not in observed:
                observed.add(data)
                to_visit.append(Entry(data, j, entry.n_steps + 1))
    return -1
