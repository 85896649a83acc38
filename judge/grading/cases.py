"""A problem's cases. They depend only on the problem and the seed."""

import functools
import math
import threading
from collections.abc import Iterator
from typing import Any

import msgspec

from judge.problem import calls
from judge.problem.model import Args
from judge.problem.process import ProblemCodeError, ProblemProcess
from judge.problem.signature import Signature
from judge.problem.spec import EXAMPLES_GROUP, Group, WrittenCase
from judge.storage.cache import Cache, digest

DEFAULT_SEED = 0
# Large cases are held as Python values only a few at a time.
PORTION_BYTES = 200_000
# The public seed, a class's and a repair's, say. Others are read from the cache again.
SEEDS_KEPT = 3
PROBES_PER_SET, MAX_PROBES_PER_SWEEP, MAX_PROBE_BYTES = 80, 600, 2000


class Case(msgspec.Struct, frozen=True, array_like=True):
    """Values are kept as JSON: it is compact, and it is what a child is sent."""

    name: str
    group: str
    encoded_args: bytes
    # Empty for a learner's own case in a kit, if they gave no answer.
    encoded_expected: bytes

    def args(self, signature: Signature) -> Args:
        return dict(zip(signature.names, msgspec.json.decode(self.encoded_args), strict=True))

    @property
    def is_answered(self) -> bool:
        return bool(self.encoded_expected)

    @property
    def expected(self) -> Any:
        return msgspec.json.decode(self.encoded_expected) if self.is_answered else msgspec.UNSET


def encode_args(args: Args, signature: Signature) -> bytes:
    return msgspec.json.encode([args[name] for name in signature.names])


def make_cases(process: ProblemProcess, group: str, written: list[WrittenCase]) -> list[Case]:
    """Cases for valid inputs, with the model's answer wherever none is given."""
    unanswered = [case.args for case in written if case.expected is msgspec.UNSET]
    answers = iter(_encoded_answers(process, unanswered) if unanswered else ())
    return [
        Case(
            case.name,
            group,
            encode_args(case.args, process.problem.spec.signature),
            next(answers) if case.expected is msgspec.UNSET else msgspec.json.encode(case.expected),
        )
        for case in written
    ]


def _encoded_answers(process: ProblemProcess, inputs: list[Args]) -> list[bytes]:
    spec = process.problem.spec
    if not spec.kit:
        return list(map(msgspec.json.encode, process.solve(inputs)))
    from judge.grading.public_cases import stored_answers

    stored = stored_answers(process.problem)
    return [stored.get(encode_args(args, spec.signature), b"") for args in inputs]


