import os
import subprocess
import sys

# Stops just short of loading it, so that a failure of this test sends nothing either.
PROGRAM = """
import os, sys
def at_import(event, details):
    if event == "import" and details[0] == "onnxruntime":
        print(os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)
        os._exit(0)
sys.addaudithook(at_import)
import chalkproof.reading.ocr.models
"""


def test_onnx_runtime_is_told_to_send_nothing_before_it_loads():
    environment = {**os.environ, "ORT_DISABLE_TELEMETRY": "0"}
    assert subprocess.check_output([sys.executable, "-c", PROGRAM], env=environment, text=True).strip() == "1"
