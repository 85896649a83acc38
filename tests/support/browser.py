"""Headless browsers for tests of pages. A conftest.py imports the fixtures that it needs.

`open_page` gives a Playwright page in Chromium, and needs `chromium`. `open_tab` runs its test in
Chromium and again in Firefox, and needs all four.
"""

import os
import shutil
from pathlib import Path

import pytest

from tests.support.tabs import ChromiumTab, FirefoxTab

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
FIREFOX_NAMES = ("firefox-esr", "firefox")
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
    executable = _on_path(CHROMIUM_NAMES)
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


# Playwright drives only its own build of Firefox, or one newer than Debian's.
@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    executable, folder = _on_path(FIREFOX_NAMES), tmp_path_factory.mktemp("firefox")
    from marionette_driver.marionette import Marionette

    browser = Marionette(
        bin=executable,
        headless=True,
        port=0,
        workspace=str(folder),
        gecko_log=str(folder / "gecko.log"),
        prefs={"ui.prefersReducedMotion": 1, "network.manage-offline-status": False},
    )
    try:
        browser.start_session()
        with browser.using_context("chrome"):
            browser.execute_script("Services.io.offline = true")
        yield browser
    finally:
        browser.cleanup()


@pytest.fixture(params=["chromium", pytest.param("firefox", marks=pytest.mark.slow)])
def open_tab(request):
    """As `open_page`, but it gives a `Tab`. In Firefox, only the one opened last can be used."""
    if request.param == "chromium":
        open_file = request.getfixturevalue("open_page")
        yield lambda path, **window: ChromiumTab(open_file(path, **window))
        return
    tab = FirefoxTab(request.getfixturevalue("firefox"))
    yield tab.open
    assert tab.complaints() == []


def _on_path(names):
    executable = next(filter(None, map(shutil.which, names)), None)
    if executable is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"there is no {names[0]} on PATH")
    return executable
