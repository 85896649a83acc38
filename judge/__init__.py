"""Ripple Judge. The names in `__all__` are the public API; every submodule is internal.

They load on first use, since the command and the fork server both start from this package.
"""

from judge.version import VERSION as __version__

TYPE_CHECKING = False
if TYPE_CHECKING:
    from judge.api.authoring import new, schema, verify
    from judge.api.catalogue import list_problems, show, start
    from judge.api.explaining import explain
    from judge.api.interviewing import interview
    from judge.api.judging import doctor, run, stress, submit
    from judge.api.keeping import cases
    from judge.api.practising import hint, past_attempt, progress, solution
    from judge.api.reviewing import redo, review
    from judge.api.teaching import export_gradescope, export_kit, grade
    from judge.errors import Error, InputError, JudgeError
    from judge.grading.results import Report, Verdict
    from judge.report.as_json import to_json
    from judge.report.explanation import Explanation

__all__ = [
    "Error",
    "Explanation",
    "InputError",
    "JudgeError",
    "Report",
    "Verdict",
    "__version__",
    "cases",
    "doctor",
    "explain",
    "export_gradescope",
    "export_kit",
    "grade",
    "hint",
    "interview",
    "list_problems",
    "new",
    "past_attempt",
    "progress",
    "redo",
    "review",
    "run",
    "schema",
    "show",
    "solution",
    "start",
    "stress",
    "submit",
    "to_json",
    "verify",
]

_HOMES = {
    "api.authoring": ("new", "schema", "verify"),
    "api.catalogue": ("list_problems", "show", "start"),
    "api.explaining": ("explain",),
    "api.interviewing": ("interview",),
    "api.judging": ("doctor", "run", "stress", "submit"),
    "api.keeping": ("cases",),
    "api.practising": ("hint", "past_attempt", "progress", "solution"),
    "api.reviewing": ("redo", "review"),
    "api.teaching": ("export_gradescope", "export_kit", "grade"),
    "errors": ("Error", "InputError", "JudgeError"),
    "grading.results": ("Report", "Verdict"),
    "report.as_json": ("to_json",),
    "report.explanation": ("Explanation",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        import importlib

        for module, names in _HOMES.items():
            if name in names:
                return getattr(importlib.import_module(f"judge.{module}"), name)
        raise AttributeError(f"module 'judge' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
