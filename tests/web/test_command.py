import socket
import subprocess
import sys

from tests.support.command import run_judge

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
