def longest_common_subsequence(text1, text2):
    length = start = 0
    for letter in text1:
        found = text2.find(letter, start)
        if found >= 0:
            length, start = length + 1, found + 1
    return length
