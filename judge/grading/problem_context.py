"""All that judging one problem needs, shared by any number of submissions."""

from typing import Self

import msgspec

from judge.grading.cases import Suite
from judge.grading.compile_errors import explain_rejection
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.results import Report, SandboxState, Verdict
from judge.problem.problem_set import Problem
from judge.problem.process import ProblemProcess
from judge.sandbox.calibration import time_scale
from judge.sandbox.program import Entry, Program, compile_source
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.slots import Slots
from judge.submission.reading import Submission


class Rejection(msgspec.Struct, frozen=True):
    """A submission that failed before any case."""

    verdict: Verdict
    message: str


class ProblemContext:
    def __init__(self, problem: Problem, sandbox: Sandbox, policy: bool = True) -> None:
        self.problem, self.spec, self.sandbox, self.policy = problem, problem.spec, sandbox, policy
        self.process = ProblemProcess(problem)
        self.suite = Suite(self.process, sandbox.cache)
        signature = self.spec.signature
        self.entry = Entry(signature.entry_names, signature.shape)
        self.time_scale: float | None = None

    def admit(
        self, submission: Submission, slots: Slots, outline: bool = False
    ) -> CompiledSubmission | Rejection:
        if submission.defect:
            return Rejection(Verdict.COMPILE_ERROR, submission.defect)
        with slots.borrow() as slot:
            program = compile_source(
                slot, submission.source, self.entry, self.policy, outline=outline
            )
            if not isinstance(program, Program):
                return Rejection(*explain_rejection(program, submission.source))
            self.time_scale = self.time_scale or time_scale(slot, self.sandbox.cache)
        cpu_limit = self.spec.limits.cpu_seconds * self.time_scale
        return CompiledSubmission(self.process, slots, submission.source, program, cpu_limit)

    def report(self, seed: int, verdict: Verdict, message: str) -> Report:
        """A report with no cases in it yet."""
        sandbox = self.sandbox
        weakness = f"The sandbox's kernel layer is off: {sandbox.weakness}."
        return Report(
            problem=self.spec.id,
            function=self.spec.signature.function,
            seed=seed,
            score=0.0,
            verdict=verdict,
            message=message,
            sandbox=SandboxState(
                sandbox.layers(self.policy), sandbox.backend.name, sandbox.backend.kernel_features
            ),
            notes=() if sandbox.has_kernel_layer else (weakness,),
        )

    def close(self) -> None:
        self.process.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
