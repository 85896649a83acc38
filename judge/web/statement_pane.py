"""A problem's statement, examples and constraints."""

from pathlib import Path

from markupsafe import Markup

from judge.problem.statement import Statement
from judge.report.page import SOURCES, template_environment
from judge.web.widgets import markdown_as_html, markup


def statement_pane(statement: Statement, shows_topic: bool) -> None:
    environment = template_environment(Path(__file__).parent / "templates", SOURCES)
    environment.filters["markdown"] = lambda source: Markup(markdown_as_html(source))
    template = environment.get_template("statement.html")
    markup(template.render(problem=statement, shows_topic=shows_topic), "statement")
