"""`chalkproof doctor`: tries each part for real. A probe imports what it needs, since that may be what is broken."""

import io
import os
import platform
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from importlib.metadata import version
from typing import NamedTuple

from chalkproof.cli.exit_status import ExitStatus
from chalkproof.system.folders import settings_folder
from chalkproof.system.logs import log_path
from chalkproof.system.processes import WINDOW_TRIAL, module_command

_REINSTALL = "Install Chalkproof again; with pip, into a new virtual environment."
_QT_LIBRARIES = (
    "libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 libxkbcommon-x11-0 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)


class Probe(NamedTuple):
    """`attempt` says what it found, or raises. Without an optional part, everything else still works."""

    name: str
    attempt: Callable[[], str]
    remedy: str
    optional: bool = False


def _solving() -> str:
    from chalkproof.api import Chalkproof

    with closing(Chalkproof()) as chalkproof:
        result = chalkproof.solve("Solve x^2 - 7x + 12 = 0.", engine="builtin")
    if result.verdict != "verified" or not result.svg:
        raise RuntimeError(" ".join(entry.message for entry in result.uncertainties) or "a sample was not verified")
    return "a sample was solved, drawn and verified"


def _reading() -> str:
    from PIL import Image

    from chalkproof.reading.ocr.transcribe import transcribe
    from chalkproof.system.cancelling import Cancel
    from chalkproof.typesetting.compiler import compile_document

    page = compile_document("#set page(width:auto,height:auto,margin:8pt)\nFind 42", "png", dpi=200)
    text = transcribe(Image.open(io.BytesIO(page)).convert("RGB"), Cancel()).text
    if "42" not in text:
        raise RuntimeError(f"a picture of “Find 42” was read as “{text}”")
    return "a sample picture was read"


def _file_formats() -> str:
    import pi_heif
    import pypdfium2

    return f"HEIC by libheif {pi_heif.libheif_version()}, PDF by PDFium {pypdfium2.PDFIUM_INFO}"


def _chinese() -> str:
    from chalkproof.typesetting.compiler import chinese_font

    if not (font := chinese_font()):
        raise RuntimeError("no Chinese font is installed")
    return font


def _has_display() -> bool:
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))


def _display() -> str:
    if not _has_display():
        raise RuntimeError("there is no display")
    return "found"


def _window() -> str:
    where = [] if _has_display() else ["-platform", "offscreen"]
    trial = subprocess.run(
        [*module_command(WINDOW_TRIAL), *where], capture_output=True, text=True, errors="replace", timeout=60
    )
    if trial.returncode:
        lines = trial.stderr.strip().splitlines() or ["Qt did not start"]
        raise RuntimeError(next((line for line in lines if line.startswith("ImportError")), lines[0]))
    return f"Qt starts ({trial.stdout.strip()})"


def _settings() -> str:
    from chalkproof.providers.profiles import load_settings

    existing = next(folder for folder in (settings_folder(), *settings_folder().absolute().parents) if folder.exists())
    tempfile.TemporaryFile(dir=existing).close()
    return f"in {settings_folder()}; the engine is {load_settings().engine}"


def _keyring() -> str:
    from chalkproof.providers.keys import KeyStore

    if not KeyStore().has_keyring():
        raise RuntimeError("none was found, so a model's key lasts only until Chalkproof closes")
    return "found"


_PROBES = (
    Probe("Solving", _solving, _REINSTALL),
    Probe("Reading", _reading, _REINSTALL),
    Probe("File formats", _file_formats, _REINSTALL),
    Probe("Chinese font", _chinese, "Install Noto CJK. On Debian and Ubuntu: sudo apt install fonts-noto-cjk", True),
    Probe("Window", _window, f"On Debian and Ubuntu: sudo apt install {_QT_LIBRARIES}"),
    Probe("Display", _display, "Start the window from a desktop. The solve and op commands need no display.", True),
    Probe("Settings", _settings, "Mend or move the file, or set CHALKPROOF_HOME to a folder that you can write to."),
    Probe("Keyring", _keyring, "Install gnome-keyring or KWallet, or give the key in the environment.", True),
)


def examine() -> ExitStatus:
    print(f"Chalkproof {version('chalkproof')}, Python {platform.python_version()}, {platform.platform(terse=True)}")
    status = ExitStatus.OK
    for probe in _PROBES:
        try:
            print(f"ok      {probe.name}: {probe.attempt()}", flush=True)
        except Exception as error:
            print(
                f"{'note' if probe.optional else 'BROKEN':8}{probe.name}: {error}\n        {probe.remedy}", flush=True
            )
            status = status if probe.optional else ExitStatus.NOT_SOLVED
    print(f"Faults are logged in {log_path()}")
    return status
