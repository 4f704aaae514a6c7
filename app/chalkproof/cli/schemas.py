"""The JSON Schemas in `schemas/`. Write them again with `python -m chalkproof.cli.schemas schemas`."""

import json
import sys
from pathlib import Path
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from chalkproof.cli.requests import OPS
from chalkproof.spec import AnswerSpec, DiagramSpec, ExamReport, ProblemSpec, ValidationReport
from chalkproof.system.files import write_file

_SPECS: dict[str, Any] = {
    "problem": ProblemSpec,
    "diagram": DiagramSpec,
    "answer": AnswerSpec,
    "validation-report": ValidationReport,
    "exam-report": ExamReport,
}


def schemas() -> dict[str, str]:
    """The text of each schema, by its file's name."""
    models = dict(_SPECS)
    for op, request in OPS.items():
        models |= {f"op-{op}-request": request, f"op-{op}-result": get_type_hints(request.serve)["return"]}
    return {f"{name}.schema.json": _schema(model) for name, model in models.items()}


def _schema(model: Any) -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **TypeAdapter(model).json_schema()}
    if isinstance(model, type) and model in OPS.values():
        op = next(name for name, request in OPS.items() if request is model)
        schema["properties"] = {"id": {}, "op": {"const": op}, **schema["properties"]}
        schema["required"] = ["op", *schema.get("required", ())]
    return json.dumps(schema, indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    for file_name, text in schemas().items():
        write_file(Path(sys.argv[1], file_name), text.encode())
