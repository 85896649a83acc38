"""Whether a failure may be the WebAssembly guest's doing, where it differs from CPython."""

import re
import sys
from collections.abc import Iterable, Sequence

from judge.calling.modules import ALLOWED_MODULES
from judge.grading.results import Verdict

WORD_SIZE = "sizes and indexes have 32 bits"
# By what an error's message holds.
ERRORS = {
    r"C (?:ssize_t|size_t|long|unsigned long)\b|index-sized|<= sys\.maxsize": WORD_SIZE,
    r"OverflowError: .{0,60}(?:too long|too many digits|greater than maximum)": WORD_SIZE,
    r"The interpreter crashed": "Python crashed",
}
# By the verdict, and what the source holds.
USES = (
    (Verdict.WRONG_ANSWER, r"(?<![\w.])hash\(", "hashes have 32 bits"),
    (Verdict.WRONG_ANSWER, r"\b(?:getsizeof|calcsize|itemsize)\b", WORD_SIZE),
    (
        Verdict.TIME_LIMIT,
        r"\b(?:time|monotonic|perf_counter|process_time|now)(?:_ns)?\(\)",
        "reading a clock is slow",
    ),
    # All else takes less room, or the same.
    (
        Verdict.MEMORY_LIMIT,
        r"\b(?:bytearray|array|StringIO|BytesIO)\(",
        "a growing buffer can need more memory",
    ),
)
MISSING = re.compile(r"No module named '(\w+)|module '(\w+)' has no attribute '(\w+)'")
SYSTEM_MODULES = ("os", "select", "signal", "socket", "time")


def third_party(modules: Iterable[str]) -> list[str]:
    """The packages among them that the guest cannot have."""
    packages = {each.partition(".")[0] for each in modules if each not in ALLOWED_MODULES}
    return sorted(packages - sys.stdlib_module_names)


def guest_limit(
    verdicts: Iterable[Verdict], messages: Iterable[str], source: str, allowed: Sequence[str]
) -> str | None:
    """In our own words, which a submission cannot choose. They follow "in WebAssembly,"."""
    text, failed = "\n".join(messages), set(verdicts)
    for package in third_party(allowed):
        if re.search(rf"\b{re.escape(package)}\b", source):
            return f"there is no `{package}`"
    for module, owner, name in MISSING.findall(text):
        if module in sys.stdlib_module_names:
            return f"there is no `{module}`"
        if owner in SYSTEM_MODULES and hasattr(sys.modules.get(owner), name):
            return f"a part of `{owner}` is missing"
    for pattern, limit in ERRORS.items():
        if re.search(pattern, text):
            return limit
    for verdict, pattern, limit in USES:
        if verdict in failed and re.search(pattern, source):
            return limit
    return None
