def least_interval(tasks, n):
    counts = [0] * 26
    for t in tasks:
        counts[ord(t) - 65] += 1
    counts.sort(reverse=True)
    gaps = counts[0] - 1
    idle = gaps * n
    for i in range(0, 26):
        idle -= min(gaps, counts[i])
    return len(tasks) + max(0, idle)
