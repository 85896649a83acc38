def can_complete_circuit(gas: list[int], cost: list[int]) -> int:
    start, end = len(gas) - 1, 0
    tank = gas[start] - cost[start]
    while end < start:
        if tank < 0:
            start -= 1
            tank += gas[start] - cost[start]
        else:
            tank += gas[end] - cost[end]
            end += 1
    return start if tank >= 0 else -1
