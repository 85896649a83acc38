"""Times as instructors write them. Each reader raises ValueError with a sentence for the user."""

import re
from collections.abc import Iterable
from datetime import datetime, time, timedelta, timezone, tzinfo
from typing import Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from dateutil import parser

from judge.errors import did_you_mean

DateOrder = Literal["day-first", "month-first"]
YEARS = range(1970, 3000)
MAX_LENGTH = 100
ADVICE = "Write it as 2026-03-01 23:59."
CLOCK = re.compile(r"(?<![-+:\d])\d\d?(?::\d\d[:.,\d]*| ?[AP]M)")
END_OF_DAY = re.compile(r"(?<![-+:\d])24(?=:00(?::00)?(?![:\d]|.*[AP]M))")
BAD_OFFSET = re.compile(r":.*[-+]\d\d:?[6-9]")
YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")
YEAR_LAST = re.compile(r"(?<![-/\d])(\d\d?)[-/](\d\d?)[-/](?:\d\d){1,2}(?![-/\d])")
SHORT_YEAR = re.compile(r"(?i)(?<![-/.\d])(\d\d?([-/.])(?:\d\d?|[a-z]{3,4})\2)(\d\d)(?![-/.\d])")
RESPELLINGS = (
    # With dots, the day is always first.
    (r"\b(\d\d?)\.(\d\d?)\.(\d{4})", r"\3-\2-\1"),
    (YEAR_FIRST, r"\1-\2-\3"),
    (r"(?<=[\d ])([AP])\.?M\.?", r"\1M "),
    # dateutil would read UTC+1 as POSIX does, an hour behind.
    (r"(UTC|GMT|Z) ?(?=[-+])", ""),
)
# A part that the text leaves out is taken from these, and so differs between them.
DEFAULTS = (datetime(1, 1, 1, 0), datetime(2, 3, 15, 1))


class _Vocabulary(parser.parserinfo):
    """Names may be cut anywhere, as in Thurs and Febr. A year gets no century from today."""

    def weekday(self, name: str) -> int | None:
        return super().weekday(name[:3])

    def month(self, name: str) -> int | None:
        month = super().month(name[:3])
        return month if month and self.MONTHS[month - 1][-1].upper().startswith(name) else None

    def convertyear(self, year: int, century_specified: bool = False) -> int:
        return year


def read_zone(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        hint = did_you_mean(name, available_timezones()) or " Write it as in Europe/Paris."
        raise ValueError(f"`{name}` is not a time zone.{hint}") from None


def read_deadline(text: str, zone: tzinfo | None, order: DateOrder | None) -> datetime:
    """A date, or 23:59, lasts to the day's end. A time that clocks repeat is the second one."""
    moment = _read(text, zone, order, date_means=time(23, 59))
    if moment.time() == time(23, 59):
        moment = moment.replace(second=59)
    return max(moment, moment.replace(fold=1), key=datetime.timestamp)


def read_time_of_work(
    text: str, zone: tzinfo | None, order: DateOrder | None, due: datetime | None
) -> datetime:
    """A date alone gets the benefit of the doubt. Spreadsheets cut years to two digits."""
    moment = _read(text, zone, order, date_means=time.min, century="20")
    # 27/03/14 may have its year first.
    if due and SHORT_YEAR.search(text) and abs(moment.year - due.year) > 1:
        raise ValueError(f"`{text}` reads as {moment.year}, which is far from `due`. {ADVICE}")
    return moment


def order_of_dates(texts: Iterable[str]) -> DateOrder | None:
    """The one that a column's unambiguous dates all have."""
    pairs = [(int(found[1]), int(found[2])) for found in map(YEAR_LAST.search, texts) if found]
    day_first, month_first = (any(pair[at] > 12 for pair in pairs) for at in (0, 1))
    return None if day_first == month_first else "day-first" if day_first else "month-first"


def _read(
    text: str, zone: tzinfo | None, order: DateOrder | None, date_means: time, century: str = ""
) -> datetime:
    plain = SHORT_YEAR.sub(rf"\g<1>{century}\3", " ".join(text.upper().split()))
    for pattern, respelt in RESPELLINGS:
        plain = re.sub(pattern, respelt, plain)
    try:
        moment = _moment(plain, date_means, day_first=False)
        other = _moment(plain, date_means, day_first=not YEAR_FIRST.search(plain))
    except (ValueError, ArithmeticError):
        raise ValueError(f"`{text[:60]}` is not a time. {ADVICE}") from None
    if moment != other and not order:
        raise ValueError(
            f"`{text}` could be in {moment:%B} or in {other:%B}. {ADVICE} "
            "Or give the assignment `dates: month-first` or `dates: day-first`."
        )
    moment = other if order == "day-first" else moment
    if moment.tzinfo is None and zone is None:
        raise ValueError(
            f"`{text}` has no zone. Give the assignment one, as in `zone: Asia/Tokyo`."
        )
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)


def _moment(text: str, date_means: time, day_first: bool) -> datetime:
    if len(text) > MAX_LENGTH or text.isdigit() or BAD_OFFSET.search(text):
        raise ValueError
    text, days_on = END_OF_DAY.subn("00", text)
    moment, check = (
        parser.parse(text, _Vocabulary(day_first), default=default, tzinfos=_offset)
        for default in DEFAULTS
    )
    has_clock = (moment.time(), check.time()) != tuple(each.time() for each in DEFAULTS)
    if moment.date() != check.date() or moment.year not in YEARS:
        raise ValueError
    # dateutil takes a stray number for the hour, and the last of two clocks.
    if len(CLOCK.findall(text)) != has_clock:
        raise ValueError
    if not has_clock:
        return datetime.combine(moment, date_means)
    return moment.replace(microsecond=0) + timedelta(days=days_on)


def _offset(name: str | None, seconds: int | None) -> tzinfo | None:
    """An abbreviation is refused: IST is three zones, and dateutil would ask the machine's own."""
    if name not in (None, "UTC", "GMT"):
        raise ValueError
    return None if seconds is None else timezone(timedelta(seconds=seconds))
