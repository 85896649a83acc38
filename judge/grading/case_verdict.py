"""What one case's outcome means for the solution."""

from typing import Any

import msgspec

from judge.grading.results import Verdict
from judge.problem.display.python_text import brief
from judge.sandbox import replies

HOW_TO_ANSWER = "Take the input from the function's arguments, and return the answer."
# A child is stopped at this many times its limit.
KILL_FACTOR = 1.5
SHOWN_CHARACTERS = 240


class CaseVerdict(msgspec.Struct, frozen=True):
    verdict: Verdict
    message: str = ""
    # The answer as JSON, if it is plain data of a fair size. Otherwise `got_text` may tell of it.
    encoded_got: bytes | None = None
    got_text: str | None = None
    repeats_values: bool = False
    # For a runtime error: the name of the exception, or of the way in which the child ended.
    error: str = ""
    blamed_line: int = 0
    stack: replies.Stack = ()
    frames_left_out: int = 0
    # Right code can fail in these ways too, so a person should look.
    hit_interpreter_limit: bool = False
    over_total_limit: bool = False
    missing_name: str = ""
    # The cause is a top-level statement that was passed over, so the input is beside the point.
    while_loading: bool = False

    @property
    def has_failing_input(self) -> bool:
        return not (self.over_total_limit or self.while_loading)

    @property
    def got(self) -> Any:
        return msgspec.UNSET if self.encoded_got is None else msgspec.json.decode(self.encoded_got)

    @property
    def faulty_line(self) -> int:
        """0 if no line is to blame."""
        return self.stack[-1][0] if self.stack else self.blamed_line

    @property
    def got_as_text(self) -> str | None:
        return self.got_text if self.encoded_got is None else brief(self.got, SHOWN_CHARACTERS)
