"""A model's reading, with every doubt that the statement, offline OCR and the built-in reader can raise about it."""

from chalkproof.providers.cross_reading import number_doubts
from chalkproof.providers.formal import without_faults
from chalkproof.providers.messages import ProviderError
from chalkproof.providers.rival_reading import formula_doubts
from chalkproof.reading.ocr.transcribe import transcribe
from chalkproof.reading.pictures import decode
from chalkproof.reading.statements.doubts import nothing_asked
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import ProblemSpec, Work
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import LimitError
from chalkproof.system.language import Words

_NO_PROBLEM = Words("The model found no problem in the picture.", "模型没有在图片中找到题目。")


def checked_reading(problem: ProblemSpec, work: Work, cancel: Cancel) -> ProblemSpec:
    is_typed = bool(work.statement.strip())
    if not (is_typed or problem.text):
        raise ProviderError("no_text", _NO_PROBLEM)
    # What the user typed is never replaced by the model's copy of it.
    stated = read_statement(work.statement if is_typed else problem.text)
    problem = problem.but(text=stated.text, number=stated.number or problem.number, language=stated.language)
    if not problem.questions:
        return problem.but(uncertainties=problem.uncertainties or (nothing_asked(problem.language),))
    seen, is_sure = _read_offline(work, cancel)
    witnesses = [stated, seen] if is_sure and not is_typed else [stated]
    # The numbers are compared before any formal reading is dropped, so that each fault is told once.
    doubts = number_doubts(problem, seen.text if work.pictures else None, is_transcribed=not is_typed)
    readable = without_faults(problem)
    if not doubts and readable == problem:
        doubts = formula_doubts(problem, witnesses)
    return readable.but(uncertainties=(*readable.uncertainties, *doubts))


def _read_offline(work: Work, cancel: Cancel) -> tuple[ProblemSpec, bool]:
    """The built-in reading of the pictures, and whether OCR was sure of all its characters."""
    try:
        transcripts = [transcribe(decode(picture), cancel) for picture in work.pictures]
        seen = read_statement("\n".join(transcript.text for transcript in transcripts))
    except LimitError:
        # Too much print to read offline: every number then counts as unconfirmed.
        return ProblemSpec(text=""), False
    return seen, not any(transcript.doubts for transcript in transcripts)
