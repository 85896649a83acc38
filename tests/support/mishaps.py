"""Runs the installed command, with a mishap at a point that its own progress defines."""

import subprocess
import sys

from tests.support.command import JUDGE

PRELUDE = """\
import os, resource, runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)

def at(event, text, action, count=1):
    "Acts just before the audit event with this text in its first argument, the `count`th time."
    def hook(name, arguments):
        nonlocal count
        if name == event and text in str(arguments[0]) and (count := count - 1) == 0:
            action()
    sys.addaudithook(hook)

def fill_disk():
    "A limit on file size fails writes as a full disk does, for root too, and needs no mount."
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

def press_ctrl_c(*_):
    signal.raise_signal(signal.SIGINT)

def die():
    signal.raise_signal(signal.SIGKILL)
"""


def command_after(setup, *arguments):
    script = f"{PRELUDE}\n{setup}\nrunpy.run_path({JUDGE!r}, run_name='__main__')"
    return [sys.executable, "-P", "-c", script, *map(str, arguments)]


def run_judge_after(setup, *arguments, **options):
    """`setup` is Python, which may use the prelude's functions."""
    command = command_after(setup, *arguments)
    return subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
