"""What an assignment or a spec bans and admits, as docs/rules.md describes it."""

from msgspec import Struct


class LanguageRules(Struct, frozen=True):
    """Its fields are keys of a spec, of an assignment, and of an assignment's problem."""

    forbid: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    implicit_imports: bool = True

    def __bool__(self) -> bool:
        return self != LanguageRules()

    def overridden(
        self, forbid: tuple[str, ...], allow: tuple[str, ...], implicit_imports: bool | None
    ) -> "LanguageRules":
        """The lists add up. Where the new ones contradict the old, the new ones hold."""
        still_banned = (each for each in self.forbid if not _is_among(each, allow))
        still_allowed = (each for each in self.allow if not _is_among(each, forbid))
        return LanguageRules(
            tuple(dict.fromkeys((*still_banned, *forbid))),
            tuple(dict.fromkeys((*still_allowed, *allow))),
            self.implicit_imports if implicit_imports is None else implicit_imports,
        )


def _is_among(entry: str, modules: tuple[str, ...]) -> bool:
    return any(f"{entry}.".startswith(f"{each}.") for each in modules)
