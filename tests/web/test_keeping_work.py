import signal

import pytest
from playwright.sync_api import expect

from tests.support.workspace import code_of, press_run, wait_until_connected, write_code

pytestmark = pytest.mark.slow

SAVES = "**/files/**"


def state_is(page, state):
    expect(page.locator(".save-state")).to_have_text(state)


def shows(page, text):
    expect(page.locator(".editor .cm-content")).to_contain_text(text)


def cut_off(page):
    page.route(SAVES, lambda route: route.abort())


def test_an_existing_file_is_found_untouched_and_keeps_its_form(served, browse):
    file = served.folder / "monday.py"
    saved = "# café\r\nclass Solution:\r\n\tdef twoSum(self, nums, target): pass\r\n"
    file.write_bytes(saved.encode("cp1252"))
    before = {each.name: each.stat().st_mtime_ns for each in served.folder.iterdir()}
    page = browse(served, "/problems/3sum")
    state_is(page, "Saved once you type")
    page.goto(f"{served.origin}/problems/two-sum")
    state_is(page, "Saved")
    assert {each.name: each.stat().st_mtime_ns for each in served.folder.iterdir()} == before
    page.keyboard.press("Control+e")
    page.keyboard.press("Control+End")
    page.keyboard.press("Tab")
    page.keyboard.insert_text("# é\n")
    state_is(page, "Saved")
    assert file.read_bytes() == (saved + "\t# é\r\n").encode("cp1252")


def test_a_change_on_disk_or_in_a_second_tab_is_shown(served, browse):
    file = served.folder / "valid_anagram.py"
    first, second = (browse(served, "/problems/valid-anagram") for _ in range(2))
    write_code(second, "# second tab\n")
    shows(first, "# second tab")
    file.write_text("# another editor\n")
    shows(first, "# another editor")
    expect(first.locator(".file-notice")).to_contain_text("changed elsewhere")
    file.unlink()
    expect(first.locator(".file-notice")).to_contain_text("moved or deleted")
    assert code_of(first) == "# another editor\n" and not file.exists()


def test_a_conflict_overwrites_nothing_and_keeps_the_version_that_loses(served, browse):
    file = served.folder / "group_anagrams.py"
    page = browse(served, "/problems/group-anagrams")
    for number, choice, winner, loser in (
        (1, "Keep mine", "# mine 1\n", "# theirs 1\n"),
        (2, "Use the file", "# theirs 2\n", "# mine 2\n"),
    ):
        cut_off(page)
        write_code(page, f"# mine {number}\n")
        file.write_text(f"# theirs {number}\n")
        page.unroute(SAVES)
        if number == 2:
            page.reload()
        expect(page.locator(".conflict")).to_contain_text(f"-# theirs {number}")
        assert file.read_text() == f"# theirs {number}\n"
        page.get_by_role("button", name=choice).click()
        state_is(page, "Saved")
        assert file.read_text() == code_of(page) == winner
        assert file.with_name(f"{file.name}.{number}.bak").read_text() == loser


def test_unsent_text_outlives_a_reload_and_a_closed_tab(served, browse):
    file = served.folder / "valid_sudoku.py"
    page = browse(served, "/problems/valid-sudoku")
    write_code(page, "# just typed\n")
    page.reload()
    shows(page, "# just typed")
    state_is(page, "Saved")

    page.context.route(SAVES, lambda route: route.abort())
    write_code(page, "# never sent\n")
    expect(page.locator(".file-notice.failure")).to_contain_text("kept in this browser")
    # The request that a closing page sends is not one that a route can stop.
    page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError()); }")
    page.close()
    assert file.read_text() == "# just typed\n"
    page.context.unroute(SAVES)
    again = browse(served, "/problems/valid-sudoku")
    shows(again, "# never sent")
    state_is(again, "Saved")
    assert file.read_text() == "# never sent\n"
    assert not [key for key in again.evaluate("Object.keys(localStorage)") if "draft" in key]


def test_reset_keeps_a_copy(served, browse):
    page = browse(served, "/problems/same-tree")
    write_code(page, "# an hour's work\n")
    page.get_by_role("button", name="Reset").click()
    shows(page, "NotImplementedError")
    assert (served.folder / "same_tree.py.1.bak").read_text() == "# an hour's work\n"


@pytest.mark.parametrize(
    ("problem", "changed", "kept_in"),
    [("plus-one", False, "plus_one.py"), ("jump-game", True, "jump_game.py.1.bak")],
)
def test_unsent_text_is_saved_from_another_files_page(problem, changed, kept_in, served, browse):
    page = browse(served, f"/problems/{problem}")
    cut_off(page)
    page.keyboard.press("Control+e")
    page.keyboard.press("Control+a")
    # Too long for the request that a closing page sends.
    text = f"# {'x' * 70_000}\n"
    page.evaluate("text => document.execCommand('insertText', false, text)", text)
    state_is(page, "Not saved")
    if changed:
        (served.folder / "jump_game.py").write_text("# theirs\n")
    page.goto("about:blank")
    page.unroute(SAVES)
    page.goto(f"{served.origin}/problems/single-number")
    expect(page.locator(".file-notice")).to_contain_text(f"is now in {kept_in}")
    assert (served.folder / kept_in).read_text().strip() == text.strip()


def test_a_save_whose_answer_is_lost_is_no_conflict(served, browse):
    page = browse(served, "/problems/min-stack")
    state_is(page, "Saved once you type")

    def lose_the_answer(route):
        if "# one" not in route.request.post_data:
            return route.continue_()
        route.fetch()
        route.abort()

    page.route(SAVES, lose_the_answer)
    write_code(page, "# one\n")
    state_is(page, "Not saved")
    write_code(page, "# two\n")
    state_is(page, "Saved")
    assert (served.folder / "min_stack.py").read_text() == "# two\n"


def test_a_tab_carries_on_after_the_server_is_killed_and_started_again(start_server, browse):
    server = start_server()
    page = browse(server, "/problems/contains-duplicate")
    server.stop(signal.SIGKILL)
    source = "def contains_duplicate(nums):\n    return len(set(nums)) < len(nums)\n"
    write_code(page, source)
    state_is(page, "Not saved")
    press_run(page)
    expect(page.locator(".file-notice.passing")).to_contain_text("Nothing can be run")
    with page.expect_event("load"):
        server.start()
    wait_until_connected(page)
    state_is(page, "Saved")
    assert (server.folder / "contains_duplicate.py").read_text() == code_of(page) == source
    press_run(page)
    expect(page.get_by_role("tabpanel", name="Result")).to_contain_text("passed")
