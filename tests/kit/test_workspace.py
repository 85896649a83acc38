"""A kit in the browser."""

import pytest
from playwright.sync_api import expect

from tests.kit.toy import IGNORES_NEGATIVES, RIGHT, STARTER
from tests.support.workspace import code_of
from tests.web.panes import judged, pane, press


@pytest.mark.slow
def test_a_student_works_through_a_problem(kit, start_server, browse):
    server = start_server("--set", kit)
    page = browse(server, "/problems/total")
    assert code_of(page) == STARTER
    tabs = page.get_by_role("tab").all_inner_texts()
    assert "Playback" in tabs and not {"Hints", "Lesson"} & set(tabs)

    result = judged(page, IGNORES_NEGATIVES, submit=True)
    expect(result).to_contain_text("Smallest failing public case")
    press(result, "Play this run")
    expect(page.get_by_role("tabpanel", name="Playback")).to_contain_text("max(number, 0)")

    result = judged(page, RIGHT, submit=True)
    expect(result.locator(".verdict")).to_have_text("Accepted on the public cases")
    expect(result.get_by_role("button")).to_have_count(0)

    pane(page, "Cases").get_by_label("Your cases").fill("numbers = [7, 7, 7]")
    result = judged(page)
    expect(result.locator(".verdict")).to_have_text("Ran, but not fully checked")
    expect(result.locator(".expected")).to_have_text("not known")
    assert (server.folder / "adding.py").read_text() == RIGHT

    setup = browse(server, "/interview").locator(".interview-setup")
    expect(setup).to_contain_text("a kit cannot check it")
    expect(setup).not_to_contain_text("lesson")

    # Its first problem is either of the two, so each kind of strip is seen once.
    setup.get_by_role("button", name="Start the interview").click()
    expect(setup.page.get_by_role("timer")).to_be_visible()
    strips = [
        browse(server, f"/problems/{each}").get_by_role("region", name="Interview").inner_text()
        for each in ("total", "pick")
    ]
    said = " ".join(strips)
    assert "Think aloud." in said and "An interview is running." in said and "withheld" not in said
