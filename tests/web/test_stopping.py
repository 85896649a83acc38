import json
import re

import psutil
import pytest
from playwright.sync_api import expect

from tests.support.processes import ENDLESS, is_alive, wait_until
from tests.support.sets import SPEC, write_set
from tests.support.workspace import press_run, press_submit, write_code

pytestmark = pytest.mark.slow

# It passes the example, so there is progress to show.
ENDLESS_LATER = """def total(numbers):
    while not numbers:
        pass
    return sum(numbers)
"""


@pytest.fixture
def patient(start_server, tmp_path):
    """No time limit ends a run before the test does."""
    spec = SPEC.replace("cpu_seconds: 0.5", "cpu_seconds: 120")
    return start_server("--set", write_set(tmp_path, spec))


def test_an_endless_loop_leaves_the_page_responsive_until_cancel_or_ctrl_c(
    patient, browse, tmp_path
):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?key=[\w-]{32}", patient.address)
    page = browse(patient, "/problems/total")
    write_code(page, ENDLESS_LATER)
    press_submit(page)
    expect(page.locator(".progress")).to_contain_text("passed")
    page.keyboard.insert_text("# typed meanwhile")
    expect(page.locator(".save-state")).to_have_text("Saved")
    assert (patient.folder / "total.py").read_text() == ENDLESS_LATER + "# typed meanwhile"
    assert page.request.get(patient.origin).ok

    cancel = page.get_by_role("button", name="Cancel")
    cancel.press("Enter")
    expect(page.get_by_role("tabpanel", name="Result")).to_contain_text("Cancelled")
    expect(page.locator(".editor .cm-content")).to_be_focused()
    expect(cancel).to_be_hidden()
    (standing,) = json.loads(patient.judge("list", "--json", "--set", tmp_path).stdout)
    assert standing["attempts"] == 0

    write_code(page, ENDLESS)
    press_run(page)
    expect(cancel).to_be_visible()
    family = psutil.Process(patient.process.pid).children(recursive=True)
    assert family and patient.stop() == 130
    wait_until(lambda: not any(map(is_alive, family)))
    assert [each.name for each in patient.folder.iterdir()] == ["total.py"]
