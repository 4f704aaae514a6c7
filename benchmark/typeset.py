"""How much of the typed result survives real LaTeX and the built-in reader.

    python -m benchmark.typeset --face pagella --chinese-face kai --dpi 150 96 < statements.jsonl

Each line has `id` and `text`, and may have `choices` and `answer`. Needs XeLaTeX and the chosen typefaces.
"""

import argparse
import json
import sys
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from benchmark.latex_pictures import CHINESE_FACES, FACES, pictures_of
from benchmark.report import machine, timing
from chalkproof.api import Chalkproof, ChalkproofError, Result

_LETTERS = "ABCDEFGH"


@dataclass(frozen=True)
class Row:
    name: str
    statement: str
    key: str

    @classmethod
    def parse(cls, line: str) -> Self:
        row = json.loads(line)
        options = [f"{letter}. {option}" for letter, option in zip(_LETTERS, row.get("choices") or [], strict=False)]
        return cls(str(row["id"]), "\n".join([row["text"], *options]), str(row.get("answer", "")))


def _outcome(product: Chalkproof, row: Row, typed: Result, read: Result) -> str:
    """The typed answer is the standard. Where there is none, only a Verified one is judged, by the row's key."""
    is_green = read.verdict == "verified"
    if typed.answers and _agree(product, typed, read):
        return "verified" if is_green else "unverified"
    if not is_green:
        return "lost" if typed.answers else "unsolved"
    return "gained" if not typed.answers and _is_equal(product, row.key, _answer(read)) else "false_green"


def _agree(product: Chalkproof, typed: Result, read: Result) -> bool:
    if [answer.choice for answer in typed.answers] != [answer.choice for answer in read.answers]:
        return False
    return all(answer.choice for answer in typed.answers) or _is_equal(product, _answer(typed), _answer(read))


def _answer(result: Result) -> str:
    return ", ".join(answer.latex for answer in result.answers)


def _is_equal(product: Chalkproof, expected: str, given: str) -> bool:
    try:
        return expected == given or bool(product.compare(expected, given).equal)
    except ChalkproofError:
        return False


def _measure(product: Chalkproof, rows: Sequence[Row], typed: Sequence[Result], pictures: Sequence[Path]) -> str:
    """The figures of one set of pictures. Each miss goes to the standard error."""
    counts: Counter[str] = Counter()
    seconds = []
    for row, standard, picture in zip(rows, typed, pictures, strict=True):
        start = time.perf_counter()
        read = product.solve(image=picture, engine="builtin")
        seconds.append(time.perf_counter() - start)
        outcome = _outcome(product, row, standard, read)
        counts[outcome] += 1
        if outcome in ("lost", "false_green"):
            print(outcome, row.name, picture, repr(read.problem.text if read.problem else ""), file=sys.stderr)
    answered = sum(bool(result.answers) for result in typed)
    verified = sum(result.verdict == "verified" for result in typed)
    green = counts["verified"] + counts["gained"] + counts["false_green"]
    return (
        f"kept {(counts['verified'] + counts['unverified']) / max(answered, 1):.3f} of {answered} typed answers, "
        f"Verified {counts['verified'] / max(verified, 1):.3f} of {verified}, "
        f"false_green {counts['false_green'] / max(green, 1):.3f} ({counts['false_green']} of {green}); "
        f"{timing(seconds)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--face", choices=FACES, default="modern")
    parser.add_argument("--chinese-face", choices=CHINESE_FACES, default="song")
    parser.add_argument("--dpi", type=int, nargs="+", default=[150, 96])
    parser.add_argument("--every", type=int, default=1, help="take every Nth statement")
    arguments = parser.parse_args()
    rows = [Row.parse(line) for line in sys.stdin if line.strip()][:: arguments.every]
    print(machine())
    with Chalkproof() as product:
        typed = [product.solve(row.statement, engine="builtin") for row in rows]
        for dpi in arguments.dpi:
            pictures = pictures_of([row.statement for row in rows], arguments.face, arguments.chinese_face, dpi)
            print(f"{arguments.face}, {arguments.chinese_face}, {dpi} dpi: {_measure(product, rows, typed, pictures)}")


if __name__ == "__main__":
    main()
