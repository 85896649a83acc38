def word_ladder(start, end, word_list):
    left, ring, length = set(word_list), {start}, 1
    while ring and end not in ring:
        letters = "abcdefghijklmnopqrstuvwxyz"
        ring = left & {w[:i] + c + w[i + 1 :] for w in ring for i in range(len(w)) for c in letters}
        left -= ring
        length += 1
    return length if ring else 0
