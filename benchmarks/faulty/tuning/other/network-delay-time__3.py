def network_delay_time(times, n, k):
    # Floyd-Warshall, n is small
    far = 10 ** 9
    dist = [[0 if i == j else far for j in range(n)] for i in range(n)]
    for u, v, w in times:
        dist[u - 1][v - 1] = w
    for i in range(n):
        for j in range(n):
            for via in range(n):
                if dist[i][via] + dist[via][j] < dist[i][j]:
                    dist[i][j] = dist[i][via] + dist[via][j]
    answer = max(dist[k - 1])
    if answer >= far:
        return -1
    return answer
