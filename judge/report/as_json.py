"""Any result as JSON."""

import json

import msgspec


def to_json(result: object) -> str:
    """What `--json` prints for a result of the API. It is ASCII, and so inert in a terminal."""
    return json.dumps(msgspec.to_builtins(result))
