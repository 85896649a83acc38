from reference.evidence import Call, Evidence, failed, passed, stalled


def carry_never_ends(call: Call) -> bool:
    return bool(min(call["args"].values()) < 0 <= call["expected"])


def stalls_on_mixed_signs(evidence: Evidence) -> bool:
    stalls, finished = stalled(evidence), passed(evidence)
    if failed(evidence) or len(stalls) < 2 or len(finished) < 2:
        return False
    return all(map(carry_never_ends, stalls)) and not any(map(carry_never_ends, finished))
