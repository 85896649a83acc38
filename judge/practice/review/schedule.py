"""When each solved problem is due. Nothing is stored: FSRS replays the history's sittings."""

from datetime import UTC, date, datetime, time

from judge.grading.results import Record
from judge.practice.history import History, now
from judge.practice.interview.withholding import hidden_problems
from judge.practice.review.sittings import Rating, Sitting, entries_by_problem, open_redo, sittings
from judge.problem.catalogue import Catalogue
from judge.problem.listing import Listing

LONGEST_INTERVAL_DAYS = 365


class Review(Record, frozen=True, kw_only=True):
    problem: str
    title: str
    difficulty: str
    pattern: str | None
    # A local date, as ISO 8601.
    due: str
    # Negative once it is overdue.
    days_left: int
    # FSRS's estimate of the chance of solving it today.
    recall: float
    reviews: int
    # Of the latest review.
    rating: Rating
    reason: str
    # The file of a redo that is under way.
    redo: str | None


class Schedule(Record, frozen=True, kw_only=True):
    format: int = 1
    # The most likely to be forgotten first.
    due: tuple[Review, ...]
    # The soonest first.
    upcoming: tuple[Review, ...]


def schedule(catalogue: Catalogue, history: History) -> Schedule:
    entries, first_sent, moment = entries_by_problem(history), history.first_sent(), now()
    reviews, hidden = [], hidden_problems(history)
    for listing in catalogue.listings:
        own = entries.get(listing.id, [])
        if listing.id not in hidden and (past := sittings(own, first_sent, moment)):
            redo = open_redo(own)
            pattern = catalogue.pattern_of(listing.id)
            reviews.append(_review(listing, pattern, past, redo.detail if redo else None, moment))
    return Schedule(
        due=tuple(sorted((e for e in reviews if e.days_left <= 0), key=lambda e: e.recall)),
        upcoming=tuple(sorted((e for e in reviews if e.days_left > 0), key=lambda e: e.days_left)),
    )


def when_due(review: Review) -> str:
    days = review.days_left
    if abs(days) <= 1:
        return ("yesterday", "today", "tomorrow")[days + 1]
    return f"in {days} days" if days > 0 else f"{-days} days ago"


def _review(
    listing: Listing, pattern: str | None, past: list[Sitting], redo: str | None, moment: datetime
) -> Review:
    # Imported late: a learner who has solved nothing needs none of it.
    import fsrs

    # Nobody solves a problem again after ten minutes, and a replay must give the same dates.
    scheduler = fsrs.Scheduler(
        learning_steps=(),
        relearning_steps=(),
        maximum_interval=LONGEST_INTERVAL_DAYS,
        enable_fuzzing=False,
    )
    card, day, today = fsrs.Card(card_id=0), date.min, moment.astimezone().date()
    for each in past:
        # A clock may have been wrong, or put back.
        day = min(max(day, datetime.fromisoformat(each.time).astimezone().date()), today)
        rating = fsrs.Rating[each.rating(listing.difficulty).capitalize()]
        card, _ = scheduler.review_card(card, rating, _whole_day(day))
    return Review(
        problem=listing.id,
        title=listing.title,
        difficulty=listing.difficulty,
        pattern=pattern,
        due=card.due.date().isoformat(),
        days_left=(card.due.date() - today).days,
        recall=round(scheduler.get_card_retrievability(card, _whole_day(today)), 3),
        reviews=len(past),
        rating=past[-1].rating(listing.difficulty),
        reason=past[-1].in_words(),
        redo=redo,
    )


def _whole_day(day: date) -> datetime:
    """FSRS counts spans of 24 hours, and would take an evening and the next morning for one day."""
    return datetime.combine(day, time(), UTC)
