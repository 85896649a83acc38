"""The real `judge serve`, opened in Chromium. A conftest.py imports the fixtures that it needs.

`served` is one server for a module's tests, with a folder and a history of its own. `start_server`
starts more, for a test that stops one or prepares its history. `browse` opens a page of either.
"""

import os
import signal
import subprocess
from urllib.parse import urlsplit

import pytest

from tests.support.command import JUDGE, run_judge

WAIT_MS = 30_000


class Server:
    def __init__(self, folder, home, *options, port=0):
        self.folder, self.home, self._options, self.port = folder, home, options, port
        # The folder for caches is shared, since filling it takes seconds.
        shared_cache = os.path.join(os.environ["JUDGE_HOME"], "cache")
        home.mkdir(exist_ok=True)
        if not (home / "cache").exists():
            (home / "cache").symlink_to(shared_cache)
        self.environment = {**os.environ, "JUDGE_HOME": str(home)}
        self.start()

    def start(self):
        """Again on the same port, after `stop`."""
        self._errors = self.home / "server-errors.txt"
        command = [JUDGE, "serve", "--no-browser", "--port", str(self.port), *self._options]
        with self._errors.open("w") as errors:
            self.process = subprocess.Popen(
                list(map(str, command)),
                cwd=self.folder,
                env=self.environment,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
        self.address = self.process.stdout.readline().strip()
        assert self.address, self._errors.read_text()
        parts = urlsplit(self.address)
        self.port, self.origin = parts.port, f"http://{parts.netloc}"
        self.key = parts.query.removeprefix("key=")

    def stop(self, with_signal=signal.SIGINT):
        """The test fails if the server logged anything but its greeting."""
        self.process.send_signal(with_signal)
        try:
            self.process.communicate(timeout=30)
        finally:
            self.process.kill()
        assert self._errors.read_text().splitlines()[1:] == [], self._errors.read_text()
        return self.process.returncode

    def judge(self, *arguments):
        """A command with the same folder and history."""
        return run_judge(*arguments, cwd=self.folder, env=self.environment)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("solutions"), tmp_path_factory.mktemp("history"))
    yield server
    server.stop()


@pytest.fixture
def start_server(tmp_path_factory):
    servers = []

    def start(*options, folder=None, home=None):
        folder = folder or tmp_path_factory.mktemp("solutions")
        servers.append(Server(folder, home or tmp_path_factory.mktemp("history"), *options))
        return servers[-1]

    yield start
    for server in servers:
        if server.process.returncode is None:
            server.stop()


@pytest.fixture
def browse(chromium):
    """Opens a server's page, connected. A test's pages are tabs of one fresh browser profile.

    The test fails if a page throws, logs an error other than a failed request, or asks anything
    of another host.
    """
    complaints = []
    context = chromium.new_context()
    context.set_default_timeout(WAIT_MS)

    def on_console(line):
        is_a_lost_request = "Failed to load resource" in line.text or "WebSocket" in line.text
        if line.type == "error" and not is_a_lost_request:
            complaints.append(line.text)

    def open_page(server, path="/", width=1280, height=800, scheme="light"):
        own = (f"{server.origin}/", "data:", "blob:", "about:")
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        page.on("console", on_console)
        page.on("pageerror", lambda error: complaints.append(error.stack))
        page.on("request", lambda sent: sent.url.startswith(own) or complaints.append(sent.url))
        page.goto(f"{server.origin}{path}{'&' if '?' in path else '?'}key={server.key}")
        wait_until_connected(page)
        return page

    from playwright.sync_api import expect

    expect.set_options(timeout=WAIT_MS)
    yield open_page
    context.close()
    assert complaints == []


def wait_until_connected(page):
    page.wait_for_function("window.did_handshake && window.socket.connected")


def write_code(page, source):
    """In place of the editor's text, as a paste would."""
    page.locator(".editor .cm-content").focus()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(source)


def code_of(page):
    return page.evaluate("getElement(document.querySelector('.editor')).text()")


def press_run(page):
    page.keyboard.press("Control+Enter")


def press_submit(page):
    page.keyboard.press("Control+Shift+Enter")
