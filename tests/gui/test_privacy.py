import os
import subprocess
import sys

# Python tells the hook of every socket that it makes and every name that it looks up.
SESSION = """
import sys
heard = []
sys.addaudithook(lambda event, _: event.startswith(("socket.", "urllib.", "http.")) and heard.append(event))
from chalkproof.gui.application import MainWindow, QApplication
from chalkproof.system.folders import resource
application = QApplication(["", "-platform", "offscreen"])
window = MainWindow()
window.warm_up()
window.intake.open([resource("samples", "triangle.png")])
while not window.session.background.idle:
    application.processEvents()
    application.thread().msleep(10)
window.session.close()
print(window.session.document.work.verdict, "PySide6.QtNetwork" in sys.modules, heard)
"""


def test_a_built_in_run_opens_no_socket_and_no_library_stores_telemetry(tmp_path):
    """ONNX Runtime's uploader is native code, unheard by the hook. It gives itself away by storing a device id."""
    # An inherited variable must not be what silences it.
    environment = {name: os.environ[name] for name in ("PATH", "PYTHONPATH", "CHALKPROOF_HOME") if name in os.environ}
    run = subprocess.run(
        [sys.executable, "-c", SESSION], env={**environment, "HOME": str(tmp_path)}, capture_output=True, timeout=120
    )
    assert run.stdout.decode().strip() == "verified False []", run.stderr
    assert not [path for path in tmp_path.rglob("*") if "onnxruntime" in path.name]
