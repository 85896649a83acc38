"""The students' pages, for Moodle's "Upload multiple feedback files in a zip"."""

import functools
import io
import re
import zipfile
from collections.abc import Callable, Iterable

from judge.classroom.records import StudentResult

MAX_NAME = 60


class FeedbackZip:
    def __init__(
        self, students: Iterable[StudentResult], render: Callable[[StudentResult], bytes]
    ) -> None:
        self._students, self._render = students, render

    @functools.cached_property
    def data(self) -> bytes:
        """Only a key from the download is sure to be a participant id, and not somebody else's."""
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for student in self._students:
                if not student.missing:
                    member = zipfile.ZipInfo(_member_name(student))
                    member.external_attr = 0o644 << 16
                    archive.writestr(member, self._render(student), zipfile.ZIP_DEFLATED)
        return buffer.getvalue()

    def page(self, student: StudentResult) -> bytes:
        """Unpacking a page is much cheaper than rendering it again."""
        if student.missing:
            return self._render(student)
        return self._archive.read(_member_name(student))

    @functools.cached_property
    def _archive(self) -> zipfile.ZipFile:
        return zipfile.ZipFile(io.BytesIO(self.data))


def _member_name(student: StudentResult) -> str:
    """Moodle takes what follows the first underscore for the id, and skips hidden files."""
    name = " ".join(re.sub(r"[\W_]", " ", student.name[:MAX_NAME]).split()) or "Participant"
    return f"{name}_{student.student}_assignsubmission_file_feedback.html"
