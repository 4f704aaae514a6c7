#!/usr/bin/env bash
# Builds the self-contained app for this Linux or Mac into dist/. On Windows, run build.ps1.
set -euo pipefail
# shellcheck source=installers/setup.sh
source "$(dirname "$0")/setup.sh"

# An environment of its own, or PyInstaller would sweep up whatever else a library can use.
venv=$root/build/venv
if [ "$(uname)" = Darwin ]; then
  # OpenCV's wheel for macOS links a GPL build of FFmpeg, and Chalkproof reads no video.
  export PIP_NO_BINARY=opencv-python-headless CMAKE_ARGS="-DWITH_FFMPEG=OFF -DBUILD_opencv_videoio=OFF"
fi
install_system_packages "${window_packages[@]}" binutils libpython3-dev xz-utils
install_python_packages build.lock
cd "$root"
exec "$venv/bin/python" -m installers.freezing
