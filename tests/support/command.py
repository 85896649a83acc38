"""Runs the installed `judge` command."""

import subprocess
import sysconfig
from pathlib import Path

JUDGE = str(Path(sysconfig.get_path("scripts")) / "judge")


def run_judge(*arguments, timeout=300, **options):
    command = [JUDGE, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=timeout, **options)
