"""A problem file, opened, shown and saved again. An input is the archive, or else the manifest inside one."""

import io
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from benchmark.cases import TESTS
from benchmark.fuzz.material import strings_in, words_in
from benchmark.fuzz.mutation import mutate_json
from benchmark.fuzz.target import Target
from chalkproof.export.problem_file import open_problem, save_problem
from chalkproof.result import result_of

_MANIFEST = "problem.json"


def _read(data: bytes) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "fuzzed.chalkproof")
        path.write_bytes(data if data.startswith(b"PK") else _archive(data))
        work = open_problem(path)
        save_problem(work, path)
        result_of(work)


def _archive(manifest: bytes) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(_MANIFEST, manifest)
        archive.writestr("pictures/0", b"a picture")
    return buffer.getvalue()


def _seeds() -> Iterator[bytes]:
    for fixture in sorted(TESTS.glob("export/fixtures/*/*.chalkproof")):
        yield fixture.read_bytes()
        yield zipfile.ZipFile(fixture).read(_MANIFEST)


TARGET = Target(_read, _seeds, lambda: words_in(strings_in("export/*.py", "spec/*.py")), mutate_json)
