"""What is said once an interview is over."""

from datetime import datetime

from judge.grading.results import Record, Verdict
from judge.practice.history import History, MissedCase, PastAttempt
from judge.practice.interview.big_o import written_bounds
from judge.practice.interview.complexity import Check, against_growth, against_lesson
from judge.practice.interview.state import Question, StoredInterview
from judge.practice.interview.withholding import clock
from judge.practice.review.sittings import USUAL_MINUTES
from judge.problem.display.python_text import brief, call_text
from judge.problem.problem_set import ProblemSet
from judge.problem.spec import Spec

MAX_CALL = 200


class Miss(Record, frozen=True, kw_only=True):
    """A failed attempt. A later one that fails alike is left out."""

    attempt: int
    verdict: str
    # None if no small input fails, as at a time limit.
    call: str | None
    expected: str | None
    got: str | None
    advice: str | None


class Complexity(Record, frozen=True, kw_only=True):
    stated: str | None
    lesson: str | None
    against_lesson: Check | None
    # Only for time.
    against_growth: Check | None = None


class FollowUp(Record, frozen=True):
    problem: str
    title: str


class QuestionDebrief(Record, frozen=True, kw_only=True):
    problem: str
    title: str
    difficulty: str
    pattern: str | None
    file: str
    solved: bool
    # Until it was accepted, or left.
    seconds: int
    usual_minutes: int
    attempts: int
    missed: tuple[Miss, ...]
    time: Complexity
    space: Complexity
    aloud: str | None
    follow_ups: tuple[FollowUp, ...]

    def in_words(self) -> str:
        outcome = "Solved in" if self.solved else "Not solved after"
        attempts = f"{self.attempts or 'no'} attempt{'s' * (self.attempts != 1)}"
        usual = f"An interviewer would allow about {self.usual_minutes} minutes."
        return f"{outcome} {clock(self.seconds)}, with {attempts}. {usual}"


class Debrief(Record, frozen=True, kw_only=True):
    seconds_used: int
    ran_out_of_time: bool
    solved: int
    # These are not named, so that they stay unseen.
    not_reached: int
    questions: tuple[QuestionDebrief, ...]


def attempts_at(
    question: Question, interview: StoredInterview, attempts: list[PastAttempt]
) -> list[PastAttempt]:
    """Those made while it was open."""
    return [
        each
        for each in attempts
        if each.problem == question.problem
        and each.number > question.after_attempt
        and (question.last_attempt is None or each.number <= question.last_attempt)
        and datetime.fromisoformat(each.time) <= interview.deadline
    ]


def accepted_among(attempts: list[PastAttempt]) -> list[PastAttempt]:
    return [each for each in attempts if each.verdict == Verdict.ACCEPTED]


def debrief_of(interview: StoredInterview, problems: ProblemSet, history: History) -> Debrief:
    known = {each.id for each in problems.catalogue.listings}
    asked = [each for each in interview.questions if each.opened]
    questions = tuple(
        _question(each, interview, problems, history) for each in asked if each.problem in known
    )
    return Debrief(
        seconds_used=interview.minutes * 60 - interview.seconds_left,
        ran_out_of_time=not interview.seconds_left,
        solved=sum(each.solved for each in questions),
        not_reached=len(interview.questions) - len(asked),
        questions=questions,
    )


def _question(
    question: Question, interview: StoredInterview, problems: ProblemSet, history: History
) -> QuestionDebrief:
    assert question.opened
    spec, catalogue = problems.get(question.problem).spec, problems.catalogue
    attempts = attempts_at(question, interview, history.attempts())
    accepted, lesson = accepted_among(attempts), spec.lesson
    left = min(question.closed or interview.deadline, interview.deadline)
    end = datetime.fromisoformat(accepted[0].time) if accepted else left
    titles = {each.id: each.title for each in catalogue.listings}
    time, space = _complexities(question, spec)
    return QuestionDebrief(
        problem=spec.id,
        title=spec.title,
        difficulty=spec.difficulty,
        pattern=catalogue.pattern_of(spec.id),
        file=question.file,
        solved=bool(accepted),
        seconds=max(round((end - question.opened).total_seconds()), 0),
        usual_minutes=USUAL_MINUTES[spec.difficulty],
        attempts=len(attempts),
        missed=_missed(spec, attempts, history.counterexamples(spec.id)),
        time=time,
        space=space,
        aloud=lesson.interview.strip() if lesson else None,
        follow_ups=tuple(
            FollowUp(each, titles[each])
            for each in (lesson.follow_ups if lesson else ())
            if each in titles
        ),
    )


def _unchecked(stated: str | None) -> Complexity:
    check = Check("unknown", "A kit cannot check this.") if stated else None
    return Complexity(stated=stated or None, lesson=None, against_lesson=check, against_growth=None)


def _complexities(question: Question, spec: Spec) -> tuple[Complexity, Complexity]:
    if spec.kit:
        return _unchecked(question.time), _unchecked(question.space)
    time, space = (spec.lesson.time.strip(), spec.lesson.space.strip()) if spec.lesson else ("", "")
    # As in "The same, for the squares seen."
    refers_to_time = space.lower().startswith("the same") and not written_bounds(space)
    names, per_call = spec.signature.names, spec.signature.kind == "class"
    said_time, said_space = question.time, question.space
    return (
        Complexity(
            stated=said_time or None,
            lesson=time or None,
            against_lesson=against_lesson(said_time, time, names) if said_time else None,
            against_growth=(
                against_growth(said_time, time, question.growth, per_call) if said_time else None
            ),
        ),
        Complexity(
            stated=said_space or None,
            lesson=space or None,
            against_lesson=(
                against_lesson(said_space, time if refers_to_time else space, names)
                if said_space
                else None
            ),
        ),
    )


def _missed(spec: Spec, attempts: list[PastAttempt], cases: list[MissedCase]) -> tuple[Miss, ...]:
    by_attempt = {each.attempt: each for each in cases}
    missed: dict[tuple[str, str | None], Miss] = {}
    for each in attempts:
        if each.verdict in (Verdict.ACCEPTED, Verdict.COMPILE_ERROR):
            continue
        call = expected = got = None
        if case := by_attempt.get(each.number):
            call = call_text(spec.signature.name, case.args, MAX_CALL)
            expected = brief(case.expected, MAX_CALL)
            got = case.got_text or case.message
        miss = Miss(
            attempt=each.number,
            verdict=each.verdict,
            call=call,
            expected=expected,
            got=got,
            advice=each.advice,
        )
        missed.setdefault((each.verdict, call), miss)
    return tuple(missed.values())
