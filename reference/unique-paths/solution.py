def unique_paths(m: int, n: int) -> int:
    paths = [1] * n
    for _ in range(m - 1):
        for column in range(1, n):
            # Until it is updated, this entry holds the count of the cell above.
            paths[column] += paths[column - 1]
    return paths[-1]
