"""`--watch`: does something again whenever a file is saved."""

import contextlib
import sys
from collections.abc import Callable, Generator
from pathlib import Path
from typing import NoReturn

import click

from judge.cli.console import complain, is_terminal, remark
from judge.cli.streams import output_failure
from judge.errors import Error, InputError
from judge.report.text import paint
from judge.submission.own_modules import ALREADY_IMPORTED, read_with_own_modules

QUIET_MS = 2
# Also catches a save that raised no event, as on a network drive.
RECHECK_MS = 500
MAX_COMPARED_BYTES = 1 << 20
State = list[tuple[int, int, int] | None]


def watch(files: list[Path], action: Callable[[], object]) -> NoReturn:
    """The first run's errors are final, since they are errors of usage. Ctrl-C ends it.

    The first of the files is the solution, whose own modules are watched too.
    """
    watched = _with_own_modules(files)
    state = _state_of(watched)
    action()
    while not output_failure():
        with contextlib.closing(_saves(watched, state)) as saves:
            # Nothing else would end a watch whose results reach nobody.
            while not output_failure():
                remark(paint(f"\nWatching {files[0]}. Ctrl-C stops.", dim=True))
                next(saves)
                before, watched = watched, _with_own_modules(files)
                state = _state_of(watched)
                if is_terminal(sys.stdout):
                    click.clear()
                try:
                    action()
                except Error as error:
                    complain(str(error))
                if watched != before:
                    break
    sys.exit(InputError.exit_status)


def _with_own_modules(files: list[Path]) -> list[Path]:
    try:
        # The problem is not known here, and it may ban any of these.
        modules = read_with_own_modules(files[0], ALREADY_IMPORTED).modules
    except InputError:
        return files
    return [*files, *(files[0].parent / each.file for each in modules)]


def _saves(files: list[Path], before: State) -> Generator[None, None, None]:
    import watchfiles

    # Folders are watched, not files: many editors save by renaming a new file over the old.
    folders = {path.parent for file in files for path in (file.absolute(), file.resolve())}
    if gone := next((each for each in folders if not each.is_dir()), None):
        raise InputError(f"{gone} is gone, so there is nothing to watch. Run the command again.")
    state = before
    for changes in watchfiles.watch(
        *folders,
        watch_filter=None,
        step=QUIET_MS,
        rust_timeout=RECHECK_MS,
        yield_on_timeout=True,
        recursive=False,
    ):
        last_seen, state = state, _state_of(files)
        # Many editors empty a file before they write it, so an empty one must stay so for a while.
        changed = [now for now, then in zip(state, before, strict=True) if now != then]
        has_settled = not changes and state == last_seen
        is_whole = has_settled or all(each and each[2] for each in changed)
        if changed and is_whole and state[0]:
            before, judged = state, _contents_of(files)
            yield
            # A save that was seen halfway changes the state once more, but not what was judged.
            state = _state_of(files)
            before = state if judged and _contents_of(files) == judged else before


def _contents_of(files: list[Path]) -> list[bytes] | None:
    try:
        is_small = all(file.stat().st_size <= MAX_COMPARED_BYTES for file in files)
        return [file.read_bytes() for file in files] if is_small else None
    except OSError:
        return None


def _state_of(files: list[Path]) -> State:
    def state(file: Path) -> tuple[int, int, int] | None:
        try:
            status = file.stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size

    return [state(file) for file in files]
