"""The cases of the derived groups."""

from random import Random

from judge.generation.candidates import Screen
from judge.generation.edge_cases import edge_cases
from judge.generation.large_cases import large_cases
from judge.generation.sweep import sweep_cases
from judge.problem.process import ProblemProcess
from judge.problem.spec import WrittenCase


def derived_cases(process: ProblemProcess, group: str, seed: int) -> list[WrittenCase]:
    """They are valid, and all differ. Raises ProblemCodeError if there are none."""
    text = f"{seed} derived {group}"
    screen, rng = Screen(process, text), Random(text)
    if group == "large":
        cases = large_cases(screen, rng, derived_cases(process, "edges", seed))
    else:
        cases = (sweep_cases if group == "sweep" else edge_cases)(screen, rng)
    if not cases:
        raise screen.nothing_valid(f"the group `{group}`", "write `groups` with `derive: false`")
    return cases
