"""What feedback is wanted, and how much time it may take."""

import enum

from msgspec import Struct


class FeedbackSteps(enum.Flag):
    COUNTEREXAMPLE = enum.auto()
    MISTAKE_IN_ANSWERS = enum.auto()
    GROWTH_IF_TOO_COSTLY = enum.auto()
    GROWTH_ALWAYS = enum.auto()
    MISTAKE_IN_COST = enum.auto()
    SECOND_CALL = enum.auto()
    SLIPS = enum.auto()
    REPAIR = enum.auto()
    ENDLESS = enum.auto()


NO_FEEDBACK = FeedbackSteps(0)
ON_WRONG_OR_RAISED = (
    FeedbackSteps.COUNTEREXAMPLE
    | FeedbackSteps.MISTAKE_IN_ANSWERS
    | FeedbackSteps.ENDLESS
    | FeedbackSteps.SLIPS
)
ON_ANY_FAILURE = (
    ON_WRONG_OR_RAISED | FeedbackSteps.GROWTH_IF_TOO_COSTLY | FeedbackSteps.MISTAKE_IN_COST
)
ON_ACCEPTANCE = FeedbackSteps.SECOND_CALL | FeedbackSteps.GROWTH_ALWAYS
NEED_THE_MODEL = (
    FeedbackSteps.MISTAKE_IN_ANSWERS
    | FeedbackSteps.MISTAKE_IN_COST
    | FeedbackSteps.GROWTH_IF_TOO_COSTLY
    | FeedbackSteps.GROWTH_ALWAYS
    | FeedbackSteps.REPAIR
)


class Budgets(Struct, frozen=True, kw_only=True):
    """In seconds of CPU time or sleep, so that a busy machine gives the same feedback.

    With `math.inf` for a total, a step does all its work, and its result is the same every time.
    """

    probing: float = 0.6
    # After this long a probe counts as stalled; sooner for a solution that broke a limit.
    probe: float = 0.1
    probe_when_too_costly: float = 0.04
    shrinking: float = 2.0
    shrinking_candidate: float = 0.5
    shrinking_endless: float = 1.2
    # For the smallest input that seems endless: with its steps counted, and then as it was written.
    watching: float = 3.0
    unwatched: float = 0.25
    slips: float = 2.0
    growth: float = 3.2
    reference_growth: float = 1.2
    # The smallest size takes any sound solution milliseconds, so an endless loop is soon given up.
    first_growth_call: float = 0.25
    longest_growth_call: float = 0.6
    # Counts end the search for a repair well before this, unless the solution defeats them.
    repair: float = 12.0
