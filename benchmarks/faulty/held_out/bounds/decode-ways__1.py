def num_decodings(s):
  n = len(s)
  dp = [0] * (n + 1)
  dp[0] = 1
  dp[1] = 0 if s[0] == "0" else 1
  for i in range(2, n + 1):
    one = int(s[i - 1])
    two = int(s[i - 2:i])
    if one != 0:
      dp[i] += dp[i - 1]
    if 10 < two <= 26:
      dp[i] += dp[i - 2]
  return dp[n]
