"""Whole commands, beside other ways of running the same cases."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks import contestants, lock_cases
from benchmarks.timing import Goal, medians

MANY = 100
CONTESTANTS = {
    "ours": contestants.this_judge,
    "one plain process": contestants.one_process,
    "`python -I -S` per case": contestants.process_per_case,
    "bubblewrap per case": contestants.bubblewrap,
    "DMOJ": contestants.dmoj,
}


def goals(folder: Path, rounds: int) -> Iterator[Goal]:
    workloads = {
        "one": lock_cases.tiny(folder, 1),
        "many": lock_cases.tiny(folder, MANY),
        "full": lock_cases.full_size(folder, 30),
    }
    measures = {
        f"{size} {name}": measure
        for size, workload in workloads.items()
        for name, contestant in CONTESTANTS.items()
        if (measure := contestant(workload))
    }
    seconds = medians(measures, rounds)
    case_ms = {
        name: 1000 * (seconds[f"many {name}"] - seconds[f"one {name}"]) / (MANY - 1)
        for name in CONTESTANTS
        if f"one {name}" in seconds
    }
    per_case = {"`python -I -S` per case": 0.3, "bubblewrap per case": None, "DMOJ": 1 / 35}
    for peer, target in per_case.items():
        yield Goal("Tiny case, as shipped", case_ms["ours"], peer, case_ms.get(peer), target, "ms")
    for peer in list(CONTESTANTS)[1:]:
        target = 1.0 if peer == "one plain process" else None
        ours, theirs = seconds["full ours"], seconds.get(f"full {peer}")
        yield Goal("30 full-size cases, whole command", ours, peer, theirs, target)
    ours, theirs = seconds["one ours"], seconds.get("one DMOJ")
    yield Goal("`judge run`, one tiny case", ours, "DMOJ", theirs, 0.6)
