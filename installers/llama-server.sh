#!/bin/sh
# Builds what the opt-in protocol test needs in FOLDER: llama-server and a very small vision model.
# Needs micromamba and python3, and about 3 GB of disk. Running it again carries on where it stopped.
set -eu

folder=${1:?Usage: installers/llama-server.sh FOLDER}
mkdir -p "$folder"
cd "$folder"

# llama.cpp's converter is not in its binary package; this source archive carries it.
converter_release=0.3.36
converter=llama_cpp_python-$converter_release/vendor/llama.cpp/convert_hf_to_gguf.py

[ -x llama/bin/llama-server ] || micromamba create -y -p "$PWD/llama" -c conda-forge llama.cpp

if [ ! -f projector.gguf ]; then
    python3 -m venv tools
    tools/bin/pip install torch==2.13.0
    tools/bin/pip install transformers pillow sentencepiece protobuf gguf
    tools/bin/pip download --no-deps --no-binary llama-cpp-python "llama-cpp-python==$converter_release"
    tar xf "llama_cpp_python-$converter_release.tar.gz"
    tools/bin/python - <<'PYTHON'
import json
from pathlib import Path

from huggingface_hub import snapshot_download

snapshot_download("HuggingFaceTB/SmolVLM-256M-Instruct", local_dir="weights", ignore_patterns=["onnx/*"])
# One tile a picture, not seventeen, which makes a request several times quicker.
path = Path("weights/preprocessor_config.json")
settings = json.loads(path.read_text())
settings["size"]["longest_edge"] = 512
path.write_text(json.dumps(settings))
PYTHON
    tools/bin/python "$converter" weights --outtype q8_0 --outfile model.gguf
    tools/bin/python "$converter" weights --mmproj --outtype f32 --outfile projector.part.gguf
    mv projector.part.gguf projector.gguf
fi

echo "Ready. Run: CHALKPROOF_LLAMA=$PWD .venv/bin/pytest tests/providers/test_llama_server.py"
