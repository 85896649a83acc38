def coin_change(coins: list[int], amount: int) -> int:
    totals, count = {0}, 0
    while totals and amount not in totals:
        totals = {total + coin for total in totals for coin in coins if total + coin <= amount}
        count += 1
    return count if totals else -1
