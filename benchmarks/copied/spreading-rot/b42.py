# %%
def to_records(grid):
    records = {}
    for i in range(len(grid)):
        for j in range(len(grid[i])):
            if grid[i][j] > 0:
                records[(i, j)] = {"status": grid[i][j], "time": 0}
    return records

# %%
def spreading_rot(grid):
    data = to_records(grid)
    to_visit = [key for key in data if data[key]["status"] == 2]

    idx = 0
    while idx < len(to_visit):
        key = to_visit[idx]
        for shift in [(0, -1), (0, 1), (-1, 0), (1, 0)]:
            key2 = (key[0] + shift[0], key[1] + shift[1])
            if key2 in data.keys() and data[key2]["status"] == 1:
                data[key2]["status"] = 2
                data[key2]["time"] = data[key]["time"] + 1
                to_visit.append(key2)
        idx += 1

    statuses = [rec["status"] for rec in data.values()]
    times = [rec["time"] for rec in data.values()]
    if 1 in statuses:
        return -1
    return max(times + [0])
