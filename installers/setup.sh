# Sourced by run.sh and test.sh. Each function does nothing when its work is already done.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

# What Qt needs on a bare Debian 12, and a Chinese font.
window_packages=(
  libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 libxkbcommon-x11-0
  libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 fonts-dejavu-core fonts-noto-cjk
)

fail() {
  echo "chalkproof: $*" >&2
  exit 2
}

install_system_packages() {
  if ! command -v apt-get >/dev/null; then
    if [ "$(uname)" = Linux ] && [ ! -d "$venv" ]; then
      echo "This is not Debian or Ubuntu. If the window does not open, install your system's: $*" >&2
    fi
    return
  fi
  local installed package missing=() as_root=()
  # Ubuntu has renamed some libraries with a t64 ending.
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/t64$//; s/^installed //p')
  for package in "$@"; do
    grep -qxF "$package" <<<"$installed" || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if [ "$(id -u)" -ne 0 ]; then
    command -v sudo >/dev/null || fail "ask an administrator to run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  echo "Installing system packages: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq || echo "Some package lists could not be updated; going on with the rest." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

find_python() {
  local python
  for python in python3 python3.13 python3.12 python3.11; do
    if "$python" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$python"
      return
    fi
  done
  return 1
}

# Installs one lock file's packages, and this checkout, into .venv.
install_python_packages() {
  local lock=$root/installers/$1 python wanted
  local stamp=$venv/$1.installed
  wanted=$(cat "$lock" "$root/pyproject.toml" | cksum; echo "$root")
  [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || return 0
  if ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
    find_python >/dev/null || install_system_packages python3 python3-venv ca-certificates
    python=$(find_python) || fail "Python 3.11 or newer is needed, with its venv module."
    "$python" -m venv "$venv"
  fi
  echo "Installing Python packages into $venv. This happens once." >&2
  "$venv/bin/python" -m pip install -q --disable-pip-version-check --no-compile --require-hashes -r "$lock" >&2
  "$venv/bin/python" -m pip install -q --disable-pip-version-check --no-deps --no-build-isolation -e "$root" >&2
  # pip would compile on one core. Some packages carry templates that are not Python, so their failures are let pass.
  "$venv/bin/python" -m compileall -qq -j 0 "$venv/lib" || true
  "$venv/bin/python" -m compileall -q -j 0 "$root/app" >&2
  echo "$wanted" >"$stamp"
}
