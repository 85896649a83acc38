"""What an assignment or a spec bans and admits, as docs/rules.md describes it."""

from collections.abc import Iterator

from msgspec import Struct

from judge.calling.modules import ALLOWED_MODULES


class LanguageRules(Struct, frozen=True):
    """Its fields are keys of a spec, of an assignment, and of an assignment's problem."""

    forbid: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    implicit_imports: bool = True

    def __bool__(self) -> bool:
        return self != LanguageRules()

    @property
    def packages(self) -> tuple[str, ...]:
        """Those of `allow` that a solution could not import without it."""
        return tuple(each for each in self.allow if each not in ALLOWED_MODULES)

    def in_words(self) -> Iterator[str]:
        """Each string is a paragraph of Markdown."""
        if self.forbid:
            yield f"You may not use {_listed(self.forbid, 'or')}."
        if self.packages:
            yield f"You may import {_listed(self.packages, 'and')}."
        if not self.implicit_imports:
            yield "Nothing is imported for you: write the imports that you need."

    def overridden(
        self, forbid: tuple[str, ...], allow: tuple[str, ...], implicit_imports: bool | None
    ) -> "LanguageRules":
        """The lists add up. Where the new ones contradict the old, the new ones hold."""
        still_banned = (each for each in self.forbid if each not in allow)
        still_allowed = (each for each in self.allow if each not in forbid)
        return LanguageRules(
            tuple(dict.fromkeys((*still_banned, *forbid))),
            tuple(dict.fromkeys((*still_allowed, *allow))),
            self.implicit_imports if implicit_imports is None else implicit_imports,
        )


def _listed(entries: tuple[str, ...], conjunction: str) -> str:
    *others, last = (f"`{each}`" for each in entries)
    return f"{', '.join(others)} {conjunction} {last}" if others else last
