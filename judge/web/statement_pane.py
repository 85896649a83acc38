"""A problem's statement, examples and constraints."""

from judge.problem.catalogue import Catalogue
from judge.problem.statement import Statement
from judge.web.frame import problem_address
from judge.web.templating import rendered
from judge.web.widgets import markup


def statement_pane(statement: Statement, catalogue: Catalogue, shows_topic: bool) -> None:
    at = [each.id for each in catalogue.listings].index(statement.id)
    neighbours = [
        (word, problem_address(each.id), each.title)
        for word, place in (("Previous", at - 1), ("Next", at + 1))
        for each in catalogue.listings[max(place, 0) : place + 1]
    ]
    html = rendered(
        "statement.html", problem=statement, shows_topic=shows_topic, neighbours=neighbours
    )
    markup(html, "statement")
