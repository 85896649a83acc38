"""Drawn inputs on their way to being cases: prepared, validated, and tried on the model."""

import hashlib
import itertools
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

import msgspec

from judge.generation import tracing
from judge.problem import calls
from judge.problem.model import Args
from judge.problem.process import File, ProblemCodeError, ProblemProcess
from judge.problem.yaml_nodes import parse_yaml

Origin = TypeVar("Origin")
# A small input on which the model takes more is too costly for a sweep.
MAX_STEPS, MAX_STEPS_IN_ALL = 10_000, 400_000


class Candidate(NamedTuple):
    args: Args
    # "returned", "raised", or "cut" for want of steps.
    ending: str
    answer: Any
    steps: int
    branches: tuple[int, ...]

    @property
    def answer_class(self) -> str:
        """Answers such as False, -1 and [] stand alone. Ordinary ones are all alike."""
        answer = self.answer
        if isinstance(answer, list | str | dict):
            is_an_argument = answer in self.args.values()
            return "empty" if not answer else "an argument" if is_an_argument else "ordinary"
        return repr(answer) if answer in (None, -1, 0, 1) else "ordinary"


class Screen:
    """It remembers what it has let through, and lets nothing through twice."""

    def __init__(self, process: ProblemProcess, seed: str) -> None:
        self._process, self._seed = process, seed
        self.spec, self.signature = process.problem.spec, process.problem.spec.signature
        self._seen: set[bytes] = set()
        self._rounds = 0
        self._refusal = ""

    def valid(self, drawn: Iterable[Args | None]) -> list[Args]:
        return [each for each in self.each_if_valid(list(drawn)) if each]

    def each_if_valid(self, drawn: Sequence[Args | None]) -> list[Args | None]:
        """They must meet the constraints. Each keeps its place, as None if it is dropped."""
        inputs = {at: args for at, args in enumerate(drawn) if args}
        fresh = {}
        for at, args in (self._prepared(inputs) if self.spec.prepare else inputs).items():
            if (key := hashlib.sha256(msgspec.json.encode(args)).digest()) not in self._seen:
                self._seen.add(key)
                fresh[at] = args
        errors = [
            None if args is inputs[at] else self.signature.validation_error(args)
            for at, args in fresh.items()
        ]
        errors = self._process.with_broken_rules(list(fresh.values()), errors)
        self._refusal = next(filter(None, errors), self._refusal)
        valid = {at: fresh[at] for at, error in zip(fresh, errors, strict=True) if not error}
        return [valid.get(at) for at in range(len(drawn))]

    def tried(self, inputs: list[Args]) -> list[Candidate]:
        return traced(self._process, "solution", inputs, (MAX_STEPS, MAX_STEPS_IN_ALL), True)

    def steps(self, args: Args, most: int) -> int:
        """Turns of loops and calls in the model, counted until they are over `most`."""
        return traced(self._process, "solution", [args], (most, most), False)[0].steps

    def tried_in(
        self, origins: list[Origin], drawn: list[Args | None]
    ) -> list[tuple[Origin, Candidate]]:
        """The valid ones, each with what it came from."""
        valid = self.each_if_valid(drawn)
        tried = self.tried([args for args in valid if args])
        return list(zip(itertools.compress(origins, valid), tried, strict=True))

    def nothing_valid(self, purpose: str, other_way: str) -> ProblemCodeError:
        cause = f"No valid input could be drawn for {purpose}."
        cause += f" One was refused because {self._refusal}." if self._refusal else ""
        if name := self.spec.prepare:
            step = f"Have `{name}` return arguments that meet the constraints and the rules."
            return self._process.fault("cases", [name], f"{cause} {step}")
        step = "Check that the constraints can all hold at once"
        if self._refusal:
            step = "Name a function under `prepare` that makes a drawn input valid"
        spec = self._process.problem.spec_path
        line = parse_yaml(spec, spec.read_bytes()).line_of(
            "rules" if self._refusal else "signature"
        )
        return ProblemCodeError(spec, line, f"{cause} {step}, or {other_way}.")

    def _prepared(self, inputs: dict[int, Args]) -> dict[int, Args]:
        assert self.spec.prepare
        self._rounds += 1
        positional = self._process.positional(list(inputs.values()))
        seed = f"{self._seed} {self._rounds}"
        changes = self._process.call("cases", calls.prepare, self.spec.prepare, seed, positional)
        return {
            at: args | changed if changed else args
            for (at, args), changed in zip(inputs.items(), changes, strict=True)
            if changed is not None
        }


def traced(
    process: ProblemProcess,
    file: File,
    inputs: list[Args],
    most_steps: tuple[int, int],
    with_branches: bool,
) -> list[Candidate]:
    """`most_steps` is for one input, and for them all."""
    names, positional = process.problem.spec.signature.entry_names, process.positional(inputs)
    traces = process.call(file, tracing.trace, names, positional, *most_steps, with_branches)
    return [
        Candidate(args, ending, answer, steps, tuple(branches))
        for args, (ending, answer, steps, branches) in zip(inputs, traces, strict=True)
    ]


def size_of(args: Args) -> int:
    return len(msgspec.json.encode(args))
