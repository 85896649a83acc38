#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive
source=$(cd "$(dirname "$0")" && pwd)

install() {
  apt-get update -qq
  apt-get install -y -qq "$@"
}

find_python() {
  for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11; do
    # Ubuntu 22.04 packages a release candidate of 3.11, which this comparison turns down.
    if "$name" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11, 0, "z"))' 2>/dev/null; then
      command -v "$name"
      return
    fi
  done
  return 1
}

ldconfig -p | grep 'libseccomp\.so\.2' >/dev/null || install libseccomp2
find_python >/dev/null || install python3 python3-venv
if ! find_python >/dev/null; then
  install software-properties-common gpg-agent
  add-apt-repository -y ppa:deadsnakes/ppa
  install python3.12 python3.12-venv
fi

"$(find_python)" -m venv "$source/venv"
"$source/venv/bin/pip" install -q -r "$source/requirements.txt"
"$source/venv/bin/python" -m compileall -q "$source/judge"
chmod 700 "$source"
