"""The course of an interview. All of its state is in the history, so any face can carry it on."""

import os
import random
from pathlib import Path
from typing import Literal

from judge.engine import Engine, Request
from judge.errors import InputError
from judge.feedback.options import FeedbackSteps
from judge.grading.events import ignore
from judge.grading.listed_cases import ListedCases
from judge.grading.results import Growth, Record
from judge.practice.course import status_of
from judge.practice.fresh_file import write_fresh_file
from judge.practice.history import History, PastAttempt, now
from judge.practice.interview.complexity import part_about
from judge.practice.interview.debrief import Debrief, accepted_among, attempts_at, debrief_of
from judge.practice.interview.draw import draw
from judge.practice.interview.state import (
    Question,
    StoredInterview,
    changing_latest,
    decoded,
    latest_interview,
    past_interviews,
)
from judge.practice.interview.withholding import without_topic
from judge.problem.problem_set import ProblemSet
from judge.problem.starter import starter_of
from judge.problem.statement import Statement, statement_of
from judge.submission.reading import OwnModule, Submission

USUAL_LENGTH, LONGEST = 45, 240
MAX_ANSWER = 200
Stage = Literal["coding", "complexity", "over"]


class Interview(Record, frozen=True, kw_only=True):
    format: int = 1
    stage: Stage
    # In UTC, as ISO 8601.
    started: str
    minutes: int
    seconds_left: int
    # Counted from 1. These three are None once it is over.
    question: int | None
    problem: Statement | None
    file: str | None
    questions: int
    debrief: Debrief | None = None


