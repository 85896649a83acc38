"""The search that `judge explain` plays for Crawl Depth."""


def picture(links: list[list[int]], start: int, k: int) -> dict[str, object]:
    return {
        "starts": [start],
        "neighbours": links.__getitem__,
        "within": k,
        "others": range(len(links)),
        "words": {"state": "page", "states": "pages", "step": "link", "steps": "links"},
        "note": f"Each ring is one list of the answer. The crawl goes no deeper than k = {k}.",
    }
