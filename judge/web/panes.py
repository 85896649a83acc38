"""The panes of the problem page, in the order of their tabs."""

from judge.web import attempts_pane, cases_pane, hints_pane, lesson_pane, playback_pane
from judge.web.problem_page import Pane
from judge.web.result_pane import ResultPane

PANES = (
    Pane("Result", "console", ResultPane),
    Pane(cases_pane.NAME, "console", cases_pane.CasesPane),
    Pane(hints_pane.NAME, "reading", hints_pane.HintsPane, is_help=True),
    Pane(lesson_pane.NAME, "reading", lesson_pane.LessonPane, is_help=True),
    Pane(attempts_pane.NAME, "reading", attempts_pane.AttemptsPane),
    Pane(playback_pane.NAME, "reading", playback_pane.PlaybackPane),
)
