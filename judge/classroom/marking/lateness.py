"""Whether work is late, and what that costs. What is unknown costs nothing."""

import math
from datetime import datetime, timedelta
from typing import NamedTuple

from judge.classroom.intake.assignment import Assignment
from judge.classroom.intake.handins import HandIn
from judge.classroom.intake.layouts import Owner
from judge.classroom.intake.roster import Member
from judge.classroom.records import Late

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


class Lateness(NamedTuple):
    late: Late
    penalty_percent: float = 0.0
    remark: str | None = None


def lateness_of_work(
    assignment: Assignment,
    handin: HandIn,
    problem: str,
    member: Member | None,
    extension: datetime | None,
) -> Lateness:
    """Code is as late as its first copy, so handing it in again costs nothing."""
    last = _lateness(assignment, handin.chosen[problem].last_owner, member, extension)
    if last.late == "no" or problem not in handin.first_copies:
        return last
    # A roster tells of the last attempt alone.
    first = _lateness(assignment, handin.first_copies[problem].last_owner, None, extension)
    if first.late == "no":
        return Lateness("no", 0, "the same code was first handed in on time")
    if first.late == "yes" and first.penalty_percent < last.penalty_percent:
        return first._replace(remark=f"the same code was first handed in {first.remark}")
    return last


def differs_from_moodle(assignment: Assignment, member: Member) -> bool:
    """Whether its status gives other days late than its time does."""
    due = member.extension or assignment.due
    if not due or not member.submitted or member.overdue is None:
        return False
    overdue = _between(due, member.submitted)
    # The status drops the minutes from days and hours, and the time drops its seconds.
    is_close = -2 * MINUTE < overdue - member.overdue < (HOUR if member.overdue >= DAY else MINUTE)
    return not is_close and _days(assignment, overdue) != _days(assignment, member.overdue)


def _lateness(
    assignment: Assignment, owner: Owner, member: Member | None, extension: datetime | None
) -> Lateness:
    """The roster outranks the download, since it is the instructor's own word."""
    stated_days = member.days_late if member else None
    submitted = member.submitted if member else None
    if stated_days == 0:
        return Lateness("no")
    if member and member.overdue is not None and stated_days is None:
        stated_days = _days(assignment, member.overdue)
    if owner.submitted and not submitted and stated_days is None:
        zone = assignment.zone or (extension.tzinfo if extension else None)
        submitted = owner.submitted.replace(tzinfo=zone)
    if submitted and (due := extension or (member and member.extension) or assignment.due):
        return _charged(assignment, _days(assignment, _between(due, submitted)))
    if stated_days == 0 or (stated_days and not extension):
        return _charged(assignment, stated_days)
    if stated_days and extension and assignment.due:
        # On the clock, so that a change to winter time grants no extra day.
        granted = extension.astimezone(assignment.due.tzinfo) - assignment.due
        return _charged(assignment, max(0, stated_days - math.ceil(granted / DAY)))
    if not owner.late and not stated_days:
        return Lateness("unknown" if owner.late is None else "no")
    if extension:
        return Lateness("unknown", 0, "marked late, but has an extension: no penalty")
    return _charged(assignment, 1, "late")


def _days(assignment: Assignment, overdue: timedelta) -> int:
    in_grace = overdue <= timedelta(minutes=assignment.late_penalty.grace_minutes)
    return 0 if in_grace else math.ceil(overdue / DAY)


def _between(earlier: datetime, later: datetime) -> timedelta:
    """Real time, where subtraction would give the time on the clock."""
    return timedelta(seconds=later.timestamp() - earlier.timestamp())


def _charged(assignment: Assignment, days: int, how_late: str = "") -> Lateness:
    if not days:
        return Lateness("no")
    penalty = assignment.late_penalty
    percent = min(days * penalty.percent_per_day, penalty.at_most_percent)
    how_late = how_late or f"{days} day{'s' * (days > 1)} late"
    return Lateness("yes", percent, f"{how_late}, {percent:g}% off" if percent else how_late)
