"""From pictures to ProblemSpecs, offline."""

from collections.abc import Sequence

from chalkproof.reading.pictures import decode, page_count
from chalkproof.reading.statements.read import read_statement, split_problems
from chalkproof.spec import Picture, ProblemSpec, Uncertainty
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

NO_TEXT = Words("No printed text was found in the picture.", "图片中没有找到印刷文字。")


def read_pictures(pictures: Sequence[Picture], cancel: Cancel) -> ProblemSpec:
    """The one problem that the pictures show together."""
    problems = _problems_on(pictures, cancel)
    if not problems:
        raise ChalkproofError("no_text", NO_TEXT)
    first, count = problems[0], len(problems)
    if count == 1:
        return first
    words = Words(
        f"The picture holds {count} problems and only the first was read. Crop it to the one you want.",
        f"图片中有 {count} 道题，只读取了第一道。请裁剪出要解的那一道。",
    )
    others = Uncertainty(kind="unread", message=words.say(first.language))
    return first.but(uncertainties=(*first.uncertainties, others))


def read_pages(picture: Picture, cancel: Cancel) -> list[ProblemSpec]:
    """Every problem of a file, in reading order. A problem runs on over a page until the next item number."""
    return _problems_on(pages_of(picture), cancel)


def pages_of(picture: Picture) -> tuple[Picture, ...]:
    return tuple(picture.but(page=page) for page in range(page_count(picture)))


def _problems_on(pictures: Sequence[Picture], cancel: Cancel) -> list[ProblemSpec]:
    from chalkproof.reading.ocr.transcribe import transcribe  # Slow to load, and typed problems do without it.

    transcripts = [transcribe(decode(picture), cancel) for picture in pictures]
    text = "\n".join(transcript.text for transcript in transcripts).strip()
    doubts = [_on_picture(doubt, index) for index, transcript in enumerate(transcripts) for doubt in transcript.doubts]
    statements = split_problems(text) if text else []
    problems = []
    for statement in statements:
        problem = read_statement(statement)
        # A doubt that no statement can claim counts against them all.
        own = [d for d in doubts if d.source in statement or not any(d.source in other for other in statements)]
        problems.append(problem.but(uncertainties=(*own, *problem.uncertainties)))
    return problems


def _on_picture(doubt: Uncertainty, index: int) -> Uncertainty:
    return doubt.but(region=doubt.region.but(picture=index)) if doubt.region else doubt
