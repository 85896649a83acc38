"""The `judge` command. It loads nothing until it is ready for Ctrl-C."""

import gc

INTERRUPTED_STATUS = 130
OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    # Searching the modules for cycles, as they load and again at exit, is a tenth of a short run.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        from judge.cli.interrupts import noticing_interrupts

        with noticing_interrupts():
            from judge.cli.streams import leave_ascii_locale, take_over_streams

            leave_ascii_locale()
            take_over_streams()
            from judge.cli.group import run

            run()
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED_STATUS) from None
    finally:
        gc.freeze()
