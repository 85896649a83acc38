"""Drawn inputs on their way to being cases: prepared, validated, and tried on the model."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import msgspec

from judge.generation import tracing
from judge.problem import calls
from judge.problem.model import Args
from judge.problem.process import ProblemCodeError, ProblemProcess

# A small input on which the model takes more is too costly for a sweep.
MAX_STEPS, MAX_CUT = 20_000, 25


class Candidate(NamedTuple):
    args: Args
    ending: str
    answer: Any
    steps: int
    branches: tuple[int, ...]

    @property
    def answer_class(self) -> str:
        """Answers such as False, -1 and [] stand alone. Ordinary ones are all alike."""
        answer = self.answer
        if isinstance(answer, list | str | dict):
            return "ordinary" if answer else "empty"
        return repr(answer) if answer in (None, -1, 0, 1) else "ordinary"


class Screen:
    """It remembers what it has let through, and lets nothing through twice."""

    def __init__(self, process: ProblemProcess, seed: str) -> None:
        self._process, self._seed = process, seed
        self.spec, self.signature = process.problem.spec, process.problem.spec.signature
        self._seen: set[bytes] = set()
        self._rounds = 0
        self._refusal = ""

    def valid(self, drawn: Iterable[Args | None], prepare: bool = True) -> list[Args]:
        return [each for each in self.each_if_valid(list(drawn), prepare) if each]

    def each_if_valid(
        self, drawn: Sequence[Args | None], prepare: bool = True
    ) -> list[Args | None]:
        """In the same places, with None for one that is dropped."""
        inputs = {at: args for at, args in enumerate(drawn) if args}
        if prepare and self.spec.prepare:
            inputs = self._prepared(inputs)
        fresh = {}
        for at, args in inputs.items():
            if (key := msgspec.json.encode(args)) not in self._seen:
                self._seen.add(key)
                fresh[at] = args
        errors = self._process.validation_errors(list(fresh.values()))
        self._refusal = next(filter(None, errors), self._refusal)
        valid = {at: fresh[at] for at, error in zip(fresh, errors, strict=True) if not error}
        return [valid.get(at) for at in range(len(drawn))]

    def tried(self, inputs: list[Args], most_steps: int = MAX_STEPS) -> list[Candidate]:
        """In order. If the model is slow on many, the last are left out."""
        names, positional = self.signature.entry_names, self._process.positional(inputs)
        traces = self._process.call(
            "solution", tracing.trace, names, positional, most_steps, MAX_CUT
        )
        return [
            Candidate(args, ending, answer, steps, tuple(branches))
            for args, (ending, answer, steps, branches) in zip(inputs, traces, strict=False)
        ]

    def nothing_valid(self, group: str) -> ProblemCodeError:
        cause = f"No valid input could be drawn for the group `{group}`."
        cause += f" One was refused because {self._refusal}." if self._refusal else ""
        if name := self.spec.prepare:
            step = f"Have `{name}` return arguments that meet the constraints and the rules."
            return self._process.fault("cases", [name], f"{cause} {step}")
        step = (
            "Name a function under `prepare` that makes a drawn input valid, or write `groups` "
            "and set `derive: false`."
            if self.spec.rules
            else "Check that the constraints can all hold at once."
        )
        return ProblemCodeError(self._process.problem.spec_path, 1, f"{cause} {step}")

    def _prepared(self, inputs: dict[int, Args]) -> dict[int, Args]:
        assert self.spec.prepare
        self._rounds += 1
        positional = self._process.positional(list(inputs.values()))
        seed = f"{self._seed} {self._rounds}"
        changes = self._process.call("cases", calls.prepare, self.spec.prepare, seed, positional)
        return {
            at: args | changed
            for (at, args), changed in zip(inputs.items(), changes, strict=True)
            if changed is not None
        }


def size_of(args: Args) -> int:
    return len(msgspec.json.encode(args))
