"""All that judging one problem needs, shared by any number of submissions and threads."""

import threading
from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from judge.grading.cases import Suite
from judge.grading.compile_errors import Rejection, explain_rejection
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.loading import check_loading
from judge.grading.results import Report, SandboxState, Verdict
from judge.launch import own_search_path
from judge.problem.problem_set import Problem
from judge.problem.process import ProblemProcess
from judge.sandbox.backend import Slot
from judge.sandbox.inside.protocol import Rules
from judge.sandbox.outcome import Outcome
from judge.sandbox.program import Entry, Program, compile_source
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.slots import Slots
from judge.submission.reading import Submission

BANS_WITHOUT_POLICY = (
    "With --policy off the assignment's bans still hold, but code that looks inside the "
    "interpreter can get round them."
)


class ProblemContext:
    def __init__(self, problem: Problem, sandbox: Sandbox) -> None:
        self.problem, self.spec, self.sandbox = problem, problem.spec, sandbox
        self.process = ProblemProcess(problem)
        self.suite = Suite(self.process, sandbox.cache)
        signature = self.spec.signature
        packages = self.spec.language_rules.packages
        admitted = Rules(
            packages=packages, search_path=tuple(own_search_path() if packages else ())
        )
        self.unbound_entry = Entry(signature.entry_names, signature.convention, admitted)
        rules = admitted._replace(
            forbid=self.spec.forbid, implicit_imports=self.spec.implicit_imports
        )
        self.entry = replace(self.unbound_entry, rules=rules)
        self._working_packages: set[str] = set()
        # Measured once, so that every submission has the same limits.
        self.time_scale: float | None = None
        self._calibrating = threading.Lock()

    def compile(
        self, submission: Submission, slots: Slots, policy: bool = True, fingerprint: bool = False
    ) -> CompiledSubmission | Rejection:
        """It is also loaded once, to see that it can be."""
        if submission.defect:
            return Rejection(Verdict.COMPILE_ERROR, submission.defect)
        with slots.borrow() as slot:
            program = self.program(slot, submission, policy, fingerprint=fingerprint)
            if not isinstance(program, Program):
                return explain_rejection(program, submission)
            imported = filter(self.entry.rules.admits, program.compiled.modules)
            self.require_packages(slot, {each.partition(".")[0] for each in imported})
            cpu_limit = self.spec.limits.cpu_seconds * self._calibrated(slot)
            loading = check_loading(slot, submission, self.spec, program, cpu_limit)
        if isinstance(loading, Rejection):
            return replace(
                loading, fingerprint=program.fingerprint, features=program.compiled.features
            )
        return CompiledSubmission(self.process, slots, loading, cpu_limit)

    def program(
        self,
        slot: Slot,
        submission: Submission,
        policy: bool,
        count_steps: bool = False,
        fingerprint: bool = False,
    ) -> Program | Outcome:
        source, modules = submission.source, submission.numbered_modules()
        entry = self.unbound_entry if submission.is_reference else self.entry
        return compile_source(slot, source, entry, policy, count_steps, fingerprint, modules)

    def require_packages(self, slot: Slot, packages: Iterable[str]) -> None:
        """Raises InputError unless a child can import each, so that no solution fails for it."""
        for package in sorted(set(packages) - self._working_packages):
            from judge.grading.packages import require_package

            require_package(self.sandbox, slot, self.spec.id, self.unbound_entry.rules, package)
            self._working_packages.add(package)

    def blank_report(self, seed: int, policy: bool) -> Report:
        """With no verdict of its own yet."""
        sandbox = self.sandbox
        weakness = f"The sandbox's kernel layer is off: {sandbox.weakness}."
        return Report(
            problem=self.spec.id,
            function=self.spec.signature.name,
            seed=seed,
            score=0.0,
            verdict=Verdict.JUDGE_ERROR,
            message="",
            sandbox=SandboxState(
                sandbox.layers(policy), sandbox.backend.name, sandbox.backend.kernel_features
            ),
            public_only=bool(self.spec.kit),
            notes=(weakness,) * (not sandbox.confines)
            + (BANS_WITHOUT_POLICY,) * bool(self.spec.forbid and not policy),
        )

    def close(self) -> None:
        self.process.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _calibrated(self, slot: Slot) -> float:
        with self._calibrating:
            self.time_scale = self.time_scale or self.sandbox.time_scale(slot)
            return self.time_scale
