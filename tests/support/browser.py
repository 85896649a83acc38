"""Headless Chromium for tests of pages. A conftest.py imports `chromium` and `open_page`."""

import os
import shutil
from pathlib import Path

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


# Module scope, because only one Playwright may be running in a thread at a time.
@pytest.fixture(scope="module")
def chromium():
    executable = next(filter(None, map(shutil.which, NAMES)), None)
    if executable is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("there is no Chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def open_page(chromium):
    """Opens an HTML file. The test fails if the page logs an error, throws or loads anything."""
    complaints = []
    context = chromium.new_context(offline=True)
    context.set_default_timeout(15_000)

    def open_file(path, width=1280, height=900, scheme="light"):
        address = Path(path).absolute().as_uri()
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        page.on("console", lambda line: line.type == "error" and complaints.append(line.text))
        page.on("pageerror", lambda error: complaints.append(error.stack))
        page.on("request", lambda sent: sent.url != address and complaints.append(sent.url))
        page.goto(address)
        return page

    yield open_file
    context.close()
    assert complaints == []
