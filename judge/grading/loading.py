"""Loads a program once with no input, to learn what is passed over and whether it can run at all.

Since that child sees no case, all that is said here may be shown to the author.
"""

import itertools

from msgspec import Struct
from msgspec.structs import replace

from judge.calling.invocation import ANSWER_CLASS
from judge.grading.case_verdict import KILL_FACTOR, CaseVerdict
from judge.grading.compile_errors import Rejection, at_line, syntax_error
from judge.grading.failures import verdict_on_ending, verdict_on_error
from judge.grading.outcomes import missing_entry
from judge.grading.results import SHRINKABLE, Verdict
from judge.problem.spec import Spec
from judge.sandbox.backend import Slot
from judge.sandbox.outcome import Ending, Outcome
from judge.sandbox.program import Limits, Program
from judge.sandbox.replies import Loaded, PassedOver, Raised, Reached, Refused, Unparsable
from judge.submission.reading import Submission

# Scratch work that takes more of the limit for a case is left out, since it runs before each.
SLOW_SHARE_OF_LIMIT = 0.1
MAX_LOADS = 5
MAX_NOTES = 10
TOO_COSTLY = "It takes too long or breaks a limit, and the answer does not need it."
ONLY_IN_MAIN_BLOCK = (
    'is set only under `if __name__ == "__main__"`, which does not run here. Move it out.'
)
# What a star import binds, if it fails.
ANY_NAME = "*"


class Loading(Struct, frozen=True):
    """What became of a program's top-level statements."""

    submission: Submission
    spec: Spec
    program: Program
    passed_over: list[PassedOver]
    # The lines of those that no longer run.
    left_out: list[int]
    loaded: Loaded
    seconds: float

    def notes(self, blamed_line: int = 0) -> tuple[str, ...]:
        """The line that the verdict is about gets none."""
        notes = {
            line: f"This would be refused if it ran. {message}"
            for message, line in reversed(self.program.compiled.refusals)
        }
        for message, line in self.program.compiled.banned_imports:
            notes[line] = f"{message} The import does no harm, but any use is refused."
        for each in reversed(self.passed_over):
            refused_line = 0 if isinstance(each.cause, Raised) else each.cause.line
            notes.pop(refused_line, None)
            if each.completed:
                notes[refused_line or each.line] = (
                    f"The file did without this. {self._reason(each)}"
                )
            else:
                notes[each.line] = f"This was passed over. {self._reason(each)}"
        notes |= dict.fromkeys(self.left_out, f"This was passed over. {TOO_COSTLY}")
        for line in self.loaded.rival_lines[1:]:
            judged = self.submission.line(self.loaded.rival_lines[0])
            notes[line] = f"This was not judged. The definition on {judged} was."
        lines = sorted(notes.keys() - {blamed_line})
        shown = [at_line(notes[line], line, self.submission) for line in lines[:MAX_NOTES]]
        if lines[MAX_NOTES:]:
            shown[-1] = f"The same goes for {len(lines) - MAX_NOTES + 1:,} more lines."
        return tuple(shown)

    def with_blame(self, found: CaseVerdict) -> CaseVerdict:
        """An answer that fails for want of a statement gets that statement's own error."""
        if found.verdict not in SHRINKABLE:
            return found
        name, user = found.missing_name, self.submission.line(found.faulty_line)
        if wanted := self._binder_of(name, exactly=True):
            return self._failure(wanted, f"The answer needs that: {user} uses `{name}`.")
        if name in self.program.compiled.main_block_names:
            message = at_line(f"`{name}` {ONLY_IN_MAIN_BLOCK}", found.faulty_line, self.submission)
            return replace(found, message=message, while_loading=True)
        if wanted := self._binder_of(name):
            need = f"The answer may need that: {user} uses `{name}`, which nothing else defines."
            return self._failure(wanted, need)
        if wanted := next((each for each in self.passed_over if each.alters), None):
            return self._failure(wanted, "The answer failed, and it may need that line.")
        return found

    def rejection(self) -> Rejection | None:
        """If no case could pass, or only with a definition that the author has replaced."""
        causes = [each for each in self.passed_over if each.is_answer and not each.completed]
        if missing := self.loaded.missing_entry:
            names = (*self.spec.signature.entry_names, ANSWER_CLASS)
            causes += filter(None, (self._binder_of(name, exactly=True) for name in names))
        if missing or self.spec.signature.kind == "program":
            causes += (each for each in self.passed_over if isinstance(each.cause, Unparsable))
        if causes:
            failure = self._failure(causes[0], "")
            return Rejection(failure.verdict, failure.message, failure.faulty_line, True)
        if missing:
            return Rejection(Verdict.COMPILE_ERROR, missing_entry(self.spec.signature, missing))
        return None

    def _binder_of(self, name: str, exactly: bool = False) -> PassedOver | None:
        """The statement that should have defined it, or the one for whose want that failed."""
        found, earlier = None, self.passed_over
        while name and (
            places := [at for at, each in enumerate(earlier) if name in each.binds]
            or [at for at, each in enumerate(earlier) if ANY_NAME in each.binds and not exactly]
        ):
            found, earlier, exactly = earlier[places[-1]], earlier[: places[-1]], False
            name = found.cause.missing_name if isinstance(found.cause, Raised) else ""
        return found

    def _failure(self, statement: PassedOver, need: str) -> CaseVerdict:
        cause = statement.cause
        if isinstance(cause, Raised) and (root := self._binder_of(cause.missing_name)):
            statement, cause = root, root.cause
        if isinstance(cause, Raised):
            found = verdict_on_error(cause, self.spec.limits.memory_mib)
            line = found.faulty_line or statement.line
            found = replace(
                found, message=f"This failed while the file was loading. {found.message}"
            )
        elif isinstance(cause, Refused):
            found = CaseVerdict(Verdict.FORBIDDEN, cause.in_full)
            line = cause.line or statement.line
        else:
            found = CaseVerdict(Verdict.COMPILE_ERROR, syntax_error(cause, self.submission))
            line = cause.line
        message = f"{at_line(found.message, line, self.submission)}\n{need}".strip()
        return replace(found, message=message, stack=(), blamed_line=line, while_loading=True)

    def _reason(self, statement: PassedOver) -> str:
        cause = statement.cause
        if isinstance(cause, Refused):
            return cause.message
        if isinstance(cause, Unparsable):
            return syntax_error(cause, self.submission)
        error = f"It raised {cause.error}" + f": {cause.message}" * bool(cause.message)
        reasons = {"exit": "It ends the program", "input": "It reads standard input"}
        return f"{reasons.get(cause.cause, error).partition(chr(10))[0].rstrip('.')}."


