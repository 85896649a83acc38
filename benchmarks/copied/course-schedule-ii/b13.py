def find_order(num_courses, prerequisites):
    n = num_courses
    # adjacency matrix, mat[i][j] = 1 if i comes before j
    mat = [[0] * n for _ in range(n)]
    for after, before in prerequisites:
        mat[before][after] = 1

    col_sums = [sum(col) for col in zip(*mat)]
    mask = [True] * n
    out = []

    while any(mask):
        idx = [i for i in range(n) if mask[i] and col_sums[i] == 0]
        if len(idx) == 0:
            return []
        for i in idx:
            mask[i] = False
            col_sums = [s - x for s, x in zip(col_sums, mat[i])]
        out.extend(idx)
        # print(col_sums)

    return out
