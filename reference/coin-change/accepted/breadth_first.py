from collections import deque


def coin_change(coins: list[int], amount: int) -> int:
    count_for, queue = {0: 0}, deque([0])
    while queue:
        total = queue.popleft()
        for coin in coins:
            if total + coin <= amount and total + coin not in count_for:
                count_for[total + coin] = count_for[total] + 1
                queue.append(total + coin)
    return count_for.get(amount, -1)
