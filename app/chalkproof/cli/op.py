"""`chalkproof op`: JSON Lines in, JSON Lines out, one reply for each request whatever goes wrong."""

import codecs
import io
import json
import logging
import math
import sys
from collections.abc import Iterator
from typing import Any, cast

from pydantic import ValidationError

from chalkproof.api import Chalkproof
from chalkproof.cli.exit_status import ExitStatus
from chalkproof.cli.requests import OPS
from chalkproof.spec.faults import describe_faults
from chalkproof.system.errors import ChalkproofError, own_fault

_log = logging.getLogger(__name__)
_UNDECODABLE = "surrogateescape"


def serve() -> ExitStatus:
    with Chalkproof() as chalkproof:
        for line in _lines(cast(io.BufferedReader, sys.stdin.buffer)):
            print(json.dumps(reply_to(line, chalkproof)), flush=True)
    return ExitStatus.OK


def reply_to(line: str, chalkproof: Chalkproof) -> dict[str, Any]:
    try:
        fields = json.loads(line.encode(), parse_constant=_finite, parse_float=_finite)
    except UnicodeError:
        return _error(None, "bad_json", "The line is not UTF-8 text.")
    except (ValueError, RecursionError) as error:
        return _error(None, "bad_json", f"The line is not valid JSON: {error}.")
    if not isinstance(fields, dict):
        return _error(None, "bad_request", 'A request is a JSON object, such as {"op": "solve", "text": "2x = 6"}.')
    identity, op = fields.pop("id", None), fields.pop("op", None)
    if not isinstance(op, str) or op not in OPS:
        return _error(identity, "unknown_op", f"There is no op {json.dumps(op)}. The ops are: {', '.join(OPS)}.")
    try:
        request = OPS[op].model_validate(fields)
    except ValidationError as error:
        return _error(identity, "bad_request", describe_faults(error).en)
    try:
        return {"id": identity, "ok": True, "result": request.serve(chalkproof).model_dump(mode="json")}
    except ChalkproofError as error:
        failure = error
    except Exception as error:
        _log.exception("The %s op failed", op)
        failure = own_fault(error)
    return _error(identity, failure.code, str(failure))


def _lines(stream: io.BufferedReader) -> Iterator[str]:
    """Lines that are not blank. Windows tools put a byte-order mark first, and some write UTF-16."""
    is_utf16 = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = io.TextIOWrapper(stream, "utf-16" if is_utf16 else "utf-8", "replace" if is_utf16 else _UNDECODABLE)
    return filter(None, (line.lstrip("\ufeff").strip() for line in text))


def _finite(number: str) -> float:
    if not math.isfinite(value := float(number)):
        raise ValueError(f"{number} is not a finite number")
    return value


def _error(identity: object, code: str, message: str) -> dict[str, Any]:
    return {"id": identity, "ok": False, "error": {"code": code, "message": message}}
