"""The door to tracing: a problem in, and out with what its printed figure adds."""

import re
from collections.abc import Sequence

from PIL import Image

from chalkproof.geometry.givens import givens_of
from chalkproof.geometry.survey import survey_of
from chalkproof.reading.figures.blanking import blanked, cover_of, is_covered
from chalkproof.reading.figures.figure import DOUBT, PrintedFigure, interpreted
from chalkproof.reading.figures.joining import read_together
from chalkproof.reading.figures.naming import letters_in
from chalkproof.reading.figures.plate import plate_of
from chalkproof.reading.figures.trace import trace
from chalkproof.reading.ocr.rereading import reread
from chalkproof.reading.pictures import decode
from chalkproof.reading.problems import excerpts_in
from chalkproof.reading.regions import WHOLE
from chalkproof.reading.transcript import enclosing
from chalkproof.spec import Picture, ProblemSpec, Uncertainty
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_UNTRACED = Words(
    "The figure could not be traced, so any values in it are missing. Add them to the statement.",
    "未能识别题图，图中的数据没有读入，请把它们补充到题目中。",
)
# A line that may be a label.
_BARE_FORMULA = re.compile(r"^(?:\$[^$]*\$ ?)+$", re.MULTILINE)
_OF_A_FIGURE = re.compile(r"[A-Z]|\\vec|\\angle")
# With more open points than this the figure is no clean drawing, and nothing is taken from it.
_MOST_QUERIES = 3


def with_figure(problem: ProblemSpec, pictures: Sequence[Picture], cancel: Cancel) -> ProblemSpec:
    """A statement that is enough by itself is not held back by a figure that cannot be traced."""
    if problem.type == "geometry" and not any(map(str.isupper, letters_in(problem.text))) and _is_enough(problem):
        # Its letters are the grammar's own, and would not be the figure's.
        return problem
    page = problem.figures[-1].picture
    figures = [region for region in problem.figures if region.picture == page]
    text = [region for region in problem.regions if region.picture == page]
    image = decode(pictures[page])
    plate = plate_of(image, figures, text or [WHOLE], cancel)
    tracing = plate and trace(plate, cancel)
    figure = tracing and interpreted(tracing, problem.text)
    if not figure or figure.findings.queries or not figure.has_marks:
        if _is_enough(problem):
            return _as_printed(problem, figure) if figure and not figure.findings.queries else problem
        if not figure or len(figure.findings.queries) > _MOST_QUERIES:
            return _untraced(problem)
    joined = _joined(problem, figure, image, cancel)
    if joined is None:
        return _untraced(problem)
    return joined if figures == list(problem.figures) else _untraced(joined)


def _is_enough(problem: ProblemSpec) -> bool:
    """Whether the statement alone gives what its questions need."""
    if problem.type != "geometry":
        names = (_OF_A_FIGURE.search(target) for question in problem.questions for target in question.targets)
        return bool(problem.questions and (problem.conditions or not any(names)))
    try:
        return bool(problem.questions) and all(
            survey_of(problem, question).measure(givens_of(problem, question).term(target))
            for question in problem.questions
            for target in question.targets
            if question.task != "prove"
        )
    except (ChalkproofError, ArithmeticError, ValueError):
        return False


def _as_printed(problem: ProblemSpec, figure: PrintedFigure) -> ProblemSpec:
    """Only where the points with printed names are: letters that tracing gave out mean nothing to the statement."""
    printed = {label.name for label in figure.tracing.labels}
    return problem.but(positions=[point for point in figure.positions if point.name in printed], overlay=figure.overlay)


def _untraced(problem: ProblemSpec) -> ProblemSpec:
    doubt = Uncertainty(kind="missing", message=_UNTRACED.say(problem.language), region=problem.figures[0], code=DOUBT)
    return problem.but(uncertainties=(*problem.uncertainties, doubt))


def _joined(problem: ProblemSpec, figure: PrintedFigure, image: Image.Image, cancel: Cancel) -> ProblemSpec | None:
    page, cover = figure.tracing.plate.picture, cover_of(figure.tracing)
    # The grammar's own doubts arise anew, and tracing answers for the figure's ink.
    seen = [doubt for doubt in problem.uncertainties if doubt.region or doubt.code]
    seen = [
        d for d in seen if not (_is_of_ocr(d) and d.region and d.region.picture == page and is_covered(d.region, cover))
    ]
    readings = [_reading(problem, problem.text, figure, seen)]
    is_on_one_page = {region.picture for region in problem.regions} == {page}
    if is_on_one_page and (not readings[0] or readings[0].uncertainties or _BARE_FORMULA.search(problem.text)):
        transcript = reread(blanked(image, cover), cancel, region=enclosing(problem.regions))
        for excerpt in excerpts_in([transcript], as_one=True):
            placed = [doubt.but(region=doubt.region and doubt.region.but(picture=page)) for doubt in excerpt.doubts]
            doubts = [*(doubt for doubt in seen if not _is_of_ocr(doubt)), *placed]
            readings.append(
                _reading(problem, excerpt.statement, interpreted(figure.tracing, excerpt.statement), doubts)
            )
    asking = (each for each in reversed(readings) if each and any(question.targets for question in each.questions))
    return min(asking, key=lambda reading: len(reading.uncertainties), default=None)


def _is_of_ocr(doubt: Uncertainty) -> bool:
    return (doubt.code or "").startswith("ocr_")


def _reading(problem: ProblemSpec, text: str, figure: PrintedFigure, seen: Sequence[Uncertainty]) -> ProblemSpec | None:
    reading = read_together(text, figure)
    return reading and reading.but(
        number=problem.number or reading.number,
        uncertainties=(*seen, *reading.uncertainties, *figure.doubts(reading.language)),
        regions=problem.regions,
        figures=problem.figures,
        positions=figure.positions,
        overlay=figure.overlay,
    )
