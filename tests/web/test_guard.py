import http.client
import json
import re
from importlib.metadata import version

import psutil
import pytest

pytestmark = pytest.mark.slow

FRAMEWORK = f"/_nicegui/{version('nicegui')}"
SOCKET = "/_nicegui_ws/socket.io/?EIO=4&transport="
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "c2l4dGVlbiBsZXR0ZXJzIQ==",
}
PRIVATE = "# not for the workspace"


def ask(server, path, headers=None, body=None):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    try:
        connection.request("POST" if body else "GET", path, body, headers or {})
        response = connection.getresponse()
        response.text = "" if response.status == 101 else response.read().decode(errors="replace")
        return response
    finally:
        connection.close()


@pytest.fixture(scope="module")
def cookie(served):
    header = ask(served, f"/?key={served.key}").headers["Set-Cookie"]
    assert "HttpOnly" in header and "SameSite=Strict" in header
    return {"Cookie": header.partition(";")[0]}


@pytest.fixture(scope="module")
def files(served, cookie):
    return re.search(r"/files/\w+/", ask(served, "/problems/two-sum", cookie).text)[0]


@pytest.fixture(scope="module")
def outside(tmp_path_factory):
    file = tmp_path_factory.mktemp("outside") / "private.py"
    file.write_text(f"{PRIVATE}\ndef two_sum(nums, target): pass\n")
    return file


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/", {}, 200),
        ("/problems/two-sum", {}, 200),
        ("/problems/no-such-problem", {}, 404),
        ("/no/such/page", {}, 404),
        ("/workspace.js", {}, 200),
        (f"{FRAMEWORK}/static/nicegui.js", {}, 200),
        (f"{SOCKET}polling", {}, 200),
        (f"{SOCKET}websocket", UPGRADE, 101),
    ],
)
def test_everything_needs_the_key_or_its_cookie_and_the_right_host_and_origin(
    served, cookie, path, headers, status
):
    keyed = f"{path}{'&' if '?' in path else '?'}key="
    assert ask(served, keyed + served.key, headers).status == status
    assert ask(served, path, {**headers, **cookie, "Origin": served.origin}).status == status
    refused = [
        (path, {}),
        (keyed, {}),
        (keyed + served.key[:-1], {}),
        (keyed + "%C3%A9%FF", {}),
        (path, {"Cookie": cookie["Cookie"][:-1]}),
        (path, {**cookie, "Sec-Fetch-Site": "same-site"}),
        *(
            (keyed + served.key, {**cookie, name: value})
            for name, value in [
                ("Host", f"example.test:{served.port}"),
                ("Host", f"127.0.0.1.example.test:{served.port}"),
                ("Host", "127.0.0.1"),
                ("Origin", "http://example.test"),
                ("Origin", f"http://127.0.0.1:{served.port + 1}"),
                ("Origin", "null"),
            ]
        ),
    ]
    for address, extra in refused:
        response = ask(served, address, {**headers, **extra})
        assert (response.status, response.headers["Set-Cookie"]) == (403, None), (address, extra)


def test_it_listens_on_loopback_alone(served):
    connections = psutil.Process(served.process.pid).net_connections()
    listening = [tuple(each.laddr) for each in connections if each.status == psutil.CONN_LISTEN]
    assert listening == [("127.0.0.1", served.port)]


def test_a_save_needs_the_cookie_and_a_sound_request(served, cookie, files):
    edit = json.dumps({"base": "", "text": "pass\n"})
    assert ask(served, f"{files}new.py", {}, edit).status == 403
    assert ask(served, f"{files}new.py", cookie, "[not json").status == 422
    assert ask(served, "/files/another-folder/new.py", cookie, edit).status == 404
    assert not (served.folder / "new.py").exists()
    assert ask(served, f"{files}new.py", cookie, edit).status == 200
    assert (served.folder / "new.py").read_text() == "pass\n"


def test_no_file_outside_the_folder_is_read_or_written(served, cookie, files, outside):
    before = outside.read_bytes()
    (served.folder / "two_sum.py").symlink_to(outside)
    (served.folder / "dangling.py").symlink_to(outside.with_name("made.py"))
    page = ask(served, "/problems/two-sum", cookie).text
    assert "two_sum_2.py" in page and PRIVATE not in page

    upwards = f"../{outside.parent.name}/private.py"
    for name in "two_sum.py", "dangling.py", upwards, upwards.replace("/", "%2F"), "a%00.py":
        for edit in {}, {"text": "pass"}, {"text": "pass", "keep": "file"}:
            response = ask(served, files + name, cookie, json.dumps({"base": "", **edit}))
            assert response.status in (404, 422) and PRIVATE not in response.text
    assert list(outside.parent.iterdir()) == [outside] and outside.read_bytes() == before

    modules = re.search(rf"{FRAMEWORK}/esm/\w+/", page)[0]
    routes = [f"{FRAMEWORK}/{each}/" for each in ("static", "libraries", "components")]
    for route in *routes, modules, "/problems/", "/":
        for path in str(outside), "../" * 20 + str(outside), "..%2F" * 20 + str(outside):
            response = ask(served, route + path, cookie)
            assert response.status in (403, 404) and PRIVATE not in response.text
