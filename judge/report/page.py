"""Self-contained HTML pages. A template in `pages/` extends base.html and fills its blocks."""

import base64
import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from judge.report.figure_svg import sketch
from judge.report.text import inert

SOURCES = Path(__file__).parent / "pages"


class Page:
    """The named styles and scripts are inlined after the shell's, and nothing else may run or load.

    The scripts are joined into one module, so each sees what the earlier ones declare.
    `library` is script text that comes before them all.
    """

    def __init__(
        self,
        template: str,
        styles: Sequence[str] = (),
        scripts: Sequence[str] = (),
        library: str = "",
    ) -> None:
        environment = template_environment(SOURCES)
        style, script = (
            joined_sources(["base.css", "display.css", *styles]),
            library + joined_sources(["theme.js", *scripts]),
        )
        policy = (
            f"default-src 'none'; style-src '{_hash(style)}'; script-src '{_hash(script)}'; "
            "img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
        )
        self._shell = {"style": Markup(style), "script": Markup(script), "policy": policy}
        self._template = environment.get_template(template)

    def render(self, **values: Any) -> str:
        return self._template.render(shell=self._shell, **values)


def template_environment(*folders: Path) -> jinja2.Environment:
    """Its templates escape every value."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folders),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=_disarmed,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.globals["sketch"] = sketch
    return environment


def _disarmed(value: object) -> object:
    """Escaping leaves control characters and lone surrogates, which UTF-8 cannot hold."""
    return inert(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def joined_sources(names: Sequence[str]) -> str:
    return "\n".join((SOURCES / name).read_text(encoding="utf-8") for name in names)


def _hash(source: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
