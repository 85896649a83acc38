"""The students' pages, for Moodle's "Upload multiple feedback files in a zip"."""

import io
import re
import zipfile
from collections.abc import Callable, Iterable

from judge.classroom.records import StudentResult

MAX_NAME = 60


def feedback_zip(
    students: Iterable[StudentResult], page_of: Callable[[StudentResult], bytes]
) -> bytes:
    """Only a key from the download is sure to be a participant id, and not somebody else's."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for student in students:
            if not student.missing:
                member = zipfile.ZipInfo(_member_name(student))
                member.external_attr = 0o644 << 16
                archive.writestr(member, page_of(student), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _member_name(student: StudentResult) -> str:
    """Moodle takes what follows the first underscore for the id, and skips hidden files."""
    name = " ".join(re.sub(r"[\W_]", " ", student.name[:MAX_NAME]).split()) or "Participant"
    return f"{name}_{student.student}_assignsubmission_file_feedback.html"
