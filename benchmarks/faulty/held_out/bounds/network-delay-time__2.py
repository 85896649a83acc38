def network_delay_time(times, n, k):
  INF = float('inf')
  d = [INF] * (n + 1)
  d[k] = 0
  for _ in range(n - 1):
    for u, v, w in times:
      if d[u] + w < d[v]:
        d[v] = d[u] + w
  slowest = max(d[0:n + 1])
  return slowest if slowest < INF else -1