class Interviewer:
    """New files go into `folder`. If `confined`, a file that is elsewhere is never used."""

    def __init__(self, problems: ProblemSet, folder: Path, confined: bool = False) -> None:
        self._problems, self._history = problems, History(problems.root)
        self._folder, self._confined = folder, confined

    def is_open(self) -> bool:
        """Whether one is under way, or has ended without its debrief."""
        latest = latest_interview(self._history)
        return latest is not None and not latest.debriefed

    def begin(self, minutes: int = USUAL_LENGTH) -> Interview:
        """Or carry on with the one that is open."""
        if type(minutes) is not int or not 1 <= minutes <= LONGEST:
            raise InputError(f"--minutes is {minutes!r}. Give a whole number from 1 to {LONGEST}.")
        if not self.is_open():
            drawn = draw(self._problems.catalogue, self._history, minutes, random.Random())
            questions = [Question(problem=each) for each in drawn]
            new = StoredInterview(started=now(), minutes=minutes, questions=questions)
            with self._history.changing_interviews() as rows:
                opened = None
                if (latest := rows.latest()) is None or decoded(latest).debriefed:
                    opened = self._open_next(new)
                    rows.add(new.to_json())
            self._note_start(opened)
        return self.look()

    def look(self) -> Interview:
        """The latest interview. A question whose file is gone gets another."""
        interview = self._latest()
        if self._stage(interview) == "coding" and not self._has_file(interview.current):
            with changing_latest(self._history) as interview:
                if (question := interview.current) and not self._has_file(question):
                    self._write_file(question, self._attempts(question, interview))
        return self._view(interview)

    def answer(self, time: str, space: str = "", question: int | None = None) -> Interview:
        """States the complexity, and moves on. `question` guards against a stale page."""
        time, space = (each.encode(errors="replace").decode().strip() for each in (time, space))
        if max(len(time), len(space)) > MAX_ANSWER:
            raise InputError(f"That is over {MAX_ANSWER} characters. Give the bound alone.")
        with changing_latest(self._history) as interview:
            current = self._current(interview, question)
            if self._stage(interview) != "complexity":
                raise InputError(
                    "The complexity is asked for once your solution is accepted. "
                    "Submit it first, or move on with `judge interview --skip`."
                )
            current.time = part_about(time, "time") or time
            current.space = space or part_about(time, "space")
            opened = self._move_on(interview)
        self._note_start(opened)
        return self.look()

    def skip(self, question: int | None = None) -> Interview:
        with changing_latest(self._history) as interview:
            self._current(interview, question)
            opened = self._move_on(interview)
        self._note_start(opened)
        return self.look()

    def end(self) -> Interview:
        with changing_latest(self._history) as interview:
            self._close(interview)
            interview.ended = interview.ended or now()
        return self.look()

    def finished(self) -> list[Interview]:
        """Those with a debrief, oldest first."""
        return [self._view(each) for each in past_interviews(self._history) if each.debriefed]

    def last_finished(self) -> Interview:
        state = self._view(self._latest())
        if state.stage != "over":
            raise InputError("The interview is not over. `judge interview --end` ends it.")
        return state

    def debrief(self, engine: Engine) -> Interview:
        """The first time, it measures growth: off the clock, and on the accepted source."""
        if not self.last_finished().debrief:
            self._conclude(self._latest(), engine)
        return self._view(self._latest())

    def _conclude(self, interview: StoredInterview, engine: Engine) -> None:
        asked = [each for each in interview.questions if each.opened and self._is_known(each)]
        accepted = {e.problem: accepted_among(self._attempts(e, interview)) for e in asked}
        growth = {e.problem: self._growth(accepted[e.problem][-1], engine) for e in asked if e.time}
        with changing_latest(self._history) as stored:
            if stored.debriefed or stored.started != interview.started:
                return
            self._close(stored)
            stored.ended, stored.debriefed = stored.ended or now(), True
            for each in stored.questions:
                each.growth = growth.get(each.problem)
        for each in asked:
            if not accepted[each.problem]:
                # How to say it aloud gives the idea away.
                self._history.note(each.problem, "lesson")

    def _growth(self, attempt: PastAttempt, engine: Engine) -> Growth | None:
        past = self._history.attempt(attempt.number)
        modules = tuple(OwnModule(*each) for each in (past.modules or {}).items())
        submission = Submission(past.file, past.source or "", modules=modules)
        problem = self._problems.get(past.problem)
        request = Request(problem, submission, ListedCases(), FeedbackSteps.GROWTH_ALWAYS)
        return engine.judge(request, ignore).report.growth

    def _latest(self) -> StoredInterview:
        if (latest := latest_interview(self._history)) is None:
            raise InputError("There has been no interview yet. Begin one with `judge interview`.")
        return latest

    def _stage(self, interview: StoredInterview) -> Stage:
        """An answer that was accepted in time is asked about even after the time is up."""
        question = interview.current
        if question is None or not self._is_known(question):
            return "over"
        if accepted_among(self._attempts(question, interview)):
            return "complexity"
        return "coding" if interview.is_running else "over"

    def _is_known(self, question: Question) -> bool:
        return any(each.id == question.problem for each in self._problems.catalogue.listings)

    def _current(self, interview: StoredInterview, number: int | None) -> Question:
        question = interview.current
        if question is None:
            raise InputError(
                "The interview is over. `judge interview --debrief` shows how it went."
            )
        if number not in (None, interview.questions.index(question) + 1):
            raise InputError("The interview has moved on to another problem meanwhile.")
        return question

    def _attempts(self, question: Question, interview: StoredInterview) -> list[PastAttempt]:
        return attempts_at(question, interview, self._history.attempts())

    def _move_on(self, interview: StoredInterview) -> Question | None:
        self._close(interview)
        opened = self._open_next(interview) if interview.is_running else None
        interview.ended = None if opened else now()
        return opened

    def _close(self, interview: StoredInterview) -> None:
        if question := interview.current:
            question.closed, question.last_attempt = now(), self._newest_attempt()

    def _open_next(self, interview: StoredInterview) -> Question | None:
        waiting = (e for e in interview.questions if not e.opened and self._is_known(e))
        if question := next(waiting, None):
            self._write_file(question, [])
            question.opened, question.after_attempt = now(), self._newest_attempt()
        return question

    def _newest_attempt(self) -> int:
        return max((each.number for each in self._history.attempts()), default=0)

    def _note_start(self, question: Question | None) -> None:
        if question:
            is_solved = status_of(question.problem, self._history.attempts()) == "solved"
            self._history.note(question.problem, "redo" if is_solved else "start", question.file)

    def _has_file(self, question: Question | None) -> bool:
        if question is None:
            return True
        is_within = Path(question.file).parent == self._folder.resolve()
        return (is_within or not self._confined) and os.path.isfile(question.file)

    def _write_file(self, question: Question, attempts: list[PastAttempt]) -> None:
        source = self._history.attempt(attempts[-1].number).source if attempts else None
        source = source or starter_of(self._problems.get(question.problem))
        file = write_fresh_file(self._folder, question.problem, "interview", source)
        question.file = str(file.resolve())

    def _view(self, interview: StoredInterview) -> Interview:
        stage, problems = self._stage(interview), self._problems
        question = interview.current if stage != "over" else None
        statement = None
        if question:
            spec = problems.get(question.problem).spec
            statement = without_topic(statement_of(spec, problems.catalogue))
        return Interview(
            stage=stage,
            started=interview.started.strftime("%Y-%m-%dT%H:%M:%SZ"),
            minutes=interview.minutes,
            seconds_left=interview.seconds_left,
            question=interview.questions.index(question) + 1 if question else None,
            problem=statement,
            file=question.file if question else None,
            questions=len(interview.questions),
            debrief=debrief_of(interview, problems, self._history) if interview.debriefed else None,
        )
