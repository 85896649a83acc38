"""Builds class downloads from names and contents, and sums up what intake made of them."""

import io
import warnings
import zipfile

TOTAL = "def total(numbers):\n    return sum(numbers)\n"
LARGEST = "def largest(numbers):\n    return max(numbers)\n"
HELPER = "def helper():\n    return 1\n"


def signed(source, mark):
    """The same solution, told apart from every other copy."""
    return f"{source}# {mark}\n"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """`files` maps names or ZipInfos to contents, or is a list of such pairs."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Duplicate name")
        for name, content in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, content)
    return data.getvalue()


def write_folder(root, files):
    """A name that ends in a slash is an empty folder."""
    for name, content in files.items():
        path = root / name
        (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
        if not name.endswith("/"):
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def sources(intake):
    """By student, then by problem, the code that would be judged."""
    return {
        handin.student: {problem: each.submission.source for problem, each in handin.chosen.items()}
        for handin in intake.handins
    }


def all_fates(intake):
    return [*intake.unowned, *(fate for handin in intake.handins for fate in handin.fates)]


def fates(intake):
    found = {each.path: each.fate for each in all_fates(intake)}
    assert len(found) == len(all_fates(intake)), "a file is listed twice"
    return found


def reasons(intake):
    return {each.path: each.reason for each in all_fates(intake) if each.fate == "needs_a_look"}