class Suite:
    """Threads may share it."""

    def __init__(self, process: ProblemProcess, cache: Cache) -> None:
        self._process, self._cache, self._problem = process, cache, process.problem
        self._locks = {group.name: threading.Lock() for group in self._problem.spec.all_groups}
        # By group and then by seed, the one last used at the end.
        self._kept: dict[str, dict[int, list[Case]]] = {name: {} for name in self._locks}

    def cases(self, group: Group, seed: int) -> list[Case]:
        seed, kept = seed if group.is_seeded else DEFAULT_SEED, self._kept[group.name]
        with self._locks[group.name]:
            kept[seed] = kept.pop(seed, []) or self._stored_or_built(group, seed)
            if len(kept) > SEEDS_KEPT:
                del kept[next(iter(kept))]
            return kept[seed]

    @functools.cached_property
    def probes(self) -> list[list[Case]]:
        """Small public cases in sets: the written ones, then the sweeps dealt out evenly."""
        written: list[Case] = []
        swept: list[Case] = []
        for group in self._problem.spec.all_groups:
            if group.sweep:
                count = min(group.sweep.always, MAX_PROBES_PER_SWEEP)
                swept += self.cases(group, DEFAULT_SEED)[:count]
            elif not group.is_seeded or (group.is_derived and group.name == "edges"):
                written += self.cases(group, DEFAULT_SEED)
        sets = math.ceil(len(swept) / PROBES_PER_SET)
        small = [case for case in written if len(case.encoded_args) <= MAX_PROBE_BYTES]
        return [small, *(swept[start::sets] for start in range(sets))]

    def build(self, group: Group, seed: int) -> list[Case]:
        """Afresh, and without keeping them."""
        cases = self._validated_and_solved(group, self.written(group), 0, generated=False)
        for portion in _in_portions(group, self.derive(group, seed)):
            cases += make_cases(self._process, group.name, _named(group, portion, len(cases)))
        for portion in self.from_generator(group, seed):
            cases += self._validated_and_solved(group, portion, len(cases), generated=True)
        if not cases:
            raise self._process.fault(
                "cases", [group.generator or ""], f"`{group.generator}` yields no cases."
            )
        return cases

    def written(self, group: Group) -> list[WrittenCase]:
        """Those in the spec, and then those in files."""
        if group.files is None:
            return list(group.cases)
        from judge.generation.case_files import cases_in_files

        return [*group.cases, *cases_in_files(self._problem, group)]

    def generate(self, group: Group, seed: int) -> Iterator[list[WrittenCase]]:
        """All that depend on the seed, with no answers."""
        yield from _in_portions(group, self.derive(group, seed))
        yield from self.from_generator(group, seed)

    def derive(self, group: Group, seed: int) -> list[WrittenCase]:
        if not group.is_derived:
            return []
        # Imported late: `judge run` needs none of it.
        from judge.generation.derived import derived_cases

        return derived_cases(self._process, group.name, seed)

    def from_generator(self, group: Group, seed: int) -> Iterator[list[WrittenCase]]:
        if not group.generator:
            return
        made = self._process.call("cases", calls.generate, group.generator, f"{seed} {group.name}")
        portion: list[WrittenCase] = []
        size = 0
        for name, encoded in made:
            portion.append(WrittenCase(msgspec.json.decode(encoded), name))
            size += len(encoded)
            if size > PORTION_BYTES:
                yield portion
                portion, size = [], 0
        yield portion

    def _stored_or_built(self, group: Group, seed: int) -> list[Case]:
        if self._problem.spec.kit and group.name != EXAMPLES_GROUP:
            from judge.grading.public_cases import stored_cases

            return stored_cases(self._problem, group.name)
        key = digest("cases", self._problem.fingerprint, group.name, str(seed))
        cases = self._cache.load(key, lambda data: msgspec.msgpack.decode(data, type=list[Case]))
        if not cases:
            cases = self.build(group, seed)
            if self._problem.is_unchanged():
                self._cache.put(key, msgspec.msgpack.encode(cases))
            else:
                # It may have loaded the edited files, which the key does not stand for.
                self._process.restart()
        return cases

    def _validated_and_solved(
        self, group: Group, written: list[WrittenCase], before: int, generated: bool
    ) -> list[Case]:
        if not written:
            return []
        named = _named(group, written, before)
        errors = self._process.validation_errors([case.args for case in named])
        for case, error in zip(named, errors, strict=True):
            if error:
                cause = f'The case "{case.name}" is invalid: {error}.'
                if generated:
                    raise self._process.fault("cases", [], cause)
                raise ProblemCodeError(self._problem.spec_path, 1, cause)
        return make_cases(self._process, group.name, named)


def _named(group: Group, cases: list[WrittenCase], before: int) -> list[WrittenCase]:
    prefix = "example" if group.name == EXAMPLES_GROUP else group.name
    return [
        msgspec.structs.replace(case, name=case.name or f"{prefix} {number}")
        for number, case in enumerate(cases, before + 1)
    ]


def _in_portions(group: Group, cases: list[WrittenCase]) -> list[list[WrittenCase]]:
    return [[case] for case in cases] if group.name == "large" else [cases] * bool(cases)
