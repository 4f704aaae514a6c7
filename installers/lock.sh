#!/usr/bin/env bash
# Writes run.lock, test.lock and build.lock from pyproject.toml, with uv. Pass --upgrade to move to newer versions.
set -euo pipefail
cd "$(dirname "$0")/.."

compile=(uv pip compile -q pyproject.toml --universal --python-version 3.11 --generate-hashes --no-header --group build)
"${compile[@]}" --group dev -o installers/test.lock "$@"
"${compile[@]}" --constraints installers/test.lock -o installers/run.lock "$@"
"${compile[@]}" --group freeze --constraints installers/test.lock -o installers/build.lock "$@"
