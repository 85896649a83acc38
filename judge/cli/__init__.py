"""The `judge` command. It imports nothing until it is ready for Ctrl-C."""

INTERRUPTED_STATUS = 130


def main() -> None:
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
