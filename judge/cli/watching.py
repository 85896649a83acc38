"""`--watch`: does something again whenever a file is saved."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NoReturn

import click

from judge.cli.console import complain, is_terminal, remark
from judge.errors import Error
from judge.report.text import paint

QUIET_MS = 40
# Also catches a save that raised no event, as on a network drive.
RECHECK_MS = 500
State = list[tuple[int, int, int] | None]


def watch(files: list[Path], action: Callable[[], object]) -> NoReturn:
    """The first run's errors are final, since they are errors of usage. Ctrl-C ends it."""
    state = _state_of(files)
    action()
    while True:
        remark(paint(f"\nWatching {files[0]}. Ctrl-C stops.", dim=True))
        state = next(_saves(files, state))
        if is_terminal(sys.stdout):
            click.clear()
        try:
            action()
        except Error as error:
            complain(str(error))


def _saves(files: list[Path], before: State) -> Iterator[State]:
    import watchfiles

    # Folders are watched, not files: many editors save by renaming a new file over the old.
    folders = {path.parent for file in files for path in (file.absolute(), file.resolve())}
    for _ in watchfiles.watch(
        *folders,
        watch_filter=None,
        step=QUIET_MS,
        rust_timeout=RECHECK_MS,
        yield_on_timeout=True,
        recursive=False,
    ):
        state = _state_of(files)
        if state != before and None not in state:
            yield state


def _state_of(files: list[Path]) -> State:
    def state(file: Path) -> tuple[int, int, int] | None:
        try:
            status = file.stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size

    return [state(file) for file in files]
