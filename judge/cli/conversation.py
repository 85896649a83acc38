"""A mock interview at a terminal. Leaving it loses nothing, and does not stop the clock."""

import sys
from pathlib import Path

import click

from judge import shell
from judge.api.catalogue import open_set
from judge.api.judging import attempt_on, start_engine
from judge.cli.console import StatusLine, complain, say, wants_colour
from judge.engine import Engine
from judge.errors import InputError
from judge.practice.interview.complexity import is_readable, part_about
from judge.practice.interview.interviewer import Interview, Interviewer
from judge.practice.interview.withholding import clock
from judge.report.interview_text import file_of, heading, render_debrief, render_question
from judge.report.text import paint
from judge.report.verdict_text import render_run, render_submit

CHOICES = "run, submit, problem, skip, end or leave"
SHORT = {"r": "run", "s": "submit", "p": "problem", "l": "leave", "q": "leave", "quit": "leave"}


class _Left(Exception):
    pass


def converse(state: Interview, problem_set: Path | None, in_set: str) -> None:
    interviewer, shown = Interviewer(open_set(problem_set), Path()), None
    with start_engine() as engine:
        try:
            while state.stage != "over":
                if state.stage == "coding" and state.question != shown:
                    _put_question(state)
                    shown = state.question
                try:
                    if state.stage == "coding":
                        _take_turn(state, interviewer, engine, problem_set)
                    else:
                        _ask_complexity(state, interviewer)
                except InputError as error:
                    complain(str(error))
                state = interviewer.look()
        except _Left:
            say(paint(f"\nThe clock runs on. `judge interview{in_set}` goes on from here."))
            return
        with StatusLine() as status:
            status("preparing the debrief")
            state = interviewer.debrief(engine)
    say(f"\n{render_debrief(state)}")


def _put_question(state: Interview) -> None:
    say(f"\n{render_question(state, wants_colour(sys.stdout))}\n")
    say(f"Write your answer in {paint(shell.quote(file_of(state)), 'cyan')}, in any editor.")


def _take_turn(
    state: Interview, interviewer: Interviewer, engine: Engine, problem_set: Path | None
) -> None:
    typed = _ask(f"\n{paint(clock(state.seconds_left), bold=True)} left  {CHOICES}?").lower()
    choice, later = SHORT.get(typed, typed), interviewer.look()
    if (later.stage, later.question) != (state.stage, state.question):
        # The time ran out at the prompt, or the learner went on elsewhere.
        return
    if choice in ("run", "submit"):
        _judge(later, choice, engine, problem_set)
    elif choice == "problem":
        _put_question(later)
    elif choice == "skip":
        interviewer.skip(state.question)
    elif choice == "end":
        interviewer.end()
    elif choice == "leave":
        raise _Left
    elif choice:
        say("Type one of those words. `r` and `s` are short for the first two.")


def _judge(state: Interview, choice: str, engine: Engine, problem_set: Path | None) -> None:
    assert state.problem
    file = file_of(state)
    with StatusLine() as status:
        attempt = attempt_on(engine, file, state.problem.id, problem_set, True, status)
        report = attempt.run() if choice == "run" else attempt.record(attempt.submit(0))
    rerun = ["judge", "run", file, *(["--set", str(problem_set)] if problem_set else [])]
    say("\n" + (render_run if choice == "run" else render_submit)(report, rerun))


def _ask_complexity(state: Interview, interviewer: Interviewer) -> None:
    say(f"\n{heading(state)}")
    time = _ask_bound("What is your solution's time complexity?")
    space = part_about(time, "space") or _ask_bound("And its space?")
    interviewer.answer(time, space, state.question)


def _ask_bound(question: str) -> str:
    stated = _ask(question)
    if stated and not is_readable(stated):
        return _ask("That cannot be read. Write it like O(n log n), or Enter to keep it:") or stated
    return stated


def _ask(prompt: str) -> str:
    click.echo(f"{prompt} ", nl=False, color=wants_colour(sys.stdout))
    if not (line := sys.stdin.readline()):
        raise _Left
    return line.strip()
