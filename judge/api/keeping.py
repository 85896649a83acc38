"""The cases that a learner keeps."""

from collections.abc import Mapping
from typing import Any

from judge.api.catalogue import open_set
from judge.api.judging import StrPath, start_engine
from judge.errors import InputError
from judge.practice import kept_cases


def cases(
    problem: str,
    *,
    keep: Mapping[str, Any] | str | None = None,
    remove: int | None = None,
    problem_set: StrPath | None = None,
) -> kept_cases.KeptCases:
    """A problem's kept cases, after keeping those in `keep` or removing one by its number."""
    if keep is not None and remove is not None:
        raise InputError("Give --keep or --remove, not both.")
    found, notes = open_set(problem_set).get(problem), tuple[str, ...]()
    if remove is not None:
        kept_cases.remove(found, remove)
    if keep is not None:
        with start_engine() as engine, engine.context(found) as context:
            args = dict(keep) if isinstance(keep, Mapping) else keep
            notes = kept_cases.keep(context, args, place="--keep")
    return kept_cases.kept_cases(found, notes)
