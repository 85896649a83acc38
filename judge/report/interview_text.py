"""An interview's question and its debrief as terminal text."""

import os

from judge import shell
from judge.grading.results import Verdict
from judge.practice.interview.complexity import Check
from judge.practice.interview.debrief import Complexity, Miss, QuestionDebrief
from judge.practice.interview.interviewer import Interview
from judge.practice.interview.withholding import clock
from judge.report.catalogue_text import render_statement
from judge.report.text import folded, paint, prose, table
from judge.report.verdict_text import mark

OUTCOME_MARKS = {
    "same": ("✓", "green"),
    "close": ("≈", "yellow"),
    "lower": ("✗", "red"),
    "higher": ("↑", "yellow"),
    "unknown": ("?", None),
}


def render_question(interview: Interview, colour: bool) -> str:
    assert interview.problem
    return f"{heading(interview)}\n\n{render_statement(interview.problem, colour)}"


def heading(interview: Interview) -> str:
    place = f"problem {interview.question} of {interview.questions}"
    return f"{paint('Mock interview', bold=True)}  {place}, {clock(interview.seconds_left)} left"


def file_of(interview: Interview) -> str:
    """Short, if it is in the working folder."""
    folder, name = os.path.split(interview.file or "")
    return name if folder == os.path.realpath(".") else interview.file or ""


def render_step(interview: Interview, in_set: str, colour: bool) -> str:
    """With the commands that go on from here. `in_set` is their `--set` option, if any."""
    if interview.stage == "over":
        return render_debrief(interview)
    if interview.stage == "complexity":
        command = f'judge interview --complexity "O(…)" --space "O(…)"{in_set}'
        asked = "Accepted. What are your solution's time and space complexity?"
        return f"{heading(interview)}\n\n{asked}\n  {paint(command)}"
    file = shell.quote(file_of(interview))
    commands = {
        "Write in": file,
        "Try it": f"judge run {file}{in_set}",
        "Submit": f"judge submit {file}{in_set}",
        "Once accepted": f"judge interview{in_set}",
        "Skip it": f"judge interview --skip{in_set}",
        "Give up": f"judge interview --end{in_set}",
    }
    rows = table([[paint(name, dim=True), paint(each)] for name, each in commands.items()], "  ")
    return "\n".join([render_question(interview, colour), "", *rows])


def render_debrief(interview: Interview) -> str:
    debrief = interview.debrief
    assert debrief
    summary = f"{debrief.solved} of {interview.questions} solved"
    used = f"{clock(debrief.seconds_used)} of {clock(interview.minutes * 60)} used"
    lines = [f"{paint('Debrief', bold=True)}  {summary}, {used}"]
    if debrief.ran_out_of_time:
        lines.append(paint("  Time ran out.", "yellow"))
    for each in debrief.questions:
        lines += ["", *_question(each)]
    if debrief.not_reached:
        lines += ["", paint(f"Not reached: {debrief.not_reached}, kept for another day.", dim=True)]
    return "\n".join(lines)


def _question(question: QuestionDebrief) -> list[str]:
    about = ", ".join(filter(None, [question.problem, question.difficulty, question.pattern]))
    outcome = mark(Verdict.ACCEPTED if question.solved else Verdict.WRONG_ANSWER)
    lines = [
        *folded(f"{outcome} {paint(question.title, bold=True)}  {paint(about, dim=True)}", "  "),
        *prose(question.in_words()),
    ]
    if question.missed:
        lines += _title("Cases missed")
        lines += (line for each in question.missed for line in _miss(each))
    lines += _complexity("Time", question.time) + _complexity("Space", question.space)
    if question.aloud:
        lines += [*_title("How to say it aloud"), *prose(question.aloud, "    ")]
    if question.follow_ups:
        named = ", ".join(each.problem for each in question.follow_ups)
        lines += [*_title("Follow-ups"), *prose(named, "    ")]
    return lines


def _title(text: str) -> list[str]:
    return ["", f"  {paint(text, bold=True)}"]


def _miss(miss: Miss) -> list[str]:
    label = Verdict(miss.verdict).label
    lines = folded(f"    {paint(label, 'red')}  {paint(miss.call or '')}".rstrip(), "      ")
    if miss.call:
        lines += prose(f"expected {miss.expected}", "      ") + prose(f"got {miss.got}", "      ")
    return lines + (prose(miss.advice, "      ", "yellow") if miss.advice else [])


def _complexity(name: str, complexity: Complexity) -> list[str]:
    said = {"You said": complexity.stated, "The lesson": complexity.lesson}
    lines = [
        line
        for label, text in said.items()
        if text
        for line in folded(f"    {paint(f'{label:10}', dim=True)}  {paint(text)}", " " * 16)
    ]
    for check in filter(None, [complexity.against_lesson, complexity.against_growth]):
        lines += _check(check)
    return [*_title(name), *lines] if lines else []


def _check(check: Check) -> list[str]:
    return folded(f"    {paint(*OUTCOME_MARKS[check.outcome])} {paint(check.message)}", "      ")
