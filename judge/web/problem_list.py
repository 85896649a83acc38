"""The problems, with search and filters. The address holds them, so Back returns to them."""

from collections.abc import Mapping
from urllib.parse import urlencode

from nicegui import ui

from judge.errors import InputError
from judge.practice.course import Standing, is_in_teaching_order
from judge.practice.selection import in_named_list, selected
from judge.problem.catalogue import Catalogue
from judge.web.forms import form
from judge.web.templating import rendered
from judge.web.widgets import box, markup, text

FILTERS = ("text", "pattern", "difficulty", "status", "list")


def problem_list(listed: list[Standing], catalogue: Catalogue, asked: Mapping[str, str]) -> None:
    def show(fields: Mapping[str, str]) -> None:
        text, pattern, difficulty, status, name = (fields.get(each) or None for each in FILTERS)
        fault = None
        try:
            among = in_named_list(listed, catalogue, name) if name else listed
            found = selected(among, catalogue, pattern, difficulty, status, text)
        except InputError as error:
            found, fault = [], str(error)
        count.text = f"{len(found)} of {len(listed)}" if found != listed else f"{len(listed)}"
        grouped = is_in_teaching_order(found)
        rows.content = rendered("problem_rows.html", problems=found, grouped=grouped, fault=fault)

    def on_change(fields: dict[str, str]) -> None:
        show(fields)
        query = urlencode({name: fields[name] for name in FILTERS if fields.get(name)})
        ui.navigate.history.replace(f"/?{query}" if query else "/")

    with box("card problem-list", "section", aria_label="Problems"):
        with box("list-heading"):
            text("Problems", tag="h1")
            count = text("", "muted", role="status")
        curriculum = catalogue.curriculum
        choices = {
            "pattern": [each.name for each in curriculum.patterns],
            "difficulty": ["easy", "medium", "hard"],
            "status": ["new", "tried", "solved", "unsolved"],
            "list": list(curriculum.lists),
        }
        form(rendered("filters.html", choices=choices, asked=asked), on_change, live=True)
        rows = markup("")
    show(asked)
