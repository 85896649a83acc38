"""setup.sh on each kind of image, with stand-ins for its package manager, its Pythons and uv."""

import shutil
import subprocess
import sys

import pytest

from judge.classroom.exports.gradescope import HERE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Gradescope's images are Linux")
TOOLS = ("bash", "dirname", "grep", "ln", "chmod", "mkdir", "cp")
# The script's own test of the version runs in a real Python, which is told to claim another.
PYTHON = """
case "$1 $2" in
  -c*) exec {real} -S -c "import sys; sys.modules['ensurepip'] = {ensurepip}
sys.version_info = {version}; $2" ;;
  "-m venv") mkdir -p "${{@: -1}}/bin"; cp "$0" "${{@: -1}}/bin/python" ;;
  "-m pip") echo "pip {version[1]} ${{@: -1}}" >>"$LOG"; cp "$STOCK/uv" "${{0%/*}}" ;;
esac
"""
MANAGER = """
[ "$1" = update ] && exit
echo "${0##*/} ${@: -1}" >>"$LOG"
[[ ${@: -1} = libseccomp* ]] || cp "$STOCK/${@: -1}"/* "$PATH"
"""
UV = """
echo "uv ${@: -1}" >>"$LOG"
mkdir -p "${@: -2:1}/cpython/bin" && cp "$STOCK/standalone/python3" "${@: -2:1}/cpython/bin"
"""


def python(minor, level="final", has_venv=True):
    version, ensurepip = (3, minor, 0, level, 0), "sys" if has_venv else None
    return PYTHON.format(real=sys.executable, version=version, ensurepip=ensurepip)


@pytest.fixture
def set_up(tmp_path):
    """The exit status, what was installed, and the errors. `stock` is what can be installed."""

    def run(programs, stock):
        files = {f"bin/{name}": text for name, text in {"ldconfig": "", **programs}.items()}
        files |= {f"stock/{name}": text for name, text in {"uv": UV, **stock}.items()}
        for name, text in files.items():
            (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f"#!/usr/bin/env bash\n{text}")
            path.chmod(0o755)
        for tool in TOOLS:
            (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))
        (source := tmp_path / "source").mkdir()
        (tmp_path / "log").touch()
        places = {"PATH": "bin", "STOCK": "stock", "LOG": "log", "JUDGE_PREFIX": "opt"}
        done = subprocess.run(
            [tmp_path / "bin/bash", shutil.copy(HERE / "setup.sh", source)],
            env={name: str(tmp_path / place) for name, place in places.items()},
            capture_output=True,
            text=True,
        )
        log = (tmp_path / "log").read_text().replace(f"{source}/", "")
        return done.returncode, log.splitlines(), done.stderr

    return run


UBUNTU = {"apt-get": MANAGER, "python3": python(10, has_venv=False)}
ROCKY = {"dnf": MANAGER, "python3": python(9)}
IMAGES = {
    "Ubuntu 22.04": (
        UBUNTU | {"python3.11": python(11, "candidate")},
        {"python3-venv/python3": python(10), "standalone/python3": python(12)},
        ["apt-get libseccomp2", "apt-get python3-venv", "pip 10 uv>=0.8", "uv 3.12", "pip 12"],
    ),
    "Ubuntu 24.04": (
        UBUNTU | {"python3": python(12, has_venv=False)},
        {"python3-venv/python3": python(12)},
        ["apt-get libseccomp2", "apt-get python3-venv", "pip 12"],
    ),
    "Fedora": (
        {"dnf": MANAGER, "python3": python(13), "ldconfig": "echo libseccomp.so.2"},
        {},
        ["pip 13"],
    ),
    "Rocky": (
        ROCKY,
        {"python3/python3": python(9), "python3.12/python3.12": python(12)},
        ["dnf libseccomp", "dnf python3", "dnf python3.12", "pip 12"],
    ),
    "Rocky, before it had 3.12": (
        ROCKY,
        {"python3/python3": python(9), "python3.11/python3.11": python(11)},
        ["dnf libseccomp", "dnf python3", "dnf python3.12", "dnf python3.11", "pip 11"],
    ),
}


@pytest.mark.parametrize("image", IMAGES)
def test_each_image_gets_a_python_that_is_new_enough(set_up, image, tmp_path):
    programs, stock, steps = IMAGES[image]
    status, log, errors = set_up(programs, stock)
    installs = [f"{steps[-1]} {name}" for name in ("requirements.txt", "requirements-wasm.txt")]
    assert (status, log) == (0, [*steps[:-1], *installs]), errors
    assert (tmp_path / "source/venv").resolve() == tmp_path / "opt/venv"
    assert (tmp_path / "source").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("programs", "message"),
    [(ROCKY, "Python 3.11 or later could not be installed"), ({}, "no apt-get or dnf")],
)
def test_an_image_that_cannot_serve_fails_the_build(set_up, programs, message):
    status, _, errors = set_up(programs, {})
    assert status == 1 and message in errors.splitlines()[-1]
