#!/usr/bin/env bash
# Installs whatever is missing and runs the tests. Arguments go to pytest.
set -euo pipefail
# shellcheck source=installers/setup.sh
source "$(dirname "$0")/setup.sh"

install_system_packages "${window_packages[@]}" xvfb xauth gnome-keyring dbus
install_python_packages test.lock
cd "$root"
export PATH=$venv/bin:$PATH
tests=(python -m pytest --numprocesses 2 --dist loadgroup "$@")
if command -v xvfb-run >/dev/null; then
  QT_QPA_PLATFORM=xcb exec xvfb-run --auto-servernum --server-args "-screen 0 1600x1000x24" "${tests[@]}"
fi
exec "${tests[@]}"
