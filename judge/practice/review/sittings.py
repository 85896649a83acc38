"""A problem's attempts and the help taken, grouped into sittings and rated."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Literal

from judge.grading.results import Record, Verdict
from judge.practice.history import History, PastAttempt, PastEvent

Rating = Literal["again", "hard", "good", "easy"]
Entry = PastAttempt | PastEvent

# What an interviewer would allow.
USUAL_MINUTES = {"easy": 15, "medium": 25, "hard": 40}
BREAK = timedelta(hours=4)
# Any longer, and the learner was most likely away for some of it.
LONGEST_TIMED = timedelta(hours=2)
MANY_FAILURES = MUCH_HELP = 3


class Sitting(Record, frozen=True, kw_only=True):
    """One review: the work up to an acceptance, or up to a break."""

    time: str
    solved: bool
    failures: int
    hints: int
    fixes: int
    read_lesson: bool
    # None if its start is unknown.
    minutes: float | None

    def rating(self, difficulty: str) -> Rating:
        helped, usual = self.hints + self.fixes, USUAL_MINUTES[difficulty]
        if not self.solved or self.read_lesson or helped >= MUCH_HELP:
            return "again"
        if helped or self.failures >= MANY_FAILURES or (self.minutes or 0) > 1.5 * usual:
            return "hard"
        is_quick = self.minutes is not None and self.minutes <= usual / 2
        return "easy" if is_quick and not self.failures else "good"

    def in_words(self) -> str:
        counts = {"failed attempt": self.failures, "hint": self.hints, "fix": self.fixes}
        cost = [
            f"{count} {noun}" + ("es" if noun == "fix" else "s") * (count > 1)
            for noun, count in counts.items()
            if count
        ] + ["the lesson"] * self.read_lesson
        listed = " and ".join(filter(None, [", ".join(cost[:-1]), *cost[-1:]]))
        timed = f" in {max(round(self.minutes), 1)} min" if self.minutes is not None else ""
        outcome = f"solved{timed}" if self.solved else "not solved"
        return f"{outcome} after {listed}" if cost else f"{outcome} at the first attempt"


def entries_by_problem(history: History) -> dict[str, list[Entry]]:
    """In the order in which they happened."""
    entries: dict[str, list[Entry]] = defaultdict(list)
    every: list[Entry] = [*history.attempts(), *history.events()]
    for each in sorted(every, key=_place):
        entries[each.problem].append(each)
    return dict(entries)


def sittings(entries: Sequence[Entry], first_sent: dict[int, int], now: datetime) -> list[Sitting]:
    """From the first acceptance on. `first_sent` is `History.first_sent()`."""
    found: list[Sitting] = []
    work: list[Entry] = []
    for stretch in _between_breaks(entries):
        # Help counts until the first acceptance, or the end of a redo, however long that takes.
        if found and not any(_is(each, "redo") for each in work):
            work = []
        is_solved = is_tried = False
        for each in stretch:
            if _is(each, "redo"):
                # To read the answer just before is no recall.
                work = [*(e for e in work if _is(e, "lesson") and e in stretch), each]
            elif isinstance(each, PastEvent):
                work.append(each)
            elif each.number not in first_sent or not found or _is_fresh_answer(each, work):
                work.append(each)
                is_tried |= _is_failure(each)
                if each.verdict == Verdict.ACCEPTED:
                    found += [] if is_solved else [_sitting(work, first_sent)]
                    is_solved, work = True, []
        is_over = now - _time(stretch[-1]) > BREAK
        if is_solved and not any(_is(each, "redo") for each in work):
            work = []
        elif found and is_tried and is_over and not is_solved:
            found.append(_sitting(work, first_sent))
    return found


def open_redo(entries: Sequence[Entry]) -> PastEvent | None:
    """The latest redo, unless the problem has been solved since in another file than before."""
    redo: PastEvent | None = None
    solved_in: set[str] = set()
    for each in entries:
        if isinstance(each, PastEvent):
            redo = each if each.kind == "redo" else redo
        elif each.verdict == Verdict.ACCEPTED:
            if redo and (each.file not in solved_in or _is_fresh_answer(each, [redo])):
                redo = None
            solved_in.add(each.file)
    return redo


def _is_fresh_answer(attempt: PastAttempt, work: list[Entry]) -> bool:
    """Sending an old file again recalls nothing, but a redo may come out the same as before."""
    redos = [each for each in work if isinstance(each, PastEvent) and each.kind == "redo"]
    name = attempt.file.replace("\\", "/").rpartition("/")[2]
    return any(each.detail.replace("\\", "/").rpartition("/")[2] == name for each in redos)


def _between_breaks(entries: Sequence[Entry]) -> Iterator[Sequence[Entry]]:
    start = 0
    for end in range(1, len(entries) + 1):
        if end == len(entries) or _time(entries[end]) - _time(entries[end - 1]) > BREAK:
            yield entries[start:end]
            start = end


def _sitting(work: list[Entry], first_sent: dict[int, int]) -> Sitting:
    attempts = [each for each in work if isinstance(each, PastAttempt)]
    events = [each for each in work if isinstance(each, PastEvent)]
    last = attempts[-1]
    starts = [_time(each) for each in events if each.kind in ("start", "redo")]
    taken = _time(last) - starts[-1] if starts else None
    is_timed = taken is not None and timedelta(0) <= taken <= LONGEST_TIMED
    return Sitting(
        time=last.time,
        solved=last.verdict == Verdict.ACCEPTED,
        failures=len({first_sent.get(e.number, e.number) for e in attempts if _is_failure(e)}),
        hints=max((int(each.detail) for each in events if each.kind == "hint"), default=0),
        fixes=len(
            {first_sent.get(e.after_attempt, e.after_attempt) for e in events if e.kind == "fix"}
        ),
        read_lesson=any(each.kind == "lesson" for each in events),
        minutes=taken.total_seconds() / 60 if taken is not None and is_timed else None,
    )


def _is_failure(attempt: PastAttempt) -> bool:
    """With `--watch`, a half-typed line is an attempt too."""
    return attempt.verdict not in (Verdict.ACCEPTED, Verdict.COMPILE_ERROR)


def _is(entry: Entry, kind: str) -> bool:
    return isinstance(entry, PastEvent) and entry.kind == kind


def _place(entry: Entry) -> tuple[int, bool]:
    return (entry.after_attempt, True) if isinstance(entry, PastEvent) else (entry.number, False)


def _time(entry: Entry) -> datetime:
    return datetime.fromisoformat(entry.time)
