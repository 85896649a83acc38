from itertools import accumulate
from operator import sub


def can_complete_circuit(gas: list[int], cost: list[int]) -> int:
    balances = [0, *accumulate(map(sub, gas, cost))]
    return balances.index(min(balances)) if balances[-1] >= 0 else -1
