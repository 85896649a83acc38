"""The folders that the judge writes to."""

import os
from pathlib import Path

APPLICATION = "ripple-judge"
# For a user without a home. Nothing can be kept below it, so the cache always misses.
# A shared temporary folder would let other users plant a cached system-call filter.
NOWHERE = Path(os.devnull)


def cache_folder() -> Path:
    return _folder(for_cache=True)


def data_folder() -> Path:
    return _folder(for_cache=False)


def history_path() -> Path:
    return data_folder() / "history.sqlite3"


def _folder(for_cache: bool) -> Path:
    try:
        if home := os.environ.get("JUDGE_HOME"):
            return Path(home, "cache" if for_cache else "").expanduser()
        import platformdirs

        find = platformdirs.user_cache_path if for_cache else platformdirs.user_data_path
        folder = find(APPLICATION, appauthor=False)
    except RuntimeError:
        return NOWHERE
    # Older releases of platformdirs leave the ~ in place.
    return NOWHERE if folder.parts[0] == "~" else folder
