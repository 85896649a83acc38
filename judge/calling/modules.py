"""The modules that every solution may use."""

# In this order: of two equal names, the later wins.
PREIMPORTED_MODULES = (
    *("sys", "json", "datetime", "statistics"),
    *("typing", "string", "re", "collections", "heapq", "bisect", "copy", "math", "random"),
    *("itertools", "functools", "operator", "sortedcontainers"),
)
OTHER_MODULES = (
    *("abc", "array", "cmath", "collections.abc", "contextlib", "dataclasses"),
    *("decimal", "enum", "fractions", "graphlib", "numbers", "pprint", "queue"),
    *("textwrap", "time", "__future__"),
)
ALLOWED_MODULES = frozenset(PREIMPORTED_MODULES + OTHER_MODULES)
