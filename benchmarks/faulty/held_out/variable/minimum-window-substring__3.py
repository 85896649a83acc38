from collections import Counter, deque

def min_window(s: str, t: str) -> str:
    target = Counter(t)
    inside = Counter()
    useful = deque()  # positions of letters that t has
    matched = 0
    lo, hi = 0, len(s) + 1
    for pos, letter in enumerate(s):
        if letter not in target:
            continue
        useful.append(pos)
        inside[letter] += 1
        if inside[letter] <= target[letter]:
            matched += 1
        while inside[s[useful[0]]] > target[s[useful[0]]]:
            inside[s[useful.popleft()]] -= 1
        if matched == len(target) and pos + 1 - useful[0] < hi - lo:
            lo, hi = useful[0], pos + 1
    return "" if hi > len(s) else s[lo:hi]
