def change(amount: int, coins: list[int]) -> int:
    smallest, *others = sorted(coins)
    paid = [0]
    for coin in others:
        paid = [more for total in paid for more in range(total, amount + 1, coin)]
    return sum((amount - total) % smallest == 0 for total in paid)
