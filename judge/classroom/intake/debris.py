"""What tools leave among a student's files, told by name alone."""

import re

FOLDERS = frozenset(("__MACOSX", "__pycache__", "site-packages", "node_modules"))
# A full stop before a space stands for a missing first name, and hides nothing.
FILES = re.compile(r"(?is)\.(?!\.$| ).*|thumbs\.db|desktop\.ini|.*\.py[co]|.*~|~\$.*")
PAPERWORK = re.compile(r"(?i)(readme|licen[cs]e|requirements)(\.(md|txt|rst))?|pyproject\.toml")
SCAFFOLDING = re.compile(r"(?i)(test_.*|.*_tests?|tests|conftest|setup|__init__)\.py")
ENVIRONMENT_NAME = "venv"
ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")
# The rest of an environment is kept, since students do save their code in one.
ENVIRONMENT_PARTS = frozenset(
    (*ENVIRONMENT_MARKS, "bin", "scripts", "lib", "lib64", "include", "share", "etc", "man")
) | {"cachedir.tag"}


def is_debris(name: str, in_environment: bool = False) -> bool:
    if in_environment and name.lower() in ENVIRONMENT_PARTS:
        return True
    return name in FOLDERS or bool(FILES.fullmatch(name))
