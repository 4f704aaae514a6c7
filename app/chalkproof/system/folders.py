"""Where settings, the library, logs and the bundled resources are."""

import os
from pathlib import Path

import platformdirs

_NAME = "chalkproof"
_PACKAGE = Path(__file__).resolve().parents[1]


def _home() -> Path | None:
    home = os.environ.get("CHALKPROOF_HOME")
    return Path(home).expanduser() if home else None


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path(_NAME, appauthor=False)


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path(_NAME, appauthor=False)


def log_folder() -> Path:
    home = _home()
    return home / "logs" if home else platformdirs.user_log_path(_NAME, appauthor=False)


def resource(*parts: str) -> Path:
    """A file under `resources/`, which a wheel carries inside the package and a checkout keeps at its top."""
    bundled = _PACKAGE / "_bundled"
    root = bundled if bundled.is_dir() else _PACKAGE.parents[1]
    return root.joinpath("resources", *parts)
