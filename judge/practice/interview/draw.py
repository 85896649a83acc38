"""Choosing an interview's problems."""

import random
from collections import Counter

from judge.errors import InputError
from judge.practice.history import History
from judge.practice.interview.state import latest_interview
from judge.practice.review.schedule import schedule
from judge.practice.review.sittings import USUAL_MINUTES
from judge.problem.catalogue import Catalogue
from judge.problem.listing import Listing

DIFFICULTY_WEIGHTS = {"easy": 1, "medium": 4, "hard": 2}
MEDIUMS_BEFORE_HARD = 5
# There are few weak problems beside the unseen, and they teach more.
WEAK_WEIGHT = 5


def draw(catalogue: Catalogue, history: History, minutes: int, chance: random.Random) -> list[str]:
    """Unseen or weak problems of different patterns, whose usual times fit into `minutes`."""
    if not catalogue.listings:
        raise InputError("This set has no problems to ask. Check --set.")
    plan = schedule(catalogue, history)
    reviews = {each.problem: each for each in (*plan.due, *plan.upcoming)}
    strong = {
        problem
        for problem, review in reviews.items()
        if review.days_left > 0 and review.rating in ("good", "easy")
    }
    tried, last = {each.problem for each in history.attempts()}, latest_interview(history)
    just_asked = {each.problem for each in last.questions if each.opened} if last else set()
    pool = list(catalogue.listings)
    pool = [each for each in pool if each.id not in strong] or pool
    pool = [each for each in pool if each.id not in just_asked] or pool
    if sum(each.difficulty == "medium" for each in reviews.values()) < MEDIUMS_BEFORE_HARD:
        pool = [each for each in pool if each.difficulty != "hard"] or pool
    mastered = Counter(map(catalogue.pattern_of, strong))

    def weight(problem: Listing) -> float:
        own = DIFFICULTY_WEIGHTS[problem.difficulty] * (WEAK_WEIGHT if problem.id in tried else 1)
        return own / (1 + mastered[catalogue.pattern_of(problem.id)])

    drawn = []
    # Even the shortest interview has a problem.
    left = max(minutes, min(USUAL_MINUTES[each.difficulty] for each in pool))
    while pool := [each for each in pool if USUAL_MINUTES[each.difficulty] <= left]:
        (chosen,) = chance.choices(pool, [weight(each) for each in pool])
        drawn.append(chosen.id)
        left -= USUAL_MINUTES[chosen.difficulty]
        pattern = catalogue.pattern_of(chosen.id)
        pool.remove(chosen)
        pool = [e for e in pool if pattern is None or catalogue.pattern_of(e.id) != pattern]
    # Or the longest would mostly come first, which tells its difficulty.
    chance.shuffle(drawn)
    return drawn
