def longest_common_subsequence(text1, text2):
    m, n = len(text1), len(text2)
    t = [[0 for _ in range(n + 1)] for _ in range(m + 1)]
    for i in range(m - 1, 0, -1):
        for j in range(n - 1, 0, -1):
            if text1[i] == text2[j]:
                t[i][j] = 1 + t[i + 1][j + 1]
            else:
                t[i][j] = max(t[i + 1][j], t[i][j + 1])
    return t[0][0]
