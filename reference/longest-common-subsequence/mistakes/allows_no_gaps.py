def longest_common_subsequence(text1, text2):
    best, row = 0, [0] * (len(text2) + 1)
    for letter in text1:
        row = [0] + [row[j] + 1 if letter == other else 0 for j, other in enumerate(text2)]
        best = max(best, *row)
    return best
