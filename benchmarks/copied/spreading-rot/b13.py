def pad(data):
    # border of zeros, like np.pad, so no index errors
    w = len(data[0]) + 2
    return [[0] * w] + [[0] + list(x) + [0] for x in data] + [[0] * w]


def spreading_rot(grid):
    arr = pad(grid)
    history = [sum(x.count(1) for x in arr)]

    while history[-1] != 0:
        prev = [x[:] for x in arr]
        for i in range(1, len(arr) - 1):
            for j in range(1, len(arr[0]) - 1):
                window = [prev[i-1][j], prev[i+1][j], prev[i][j-1], prev[i][j+1]]
                if prev[i][j] == 1 and max(window) == 2:
                    arr[i][j] = 2
        history.append(sum(x.count(1) for x in arr))
        if history[-1] == history[-2]:  # converged
            return -1

    # print(history)
    return len(history) - 1
