"""`judge serve` in Chromium: how soon a result is on screen, and its memory over a long day."""

import contextlib
import shutil
import signal
import statistics
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import psutil

from benchmarks.starting import PAUSE_SECONDS, TIMES_THE_ROUNDS
from benchmarks.submitting import TIMED_PROBLEMS
from benchmarks.timing import JUDGE, REFERENCE, Goal, command_seconds, medians

if TYPE_CHECKING:
    from playwright.sync_api import Page

SUBMISSIONS, WARM_AFTER, SAMPLES = 500, 100, 20
SUBMITTED = "climbing-stairs"
ONE_WRONG_IN = 10
# From the key's own time stamp until a frame with the new verdict has been painted.
WATCH_FOR_RESULT = """() => {
  window.timed = new Promise((resolve) => addEventListener("keydown", function onKey(key) {
    if (key.key !== "Enter") return;
    removeEventListener("keydown", onKey, true);
    const bar = document.querySelector(".toolbar");
    new MutationObserver((_, observer) => {
      if (bar.dataset.finished === finished) return;
      observer.disconnect();
      const shown = document.querySelector("[role=tabpanel][aria-label=Result]").innerText;
      const stop = () => resolve([(performance.now() - key.timeStamp) / 1000, shown]);
      requestAnimationFrame(() => setTimeout(stop));
    }).observe(bar, { attributes: true });
    const finished = bar.dataset.finished;
  }, true));
}"""


def goals(folder: Path, rounds: int) -> Iterator[Goal]:
    (solutions := folder / "solutions").mkdir()
    for problem in *TIMED_PROBLEMS, SUBMITTED:
        shutil.copy(REFERENCE / problem / "solution.py", solutions / f"{problem}.py")
    with _serving(solutions) as (server, address), _browser() as page:
        for problem in TIMED_PROBLEMS:
            _open(page, address, problem)
            measures = {
                "cold": command_seconds(JUDGE, "run", solutions / f"{problem}.py"),
                "key": lambda: _edit_and_run(page),
            }
            seconds = medians(measures, TIMES_THE_ROUNDS * rounds)
            name = f"Run key to result on screen, {problem}"
            yield Goal(name, seconds["key"], "cold `judge run`", seconds["cold"], 0.5)
        _open(page, address, SUBMITTED)
        yield from _memory(page, server)


def _edit_and_run(page: "Page") -> float:
    """The edit is still unsaved when the key is pressed, as it usually is."""
    time.sleep(PAUSE_SECONDS)
    page.keyboard.insert_text("# Edited.\n")
    return _press(page, "Control+Enter", "passed")


def _memory(page: "Page", server: psutil.Process) -> Iterator[Goal]:
    """Every source is new, and some are wrong, so that feedback and repair have their share."""
    model = (REFERENCE / SUBMITTED / "solution.py").read_text()
    wrong = model.replace("return here", "return below")
    devtools = page.context.new_cdp_session(page)
    in_server, in_page = [], []
    for count in range(1, SUBMISSIONS + 1):
        is_wrong = count % ONE_WRONG_IN == 1
        page.keyboard.press("Control+a")
        page.keyboard.insert_text(f"{wrong if is_wrong else model}# {count}\n")
        _press(page, "Control+Shift+Enter", "Wrong answer" if is_wrong else "Accepted")
        in_server.append(_mib_with_descendants(server))
        if count in (WARM_AFTER, SUBMISSIONS):
            devtools.send("HeapProfiler.collectGarbage")
            in_page.append(devtools.send("Runtime.getHeapUsage")["usedSize"] / 2**20)
    early, late = (statistics.median(in_server[n - SAMPLES : n]) for n in (WARM_AFTER, SUBMISSIONS))
    after, against = f"after {SUBMISSIONS} submissions", f"after {WARM_AFTER}"
    yield Goal(f"Memory of the server and its processes {after}", late, against, early, 1.05, "MiB")
    yield Goal(f"The page's script heap {after}", in_page[1], against, in_page[0], None, "MiB")


def _mib_with_descendants(server: psutil.Process) -> float:
    total = 0
    for process in server, *server.children(recursive=True):
        with contextlib.suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 2**20


def _press(page: "Page", keys: str, wanted: str) -> float:
    page.evaluate(WATCH_FOR_RESULT)
    page.keyboard.press(keys)
    seconds, shown = page.evaluate("window.timed")
    if wanted not in shown:
        raise RuntimeError(f"The page should show {wanted!r}, and shows:\n{shown}")
    return float(seconds)


def _open(page: "Page", address: str, problem: str) -> None:
    page.goto(address.replace("/?", f"/problems/{problem}?"))
    page.wait_for_function("window.did_handshake")
    page.locator(".editor .cm-content").focus()


@contextlib.contextmanager
def _serving(solutions: Path) -> Iterator[tuple[psutil.Process, str]]:
    command = [JUDGE, "serve", str(solutions), "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield psutil.Process(server.pid), server.stdout.readline().decode().strip()
        finally:
            server.send_signal(signal.SIGTERM)


@contextlib.contextmanager
def _browser() -> Iterator["Page"]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        with contextlib.closing(browser):
            yield browser.new_page(viewport={"width": 1280, "height": 800})
