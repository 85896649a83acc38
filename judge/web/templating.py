"""The pages' templates, which escape all that they are given."""

import functools
from pathlib import Path

from jinja2 import Environment
from markupsafe import Markup

from judge.practice.interview.withholding import clock
from judge.report.growth_svg import plot
from judge.report.page import SOURCES, template_environment
from judge.sandbox.inside.protocol import OUTER_FRAMES
from judge.web.frame import problem_address
from judge.web.highlighting import highlighted_lines
from judge.web.widgets import markdown_as_html


def rendered(template: str, /, **values: object) -> str:
    return _environment().get_template(template).render(values)


@functools.cache
def _environment() -> Environment:
    environment = template_environment(Path(__file__).parent / "templates", SOURCES)
    environment.filters["markdown"] = lambda source: Markup(markdown_as_html(source))
    environment.filters["address"] = problem_address
    environment.filters["clock"] = clock
    environment.globals.update(
        plot=plot, outer_frames=OUTER_FRAMES, highlighted_lines=highlighted_lines
    )
    return environment
