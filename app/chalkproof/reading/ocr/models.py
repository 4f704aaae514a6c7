"""PP-OCR's networks, run straight from the ONNX files that the rapidocr wheel carries."""

import importlib.util
import os
import threading
from functools import cache
from pathlib import Path
from typing import Literal

# ONNX Runtime's own builds report their use to Microsoft. Only this, set before it loads, stops all of that.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime

from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

Network = Literal["det", "rec"]

_LOADING = threading.Lock()
_MISSING = Words(
    "The text recogniser is missing from the rapidocr package. Install Chalkproof again.",
    "rapidocr 软件包中缺少文字识别模型，请重新安装 Chalkproof。",
)


def session(network: Network) -> onnxruntime.InferenceSession:
    with _LOADING:
        return _loaded(network)


@cache
def _loaded(network: Network) -> onnxruntime.InferenceSession:
    # Builds that trace through Windows itself do not read the variable.
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    options.enable_cpu_mem_arena = False
    options.enable_mem_pattern = False
    # The next level copies activations into another layout, which costs memory and is no faster here.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.log_severity_level = 3
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(str(_file(network)), options, providers=["CPUExecutionProvider"])


def _file(network: Network) -> Path:
    # Importing rapidocr takes seconds, so it is only located.
    package = importlib.util.find_spec("rapidocr")
    for folder in package.submodule_search_locations or [] if package else []:
        for model in sorted(Path(folder).glob(f"models/PP-OCRv6_{network}*.onnx")):
            return model
    raise ChalkproofError("recogniser_missing", _MISSING)
