"""A problem's statement, examples and constraints."""

import functools
from pathlib import Path

import jinja2
from markupsafe import Markup

from judge.problem.catalogue import Catalogue
from judge.problem.statement import Statement
from judge.report.page import SOURCES, template_environment
from judge.web.frame import problem_address
from judge.web.widgets import markdown_as_html, markup


def statement_pane(statement: Statement, catalogue: Catalogue, shows_topic: bool) -> None:
    at = [each.id for each in catalogue.listings].index(statement.id)
    neighbours = [
        (word, problem_address(each.id), each.title)
        for word, place in (("Previous", at - 1), ("Next", at + 1))
        for each in catalogue.listings[max(place, 0) : place + 1]
    ]
    html = _template().render(problem=statement, shows_topic=shows_topic, neighbours=neighbours)
    markup(html, "statement")


@functools.cache
def _template() -> jinja2.Template:
    environment = template_environment(Path(__file__).parent / "templates", SOURCES)
    environment.filters["markdown"] = lambda source: Markup(markdown_as_html(source))
    return environment.get_template("statement.html")
