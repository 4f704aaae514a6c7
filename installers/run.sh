#!/usr/bin/env bash
# Installs whatever is missing and starts Chalkproof. Arguments go to the chalkproof command.
set -euo pipefail
# shellcheck source=installers/setup.sh
source "$(dirname "$0")/setup.sh"

install_system_packages "${window_packages[@]}"
install_python_packages run.lock
exec "$venv/bin/chalkproof" "$@"
