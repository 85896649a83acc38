"""A small set, so that whole submissions are quick, and ways to work the problem page."""

import pytest
from playwright.sync_api import expect

from tests.support.sets import SOLUTION, SPEC, write_set
from tests.support.workspace import Server, press_run, press_submit, write_code

TEACHING = """\
hints: [Start from <b>nothing</b>., Add each `number`.]
lesson: {idea: Keep a running sum., time: O(n), space: O(1), pitfalls: [Empty.], interview: I add.}
"""
# So that each test has a history and a file of its own.
PROBLEMS = ("verdicts", "fixing", "growing", "pasting", "learning", "restoring", "marking")
SKIPS_FIRST = """def total(numbers):
    result = 0
    for at in range(1, len(numbers)):
        result += numbers[at]
    return result
"""


@pytest.fixture(scope="module")
def toy_server(tmp_path_factory):
    root = tmp_path_factory.mktemp("set")
    for name in PROBLEMS:
        write_set(root, SPEC.replace("id: total", f"id: {name}") + TEACHING, name)
    broken = SOLUTION.replace("sum(numbers)", "1 // 0")
    write_set(root, SPEC.replace("id: total", "id: broken"), "broken", solution=broken)
    folder, home = tmp_path_factory.mktemp("solutions"), tmp_path_factory.mktemp("history")
    server = Server(folder, home, "--set", root)
    server.root = root
    yield server
    server.stop()


def judged(page, source=None, submit=False):
    """Gives the result's pane, once the judging has ended."""
    toolbar = page.locator(".toolbar")
    count = int(toolbar.get_attribute("data-finished"))
    if source is not None:
        write_code(page, source)
    (press_submit if submit else press_run)(page)
    expect(toolbar).to_have_attribute("data-finished", str(count + 1))
    return page.get_by_role("tabpanel", name="Result")


def pane(page, name):
    page.get_by_role("tab", name=name).click()
    return page.get_by_role("tabpanel", name=name)


def press(within, name):
    """By keyboard."""
    within.get_by_role("button", name=name).first.press("Enter")
