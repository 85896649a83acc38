"""A problem's cases. They depend only on the problem and the seed."""

import threading
from collections.abc import Iterator
from typing import Any

import msgspec

from judge.problem.process import ProblemCodeError, ProblemProcess
from judge.problem.spec import EXAMPLES_GROUP, Args, Group, Signature, WrittenCase
from judge.storage.cache import Cache, digest

DEFAULT_SEED = 0
# Large cases are held as Python values only a few at a time.
PORTION_BYTES = 200_000


class Case(msgspec.Struct, frozen=True, array_like=True):
    """Values are kept as JSON: it is compact, and it is what a child is sent."""

    name: str
    group: str
    encoded_args: bytes
    encoded_expected: bytes

    def args(self, signature: Signature) -> Args:
        return dict(zip(signature.names, msgspec.json.decode(self.encoded_args), strict=True))

    @property
    def expected(self) -> Any:
        return msgspec.json.decode(self.encoded_expected)


def encode_args(args: Args, signature: Signature) -> bytes:
    return msgspec.json.encode([args[name] for name in signature.names])


def make_cases(process: ProblemProcess, group: str, written: list[WrittenCase]) -> list[Case]:
    """Cases for valid inputs, with the model's answer wherever none is given."""
    unanswered = [case.args for case in written if case.expected is msgspec.UNSET]
    answers = iter(process.solve(unanswered) if unanswered else ())
    return [
        Case(
            case.name,
            group,
            encode_args(case.args, process.problem.spec.signature),
            msgspec.json.encode(next(answers) if case.expected is msgspec.UNSET else case.expected),
        )
        for case in written
    ]


class Suite:
    def __init__(self, process: ProblemProcess, cache: Cache) -> None:
        self._process, self._cache, self._problem = process, cache, process.problem
        self._lock = threading.Lock()
        self._kept: dict[str, list[Case]] = {}

    def cases(self, group: Group, seed: int) -> list[Case]:
        seed_part = str(seed) if group.generator else ""
        key = digest("cases", self._problem.fingerprint, group.name, seed_part)
        with self._lock:
            if key not in self._kept:
                if stored := self._cache.get(key):
                    self._kept[key] = msgspec.msgpack.decode(stored, type=list[Case])
                else:
                    self._kept[key] = self.build(group, seed)
                    self._cache.put(key, msgspec.msgpack.encode(self._kept[key]))
            return self._kept[key]

    def build(self, group: Group, seed: int) -> list[Case]:
        """Afresh, and without keeping them."""
        cases = self._checked(group, list(group.cases), 0, generated=False)
        for portion in self.generate(group, seed):
            cases += self._checked(group, portion, len(cases), generated=True)
        if not cases:
            raise self._fault(f"`{group.generator}` yields no cases.", generated=True)
        return cases

    def generate(self, group: Group, seed: int) -> Iterator[list[WrittenCase]]:
        if not group.generator:
            return
        made = self._process.request(
            "generate", "cases", group.generator, f"{seed} {group.name}", type=list[tuple[str, str]]
        )
        portion: list[WrittenCase] = []
        size = 0
        for name, encoded in made:
            portion.append(WrittenCase(msgspec.json.decode(encoded), name))
            size += len(encoded)
            if size > PORTION_BYTES:
                yield portion
                portion, size = [], 0
        yield portion

    def _checked(
        self, group: Group, written: list[WrittenCase], before: int, generated: bool
    ) -> list[Case]:
        if not written:
            return []
        prefix = "example" if group.name == EXAMPLES_GROUP else group.name
        named = [
            msgspec.structs.replace(case, name=case.name or f"{prefix} {number}")
            for number, case in enumerate(written, before + 1)
        ]
        validation_errors = self._process.validation_errors([case.args for case in named])
        for case, objection in zip(named, validation_errors, strict=True):
            if objection:
                raise self._fault(f'The case "{case.name}" is invalid: {objection}.', generated)
        return make_cases(self._process, group.name, named)

    def _fault(self, cause: str, generated: bool) -> ProblemCodeError:
        file = self._problem.folder / "cases.py" if generated else self._problem.spec_path
        return ProblemCodeError(str(file), 1, cause)
