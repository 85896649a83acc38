"""How many large cases a problem can afford. Costs are counted, never timed."""

import msgspec

from judge.generation.candidates import Screen
from judge.problem.model import Args
from judge.problem.types import NODES

# One number in a list costs 1, and so do two steps of the model.
TOTAL, COST_OF_A_ROW, COST_OF_A_NODE = 2_000_000, 16, 4
LEAST_AT_FULL_SIZE, MOST_CASES = 4, 22
REDUCED_SIZE, REDUCTION, LEAST_REDUCED_SIZE = 400, 5, 8
# Counting steps runs the model once more. On an input that costs more, the last count stands.
MAX_COST_TO_COUNT_STEPS = 60_000
MAX_STEPS, COST_OF_MORE_STEPS = 300_000, 500_000


class Budget:
    """Cases are of full size until the total is spent. The rest are of a reduced size."""

    def __init__(self, screen: Screen, size: int) -> None:
        self._screen, self.size = screen, size
        self._count = self._spent = self._wasted = self._longest = 0
        self._most = self._model_cost = 0

    @property
    def is_used_up(self) -> bool:
        is_over = 0 < self._most < self._spent or self._wasted > TOTAL + self._spent
        return is_over or self._count == MOST_CASES

    def spend_on(self, args: Args) -> None:
        cost = self._cost(args)
        if cost <= MAX_COST_TO_COUNT_STEPS or not self._count:
            steps = self._screen.steps(args, MAX_STEPS)
            self._model_cost = steps // 2 if steps <= MAX_STEPS else COST_OF_MORE_STEPS
        cost += self._model_cost
        lengths = (len(each) for each in args.values() if isinstance(each, list | str | dict))
        self._longest = max([self._longest, *lengths])
        self._count, self._spent = self._count + 1, self._spent + cost
        if not self._most and self._count >= LEAST_AT_FULL_SIZE and self._spent > TOTAL:
            self._most = self._spent + TOTAL // 4
            self.size = max(LEAST_REDUCED_SIZE, min(REDUCED_SIZE, self._longest // REDUCTION))

    def waste_on(self, args: Args) -> None:
        """For an input that was refused."""
        self._wasted += self._cost(args)

    def _cost(self, args: Args) -> int:
        total = 0
        for name, declared, _ in self._screen.signature.arguments:
            text = msgspec.json.encode(args[name])
            items = text.count(b",") * (COST_OF_A_NODE if declared.holds(*NODES) else 1)
            total += len(text) // 20 + items + COST_OF_A_ROW * text.count(b"[")
        # `prepare` and the rules each take the whole input once more.
        return total * (2 + bool(self._screen.spec.prepare) + bool(self._screen.spec.rules)) // 2
