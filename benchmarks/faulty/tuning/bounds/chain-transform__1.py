from collections import deque


def word_ladder(start, end, word_list):
    unused = set(word_list)
    q = deque([(start, 1)])
    while q:
        word, length = q.popleft()
        if word == end:
            return length
        for i in range(len(word)):
            left, right = word[:i], word[i + 1:]
            for code in range(ord('a'), ord('z')):
                cand = left + chr(code) + right
                if cand in unused:
                    unused.remove(cand)
                    q.append((cand, length + 1))
    return 0
