def combination_sum(candidates, target):
    # dp[t] holds every way to make t
    dp = [[] for _ in range(target + 1)]
    dp[0] = [[]]
    for c in candidates:
        for t in range(c, target + 1):
            dp[t] += [way.append(c) for way in dp[t - c]]
    return dp[target]