def check_loading(
    slot: Slot, submission: Submission, spec: Spec, program: Program, cpu_limit: float
) -> Loading | Rejection:
    left_out: list[int] = []
    limits = Limits(KILL_FACTOR * cpu_limit, spec.limits.memory_mib)
    for loads_left in reversed(range(MAX_LOADS)):
        outcome = program.load(slot, limits)
        costly = [each for each in _costly(outcome, cpu_limit) if each.optional]
        if not costly or not loads_left:
            break
        program = program.without(each.statement for each in costly)
        left_out += (each.line for each in costly)
    last = outcome.replies[-1] if outcome.ending is Ending.FINISHED else None
    if not isinstance(last, Loaded):
        verdict, message = verdict_on_ending(outcome, cpu_limit, limits.memory_mib)
        line = _reached(outcome)[-1].line if _reached(outcome) else 0
        message = at_line(f"This failed while the file was loading. {message}", line, submission)
        return Rejection(verdict, message, line, while_loading=True)
    passed_over = [each for each in outcome.replies if isinstance(each, PassedOver)]
    # The child's own clock leaves out the fork, and the supervisor's the wait for a core.
    started = next((each.nanoseconds for each in _reached(outcome)), last.nanoseconds)
    seconds = min(outcome.seconds, (last.nanoseconds - started) / 1e9)
    loading = Loading(submission, spec, program, passed_over, left_out, last, seconds)
    return loading.rejection() or loading


def _costly(outcome: Outcome, cpu_limit: float) -> list[Reached]:
    """The statements that were slow, ran out of memory, or were running when the child ended."""
    reached = _reached(outcome)
    costly = [] if outcome.ending is Ending.FINISHED else reached[-1:]
    out_of_memory = {
        each.line
        for each in outcome.replies
        if isinstance(each, PassedOver)
        and isinstance(each.cause, Raised)
        and each.cause.cause == "memory"
    }
    costly += [each for each in reached if each.line in out_of_memory]
    if outcome.seconds > (slow := SLOW_SHARE_OF_LIMIT * cpu_limit):
        marks = [each for each in outcome.replies if isinstance(each, Reached | Loaded)]
        costly += [
            each
            for each, following in itertools.pairwise(marks)
            if isinstance(each, Reached)
            and following.nanoseconds - each.nanoseconds > slow / 4 * 1e9
        ]
    return costly


def _reached(outcome: Outcome) -> list[Reached]:
    return [each for each in outcome.replies if isinstance(each, Reached)]
