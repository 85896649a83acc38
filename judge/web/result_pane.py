"""The result of the last run."""

import click

from judge.report.verdict_text import render_verdict
from judge.web.judging import Judged
from judge.web.problem_page import ProblemPage
from judge.web.widgets import box, text


def build(page: ProblemPage) -> None:
    result = box("result")

    def on_judged(judged: Judged) -> None:
        with result.clear():
            text(judged.report.verdict.label, "verdict", "h3")
            text(click.unstyle(render_verdict(judged.report)), tag="pre")
        page.show_pane("Result")

    def on_stopped(reason: str) -> None:
        with result.clear():
            text(reason, "muted", "p")

    page.judging.on_started.append(lambda _: on_stopped(""))
    page.judging.on_judged.append(on_judged)
    page.judging.on_stopped.append(on_stopped)
