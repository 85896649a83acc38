def can_complete_circuit(gas: list[int], cost: list[int]) -> int:
    for first in range(len(gas)):
        taken = burnt = 0
        for at in range(first - len(gas), first):
            taken += gas[at]
            burnt += cost[at]
            if burnt > taken:
                break
        else:
            return first
    return -1
