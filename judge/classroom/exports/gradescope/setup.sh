#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive
source=$(cd "$(dirname "$0")" && pwd)
# Python and its packages are no secret, and submissions import them as an unprivileged user.
prefix=${JUDGE_PREFIX:-/opt/ripple-judge}
umask 022

fail() {
  echo "setup.sh: $1" >&2
  exit 1
}

if command -v apt-get >/dev/null; then
  install() { apt-get update -qq && apt-get install -y -qq "$1"; }
  seccomp=libseccomp2
  pythons=(python3-venv)
elif command -v dnf >/dev/null; then
  install() { dnf install -y -q "$1"; }
  seccomp=libseccomp
  # Rocky's own python3 is too old, but it packages later ones beside it.
  pythons=(python3 python3.12 python3.11)
else
  install() { fail "$1 is needed, and there is no apt-get or dnf. Choose another base image."; }
  seccomp=libseccomp
  pythons=()
fi

find_python() {
  for name in python3 python3.{15..11} "$prefix"/python/*/bin/python3; do
    # Ubuntu 22.04 packages a release candidate of 3.11, which this comparison turns down.
    if "$name" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11, 0, "final"))' 2>/dev/null; then
      command -v "$name"
      return
    fi
  done
  return 1
}

# A standalone build, for any distribution. Gradescope's own harness keeps the system's python3.
download_python() {
  python3 -m venv "$prefix/uv" &&
    "$prefix/uv/bin/python" -m pip install -q 'uv>=0.8' &&
    "$prefix/uv/bin/uv" python install --no-bin --no-cache --install-dir "$prefix/python" 3.12
}

ldconfig -p | grep 'libseccomp\.so\.2' >/dev/null || install "$seccomp"
for package in "${pythons[@]}"; do
  find_python >/dev/null || install "$package" || echo "setup.sh: going on without $package." >&2
done
find_python >/dev/null || download_python || true
python=$(find_python) ||
  fail "Python 3.11 or later could not be installed: see above. Choose a newer base image."
echo "setup.sh: using $python."

"$python" -m venv --clear "$prefix/venv"
"$prefix/venv/bin/python" -m pip install -q --no-cache-dir -r "$source/requirements.txt"
"$prefix/venv/bin/python" -m compileall -q "$source/judge"
# For a kernel without seccomp. Submissions may run on other machines than this one.
(
  cd "$source" &&
    "$prefix/venv/bin/python" -m pip install -q --no-cache-dir --only-binary :all: -r requirements-wasm.txt &&
    JUDGE_HOME="$source/home" JUDGE_BACKEND=wasm "$prefix/venv/bin/python" -m judge doctor
) || echo "setup.sh: going on without the WebAssembly sandbox." >&2
ln -sfn "$prefix/venv" "$source/venv"
chmod 700 "$source"
