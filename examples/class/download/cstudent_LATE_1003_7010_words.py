def word_ladder(start, end, word_list):
    unused, front, size = set(word_list), {start}, 1
    while front and end not in front:
        abc = "abcdefghijklmnopqrstuvwxyz"
        front = unused & {w[:i] + c + w[i + 1 :] for w in front for i in range(len(w)) for c in abc}
        unused -= front
        size += 1
    return size if front else 0
