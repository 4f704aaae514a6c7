"""Starting one of our own modules as another process, whether Chalkproof runs on Python or is a frozen app."""

import subprocess
import sys
from pathlib import Path

WORKER = "chalkproof.maths.worker_main"
WINDOW_TRIAL = "chalkproof.gui.trial"
MODULE_FLAG = "-m"
# Started from a window, a console program would otherwise open a console of its own on Windows.
NO_CONSOLE: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)


def module_command(module: str) -> list[str]:
    if not getattr(sys, "frozen", False):
        return [sys.executable, "-P", MODULE_FLAG, module]
    # A frozen app has no interpreter to call. Its console program stands in, as the windowed one has no streams.
    return [str(Path(sys.executable).with_stem("chalkproof")), MODULE_FLAG, module]
