from collections import deque


def coin_change(coins: list[int], amount: int) -> int:
    queue = deque([amount])
    seen = {amount}
    used = 0
    while queue:
        for _ in range(len(queue)):
            left = queue.popleft()
            if left == 0:
                return used
            for coin in coins:
                rest = left - coin
                if rest >= 0 and rest not in seen:
                    seen.add(rest)
                    queue.append(rest)
            used += 1
    return -1
