def longest_common_subsequence(text1: str, text2: str) -> int:
    # Entry j of a row is the answer for text2[:j] and the part of text1 read so far.
    row = [0] * (len(text2) + 1)
    for letter in text1:
        above, row = row, [0]
        for column, other in enumerate(text2):
            if letter == other:
                row.append(above[column] + 1)
            else:
                row.append(max(above[column + 1], row[-1]))
    return row[-1]
