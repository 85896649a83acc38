import pytest
from playwright.sync_api import expect

from tests.support.workspace import press_run, press_submit, write_code

pytestmark = pytest.mark.slow

RIGHT = "def contains_duplicate(nums):\n    return len(set(nums)) < len(nums)\n"


def test_a_problem_is_solved_and_the_command_line_agrees(served, browse):
    page = browse(served, "/problems/contains-duplicate")
    write_code(page, RIGHT)
    press_run(page)
    press_submit(page)
    expect(page.get_by_role("tabpanel", name="Result")).to_contain_text("Accepted")
    expect(page.locator(".save-state")).to_have_text("Saved")
    assert served.judge("submit", "contains_duplicate.py").returncode == 0
