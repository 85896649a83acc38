"""The folders that the judge writes to."""

import os
from pathlib import Path

APPLICATION = "ripple-judge"


def cache_folder() -> Path:
    if home := os.environ.get("JUDGE_HOME"):
        return Path(home).expanduser() / "cache"
    import platformdirs

    return platformdirs.user_cache_path(APPLICATION, appauthor=False)


def data_folder() -> Path:
    if home := os.environ.get("JUDGE_HOME"):
        return Path(home).expanduser()
    import platformdirs

    return platformdirs.user_data_path(APPLICATION, appauthor=False)
