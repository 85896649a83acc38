"""Joins the outcomes of a round trip's two children: one encodes, and the other decodes."""

from msgspec.structs import replace

from judge.sandbox.outcome import Ending, Outcome
from judge.sandbox.replies import Malformed, Reply, Returned

SHOWN_BYTES = 200


def texts_in(first: Outcome) -> list[bytes]:
    """The second child's cases: what the first returned, up to its first reply that is no text."""
    texts = []
    for reply in first.replies:
        if not isinstance(reply, Returned) or memoryview(reply.value)[0] != ord('"'):
            break
        texts.append(b"[%b]" % bytes(reply.value))
    return texts


def joined(first: Outcome, second: Outcome | None) -> Outcome:
    """As if one child had made both calls."""
    replies: list[Reply] = [
        replace(
            back, nanoseconds=there.nanoseconds + back.nanoseconds, steps=there.steps + back.steps
        )
        if isinstance(there, Returned) and isinstance(back, Returned)
        else back
        for there, back in zip(first.replies, second.replies if second else (), strict=False)
    ]
    last = second or first
    if len(replies) == len(texts_in(first)) and (not second or second.ending is Ending.FINISHED):
        # The second child did all that it was given, so any failure is the first's.
        replies += map(_as_failure, first.replies[len(replies) : len(replies) + 1])
        last = first
    both = [first, *filter(None, [second])]
    return replace(
        last,
        replies=replies,
        cpu_seconds=sum(each.cpu_seconds for each in both),
        slept_seconds=sum(each.slept_seconds for each in both),
        peak_mib=max(each.peak_mib for each in both),
        prints="".join(each.prints for each in both),
        printed_bytes=sum(each.printed_bytes for each in both),
    )


def _as_failure(reply: Reply) -> Reply:
    if not isinstance(reply, Returned):
        return reply
    text = bytes(memoryview(reply.value)[:SHOWN_BYTES]).decode(errors="ignore")
    return Malformed("Encoding must give a str, since nothing else is passed on.", text)
