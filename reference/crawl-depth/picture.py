"""The search that `judge explain` plays for Crawl Depth."""

from typing import Any


def conclusion(found: Any) -> str:
    rings = max(found.costs.values()) + 1
    lists = "list" if rings == 1 else "lists"
    return f"The start is a ring too, so the answer is a list of {rings} {lists}, one a ring."


def picture(links: list[list[int]], start: int, k: int) -> dict[str, object]:
    return {
        "starts": [start],
        "neighbours": links.__getitem__,
        "within": k,
        "others": range(len(links)),
        "words": {"state": "page", "states": "pages", "step": "link", "steps": "links"},
        "conclusion": conclusion,
        "note": f"Each ring is one list of the answer. The crawl goes no deeper than k = {k}.",
    }
