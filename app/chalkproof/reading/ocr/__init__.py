"""Offline reading of print: layout by geometry, characters by a recogniser."""

import os

# ONNX Runtime reports its use to Microsoft unless this is set before it loads. Its own switch comes too late.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
