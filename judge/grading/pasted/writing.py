"""A case's arguments as text that can be pasted back."""

import msgspec

from judge.grading.pasted.literals import WIDE_SPACES
from judge.problem.model import Args
from judge.problem.signature import CALLS, Signature


def as_pasted(args: Args, signature: Signature) -> str:
    """On one line, and never cut short."""
    if signature.kind == "class" and list(args) == signature.names:
        *given, calls = args.values()
        names = [signature.name, *(call[0] for call in calls)]
        return f"{_json(names)} {_json([given, *(call[1:] for call in args[CALLS])])}"
    return ", ".join(f"{name} = {_json(value)}" for name, value in args.items())


def _json(value: object) -> str:
    # Pasted as it is, a non-breaking space would be read as a plain one.
    return WIDE_SPACES.sub(
        lambda space: f"\\u{ord(space[0]):04x}", msgspec.json.encode(value).decode()
    )
