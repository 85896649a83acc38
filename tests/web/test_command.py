import re
import socket
import subprocess
import sys

import psutil
import pytest
from playwright.sync_api import expect

from tests.support.command import run_judge
from tests.support.processes import is_alive, wait_until
from tests.support.workspace import press_submit, write_code

WITHOUT_THE_EXTRA = "import sys; sys.modules['nicegui'] = None; from judge.cli import main; main()"


def test_without_the_extra_it_says_how_to_get_it(tmp_path):
    command = [sys.executable, "-c", WITHOUT_THE_EXTRA, "serve"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert "ripple-judge[web]" in done.stderr and "make serve" in done.stderr


def test_what_cannot_be_served_is_named_and_no_folder_is_left(tmp_path):
    (file := tmp_path / "file.py").touch()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        for arguments, cause in (
            ([file], "file.py is a file"),
            ([tmp_path / "new", "--port", port], f"Port {port} cannot be used"),
            ([tmp_path / "new", "--port", 0, "--set", tmp_path], "is not a problem set"),
        ):
            done = run_judge("serve", "--no-browser", *arguments, timeout=60)
            assert (done.returncode, done.stdout) == (2, "") and cause in done.stderr
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.slow
def test_ctrl_c_in_the_middle_of_a_run_leaves_only_the_solution(start_server, browse):
    server = start_server()
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?key=[\w-]{32}", server.address)
    page = browse(server, "/problems/two-sum")
    write_code(page, "def two_sum(nums, target):\n    while True:\n        pass\n")
    expect(page.locator(".save-state")).to_have_text("Saved")
    press_submit(page)
    expect(page.get_by_role("button", name="Cancel")).to_be_visible()
    family = psutil.Process(server.process.pid).children(recursive=True)
    assert family and server.stop() == 130
    wait_until(lambda: not any(map(is_alive, family)))
    assert [each.name for each in server.folder.iterdir()] == ["two_sum.py"]
