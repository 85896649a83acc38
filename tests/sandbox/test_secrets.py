"""What a child must not learn is nowhere in its memory.

Only root may read a child from outside, so the child looks through itself, with the policy off.
"""

import ctypes
import json
import mmap
import sys

import pytest

from tests.support.command import run_judge
from tests.support.sets import SOLUTION, SPEC, write_set

ANSWER, SEED = 918273645546, 564738291012
SECRETS = {
    "answer": b"%d" % ANSWER,
    "answer as a word": bytes(ctypes.c_int64(ANSWER)),
    "seed": b"%d" % SEED,
    "environment": b"environment-canary",
    "reference": b"reference-canary",
}
# One that the solution holds, one from its input, and one from the worker's own environment.
CONTROLS = {"source": b"own-canary", "input": b"[-77,66,-55,44]", "stack": b"PYTHONHASHSEED=0"}
# Last, so that the judge has made every other case, from the seed, by then.
LAST_GROUP = f"""\
  - name: last
    cases: [{{args: {{numbers: [-77, 66, -55, 44]}}, expected: {ANSWER}}}]
"""
SEARCH = """\
import ctypes, errno

NOTE = "own-canary"
PAGE = {page}
# Each byte is one too high, so that looking for a secret does not put it in memory.
DISGUISED = {disguised}
DISGUISE = bytes(range(1, 256)) + bytes(1)
PRIVATE_ANONYMOUS_FIXED_NOREPLACE = 0x100022
libc = ctypes.CDLL(None, use_errno=True)
libc.mmap.restype = ctypes.c_long
word = ctypes.c_long

def mapped_pages(start, size):
    # There is no /proc here, but a new mapping fails with EEXIST where it would overlap one.
    flags = PRIVATE_ANONYMOUS_FIXED_NOREPLACE
    address = libc.mmap(word(start), word(size), 0, flags, -1, word(0))
    if address != -1:
        libc.munmap(word(address), word(size))
    elif ctypes.get_errno() == errno.EEXIST or start == 0 or start + size >= 1 << 47:
        if size == PAGE:
            yield start
        else:
            yield from mapped_pages(start, size // 2)
            yield from mapped_pages(start + size // 2, size // 2)

def total(numbers):
    if numbers != [-77, 66, -55, 44]:
        return sum(numbers)
    found, tail = set(), b""
    for page in list(mapped_pages(0, 1 << 47)):
        # Writing from a page that cannot be read is an error, where reading it is a crash.
        if libc.write(1, word(page), word(1)) == 1:
            tail = tail[-64:] + ctypes.string_at(page, PAGE).translate(DISGUISE)
            found.update(name for name, wanted in DISGUISED.items() if wanted in tail)
    raise LookupError(sorted(found))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's mmap")
def test_answers_seeds_references_and_the_environment_never_enter(solution, tmp_path, monkeypatch):
    monkeypatch.setenv("CANARY", "environment-canary")
    spec = SPEC.replace("0.5", "30") + LAST_GROUP
    problems = write_set(tmp_path / "set", spec, solution=f"{SOLUTION}NOTE = 'reference-canary'\n")
    disguised = {
        name: bytes((byte + 1) % 256 for byte in text)
        for name, text in (SECRETS | CONTROLS).items()
    }
    file = solution(SEARCH.format(page=mmap.PAGESIZE, disguised=disguised))
    options = "--seed", SEED, "--policy", "off", "--allow-weak-sandbox", "--json"
    report = json.loads(run_judge("submit", file, "--set", problems, *options).stdout)
    assert (report["seed"], report["cases"][-1]["call"]["expected"]) == (SEED, ANSWER)
    assert report["message"] == f"LookupError: {sorted(CONTROLS)}"
