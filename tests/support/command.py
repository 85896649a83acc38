"""Runs the installed `judge` command, or the one that JUDGE_UNDER_TEST names."""

import os
import signal
import subprocess
import sysconfig
from pathlib import Path

JUDGE = os.environ.get("JUDGE_UNDER_TEST") or str(Path(sysconfig.get_path("scripts")) / "judge")


def run_judge(*arguments, timeout=300, **options):
    command = [JUDGE, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=timeout, **options)


def start_judge(*arguments):
    """It can be interrupted even if the tests run as a background job, which ignores SIGINT."""
    return subprocess.Popen(
        [JUDGE, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
