"""Tries each stated limit from just under and just over, with the real command under a cap on memory and time.

Under the limit the problem must be solved. Over it, the refusal must name the limit and come quickly.
Quickness is judged by the command's processor time, its start included. Name limits to try only those.
"""

import io
import json
import math
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

import pypdfium2
from PIL import Image

from benchmark.report import machine
from chalkproof.system import limits
from chalkproof.typesetting.compiler import compile_document

_MEMORY_CAP_BYTES = 2 * 1024**3
_PROCESSOR_CAP_SECONDS = 120
_QUICK_SECONDS = 4.0
_EQUATION = "Solve 2x = 14."


class Limit(NamedTuple):
    name: str
    named_as: str
    under: int
    over: int
    make: Callable[[int], bytes]
    suffix: str = ".txt"
    refusal_seconds: float = _QUICK_SECONDS


class Outcome(NamedTuple):
    output: str
    seconds: float
    processor_seconds: float
    megabytes: float

    @property
    def is_verified(self) -> bool:
        return self.output.startswith("{") and json.loads(self.output.splitlines()[0])["verdict"] == "verified"


def _printed(output: Literal["png", "pdf"] = "png", dpi: int = 150) -> bytes:
    return compile_document("#set page(width:200pt,height:60pt,margin:20pt)\n1\\. Solve $2x = 14$.", output, dpi=dpi)


def _picture_of(pixels: int) -> bytes:
    width = 12_000
    picture, buffer = Image.new("1", (width, math.ceil(pixels / width)), 1), io.BytesIO()
    picture.paste(Image.open(io.BytesIO(_printed(dpi=1500))).convert("1", dither=Image.Dither.NONE))
    picture.save(buffer, "png")
    return buffer.getvalue()


def _pdf_of(pages: int) -> bytes:
    document, buffer = pypdfium2.PdfDocument(_printed("pdf")), io.BytesIO()
    for _ in range(pages - 1):
        document.new_page(200, 60)
    document.save(buffer)
    return buffer.getvalue()


def _statement_of(characters: int) -> bytes:
    return f"Solve 2x = 14{' + 0' * ((characters - len(_EQUATION)) // 4)}".ljust(characters - 1).encode() + b"."


def _expansion_of(power: int) -> bytes:
    return f"Expand (a + b + c + d + x + y + 1)^{power}.".encode()


LIMITS = (
    Limit("image", "120 megapixels", limits.MAX_IMAGE_PIXELS, limits.MAX_IMAGE_PIXELS + 1, _picture_of, ".png"),
    Limit(
        "file", "200 MB", limits.MAX_FILE_BYTES, limits.MAX_FILE_BYTES + 1, lambda n: _printed().ljust(n, b"\0"), ".png"
    ),
    Limit("PDF", "500", limits.MAX_PDF_PAGES, limits.MAX_PDF_PAGES + 1, _pdf_of, ".pdf"),
    Limit("statement", "20,000", limits.MAX_STATEMENT_CHARACTERS, limits.MAX_STATEMENT_CHARACTERS + 1, _statement_of),
    Limit(
        "brackets",
        "100 deep",
        limits.MAX_BRACKET_DEPTH,
        limits.MAX_BRACKET_DEPTH + 1,
        lambda depth: f"Solve {'(' * depth}2x{')' * depth} = 14.".encode(),
    ),
    Limit(
        "digits",
        "10,000 digits",
        limits.MAX_EXACT_DIGITS,
        limits.MAX_EXACT_DIGITS + 1,
        lambda digits: f"Evaluate 10^{digits - 1} + 1.".encode(),
    ),
    Limit("computing", "8 seconds", 2, 18, _expansion_of, refusal_seconds=limits.MAX_COMPUTING_SECONDS + 2),
)


def _cap() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_CAP_BYTES, _MEMORY_CAP_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (_PROCESSOR_CAP_SECONDS, _PROCESSOR_CAP_SECONDS))


def _solve(data: bytes, suffix: str) -> Outcome:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"problem{suffix}")
        path.write_bytes(data)
        start = time.perf_counter()
        with subprocess.Popen(
            [sys.executable, "-m", "chalkproof", "solve", "--json", path],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={**os.environ, "CHALKPROOF_HOME": folder},
            preexec_fn=_cap,
        ) as command:
            assert command.stdout
            output = command.stdout.read().decode()
            *_, usage = os.wait4(command.pid, 0)
    return Outcome(output, time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)


def _holds(limit: Limit, size: int) -> bool:
    outcome = _solve(limit.make(size), limit.suffix)
    if size == limit.under:
        expected, holds = "solved", outcome.is_verified
    else:
        is_named = limit.named_as in outcome.output and not outcome.is_verified
        expected, holds = "refused", is_named and outcome.processor_seconds <= limit.refusal_seconds
    cost = f"{outcome.seconds:5.1f} s ({outcome.processor_seconds:.1f} s of processor), {outcome.megabytes:.0f} MB"
    print(f"{limit.name:10}{size:>12,}  {'' if holds else 'NOT '}{expected:8} {cost}", flush=True)
    if not holds:
        print(f"    {outcome.output[:600]}")
    return holds


def main() -> int:
    print(machine())
    chosen = [limit for limit in LIMITS if limit.name in sys.argv[1:]] or LIMITS
    outcomes = [_holds(limit, size) for limit in chosen for size in (limit.under, limit.over)]
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
