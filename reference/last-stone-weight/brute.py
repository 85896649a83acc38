def last_stone_weight(stones: list[int]) -> int:
    if len(stones) == 1:
        return stones[0]
    *others, second, heaviest = sorted(stones)
    return last_stone_weight([*others, heaviest - second])
