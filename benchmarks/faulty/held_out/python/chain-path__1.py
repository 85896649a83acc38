from collections import defaultdict, deque


def chain_path(start: str, end: str, word_list: list[str]) -> list[str]:
    buckets = defaultdict(list)
    for w in word_list:
        for i in range(len(w)):
            buckets[w[:i] + "*" + w[i + 1:]].append(w)

    came_from = {start: None}
    q = deque([start])
    while q:
        w = q.popleft()
        if w == end:
            path = []
            while w is not None:
                path.append(w)
                w = came_from[w]
            return path.reverse()
        for i in range(len(w)):
            for nxt in buckets.pop(w[:i] + "*" + w[i + 1:], []):
                if nxt not in came_from:
                    came_from[nxt] = w
                    q.append(nxt)
    return []
