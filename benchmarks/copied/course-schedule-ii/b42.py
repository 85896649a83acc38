# %%
def make_table(n, pairs):
    table = [{"id": i, "n_pre": 0, "opens": []} for i in range(n)]
    for pair in pairs:
        table[pair[0]]["n_pre"] += 1
        table[pair[1]]["opens"].append(pair[0])
    return table

# %%
def find_order(num_courses, prerequisites):
    df = make_table(num_courses, prerequisites)
    selected = [row for row in df if row["n_pre"] == 0]

    idx = 0
    while idx < len(selected):
        for j in selected[idx]["opens"]:
            row = df[j]
            row["n_pre"] -= 1
            if row["n_pre"] == 0:
                selected.append(row)
        idx += 1

    ids = [row["id"] for row in selected]
    if len(ids) != len(df):
        ids = []
    return ids

# %%
# find_order(5, [[0, 1], [0, 3], [1, 2], [3, 2]])
