"""Where the frozen programs begin: as Chalkproof, or as one of the processes that it starts."""

import os
import runpy
import sys

from chalkproof.__main__ import main
from chalkproof.system.processes import MODULE_FLAG, WINDOW_TRIAL, WORKER


def restore_environment() -> None:
    """A file manager or a browser that the app opens must load the system's libraries, not the app's."""
    os.environ.pop("QT_PLUGIN_PATH", None)
    os.environ.pop("QML2_IMPORT_PATH", None)
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # So our own processes find the app's libraries again.


if __name__ == "__main__":
    restore_environment()
    if sys.argv[1:3] in ([MODULE_FLAG, WORKER], [MODULE_FLAG, WINDOW_TRIAL]):
        module = sys.argv[2]
        del sys.argv[1:3]
        runpy.run_module(module, run_name="__main__")
    else:
        sys.exit(main())
