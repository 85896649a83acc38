"""The panes of the problem page, in the order of their tabs."""

from judge.web import result_pane
from judge.web.problem_page import Pane

PANES = (Pane("Result", "console", result_pane.build),)
