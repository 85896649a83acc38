"""The lines of the submitted file that a report points at, for an editor to mark."""

import re

from judge.grading.results import Report, Verdict

# A report on a file that could not be compiled or loaded has its line only in the message.
AT_LINE = re.compile(r"Line (\d+): (.*)")


def blamed_lines(report: Report) -> tuple[list[int], str]:
    """With a sentence to show beside them."""
    if report.repair:
        why = report.repair.message.partition(". ")[2]
        return list(report.repair.lines), why.replace(" there ", " here ")
    if report.endless:
        lines = [each.line for each in report.endless.lines if not each.file]
        return lines, "These lines repeat." if lines[1:] else "This line repeats."
    call = report.counterexample or (report.failure.call if report.failure else None)
    if call and (frames := [each for each in call.traceback if not each.file]):
        was_stopped = call.verdict is Verdict.TIME_LIMIT
        message = "It was stopped here." if was_stopped else call.message.partition("\n")[0]
        return [frames[-1].line], message
    if found := AT_LINE.match(report.message):
        return [int(found[1])], found[2]
    return [], ""
