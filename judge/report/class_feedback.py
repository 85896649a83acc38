"""Each student's own page."""

import functools
from collections import defaultdict
from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from judge.classroom.marking.levels import as_told, shows_inputs
from judge.classroom.marking.points import points_text
from judge.classroom.marking.whole_input import (
    WholeInput,
    is_cut,
    is_written_as_method,
    whole_input,
)
from judge.classroom.records import ClassResults, FileFate, StudentResult, Work
from judge.problem.spec import Spec
from judge.report.page import Page

# Most students who are shown a large input are shown one of a few.
LARGE_INPUTS_KEPT = 16


class StudentPages:
    def __init__(self, results: ClassResults, specs: Mapping[str, Spec]) -> None:
        self._results, self._specs = results, specs
        self._page = Page("class/feedback.html", ["class/page.css"], ["class/copy.js"])
        self._large_input = functools.lru_cache(LARGE_INPUTS_KEPT)(self._read_large_input)
        self._files: dict[str | None, list[FileFate]] = defaultdict(list)
        for each in results.files:
            self._files[each.student].append(each)

    def render(self, student: StudentResult) -> bytes:
        return self._page.render(
            student=replace(student, work=tuple(map(self._as_told, student.work)), notes=()),
            files=self._files[student.student],
            problems=self._results.problems,
            level=self._results.feedback,
            shows_inputs=shows_inputs(self._results.feedback),
            title=self._results.title,
            points=points_text,
            whole_input=self._whole_input,
        ).encode()

    def _as_told(self, work: Work) -> Work:
        """Without what is for the instructor alone, so that no template can leak it."""
        judged = work.judged and as_told(work.judged, self._results.feedback)
        return replace(work, judged=judged, flags=(), review=None)

    def _whole_input(self, work: Work) -> WholeInput | None:
        shown = work.judged.feedback.counterexample if work.judged else None
        if not shown or not is_cut(shown):
            return None
        spec = self._specs[work.problem]
        as_method = is_written_as_method(spec, work.source or "")
        if shown.args is None:
            return self._large_input(work.problem, shown.input, as_method)
        return whole_input(spec, shown.args, as_method)

    def _read_large_input(self, problem: str, key: str, as_method: bool) -> WholeInput:
        args = msgspec.json.decode(self._results.inputs[key])
        return whole_input(self._specs[problem], args, as_method)
