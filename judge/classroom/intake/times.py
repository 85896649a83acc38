"""Times as instructors write them. Each reader raises ValueError with a sentence for the user."""

import re
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from judge.errors import did_you_mean

MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_CLOCK = (
    r"(?:(?:t|,? | at )(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?"
    r" ?(?P<half>[ap]m)? ?(?P<offset>z|utc|[-+]\d\d(?::?[0-5]\d)?)?)?"
)
# Never 01/03/2026, which is two different days.
FORMS = [
    re.compile(date + _CLOCK)
    for date in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})",
        _WEEKDAY + r"(?P<day>\d\d?)[ -](?P<month>[a-z]{3,9})[ -](?P<year>\d{4})",
        _WEEKDAY + r"(?P<month>[a-z]{3,9}) (?P<day>\d\d?),? (?P<year>\d{4})",
    )
]
YEARS = range(1970, 3000)


def read_zone(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        hint = did_you_mean(name, available_timezones()) or " Write it as in Europe/Paris."
        raise ValueError(f"`{name}` is not a time zone.{hint}") from None


def read_deadline(text: str, zone: tzinfo | None) -> datetime:
    """A date, or 23:59, lasts to the day's end. A time that clocks repeat is the second one."""
    moment = _read(text, zone, date_means=time(23, 59))
    if moment.time() == time(23, 59):
        moment = moment.replace(second=59)
    return max(moment, moment.replace(fold=1), key=datetime.timestamp)


def read_time_of_work(text: str, zone: tzinfo | None) -> datetime:
    """A date alone gets the benefit of the doubt."""
    return _read(text, zone, date_means=time.min)


def _read(text: str, zone: tzinfo | None, date_means: time) -> datetime:
    plain = " ".join(text.lower().split())
    try:
        found = next(filter(None, (form.fullmatch(plain) for form in FORMS)))
        moment = _moment(found, date_means)
    except (StopIteration, ValueError):
        raise ValueError(f"`{text[:60]}` is not a time. Write it as 2026-03-01 23:59.") from None
    if moment.tzinfo is None and zone is None:
        raise ValueError(
            f"`{text}` has no zone. Give the assignment one, as in `zone: Asia/Tokyo`."
        )
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)


def _moment(found: re.Match[str], date_means: time) -> datetime:
    day = datetime(int(found["year"]), _month(found["month"]), int(found["day"]))
    if day.year not in YEARS:
        raise ValueError
    if not found["hour"]:
        return datetime.combine(day, date_means)
    hour, minute, second = (int(found[name] or 0) for name in ("hour", "minute", "second"))
    if found["half"]:
        if not 1 <= hour <= 12:
            raise ValueError
        hour = hour % 12 + 12 * (found["half"] == "pm")
    if (hour, minute, second) == (24, 0, 0):
        day, hour = day + timedelta(days=1), 0
    return datetime.combine(day, time(hour, minute, second), _offset(found["offset"]))


def _month(text: str) -> int:
    if text.isdigit():
        return int(text)
    return [name.startswith(text) for name in MONTHS].index(True) + 1


def _offset(text: str | None) -> tzinfo | None:
    if text is None:
        return None
    if text in ("z", "utc"):
        return UTC
    size = timedelta(hours=int(text[1:3]), minutes=int(text[3:].lstrip(":") or 0))
    return timezone(-size if text[0] == "-" else size)
