"""Every name that a release has promised to keep. For each release: `python -m tests.released.surface` adds to them."""

import inspect
import io
import re
from contextlib import redirect_stdout, suppress
from pathlib import Path

from pydantic import TypeAdapter

from chalkproof import api
from chalkproof.cli.arguments import parse_arguments
from chalkproof.cli.requests import OPS
from chalkproof.export.sheet_files import FORMATS
from chalkproof.library.topics import TOPIC_NAMES
from chalkproof.providers.profiles import Settings
from chalkproof.providers.services import SERVICES
from chalkproof.reading.transcript import Transcript
from chalkproof.spec import Work
from chalkproof.spec.excerpt import Excerpt
from chalkproof.spec.marking import Attempt, Rubric

PROMISED = Path(__file__).with_name("surface.txt")
_STORED = (Work, Settings, Rubric, Attempt, Excerpt, Transcript)


def promised():
    return set(PROMISED.read_text("utf-8").splitlines())


def offered():
    exchanged = [model for op in OPS.values() for model in (op, inspect.signature(op.serve).return_annotation)]
    return {
        *_python_names(),
        *_command_words(),
        *(name for model in (*exchanged, *_STORED) for name in _fields(model)),
        *(f"op {name}" for name in OPS),
        *(f"format {name}" for name in FORMATS),
        *(f"service {name}" for name in SERVICES),
        *(f"topic {name}" for name in TOPIC_NAMES),
    }


def _python_names():
    yield from (f"api {name}" for name in api.__all__ if hasattr(api, name))
    for name, method in inspect.getmembers(api.Chalkproof, inspect.isfunction):
        if not name.startswith("_"):
            yield f"api Chalkproof.{name}"
            for place, parameter in enumerate(list(inspect.signature(method).parameters.values())[1:]):
                position = "" if parameter.kind is parameter.KEYWORD_ONLY else f"{place}: "
                yield f"api Chalkproof.{name}({position}{parameter.name})"


def _command_words():
    for command in re.findall(r"^  chalkproof (\w+)", _help(), re.MULTILINE):
        yield f"command {command}"
        for flag, choices in re.findall(r"\[(--[\w-]+)(?: \{(.*?)\})?", _help(command)):
            yield from (f"command {command} {flag} {choice}".strip() for choice in choices.split(","))


def _help(*words):
    with redirect_stdout(io.StringIO()) as text, suppress(SystemExit):
        parse_arguments([*words, "--help"])
    return text.getvalue()


def _fields(model):
    schema = TypeAdapter(model).json_schema()
    for name, part in {model.__name__: schema, **schema.get("$defs", {})}.items():
        for field, shape in part.get("properties", {}).items():
            yield f"field {name}.{field}"
            yield from (f"field {name}.{field} = {value}" for value in _values(shape))
        yield from (f"value {name} = {value}" for value in part.get("enum", ()))


def _values(shape):
    yield from shape.get("enum", [shape["const"]] if "const" in shape else ())
    for inner in (*shape.get("anyOf", ()), *filter(None, [shape.get("items")])):
        yield from _values(inner)


if __name__ == "__main__":
    PROMISED.write_text("".join(f"{name}\n" for name in sorted(promised() | offered())), "utf-8")
