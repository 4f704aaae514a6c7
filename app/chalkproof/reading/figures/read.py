"""The door to tracing: a problem in, and out with what its printed figure adds."""

import logging
import re
from collections.abc import Iterator, Sequence

from PIL import Image

from chalkproof.geometry.givens import givens_of
from chalkproof.geometry.survey import survey_of
from chalkproof.reading.figures.blanking import blanked, cover_of, is_covered
from chalkproof.reading.figures.dissent import dissent_in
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
from chalkproof.spec import Picture, ProblemSpec, Region, Uncertainty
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
_VECTOR = re.compile(r"\\vec\{\w\}")
# With more open points than this the figure is no clean drawing, and nothing is taken from it.
_MOST_QUERIES = 3
_log = logging.getLogger(__name__)


def with_figure(problem: ProblemSpec, pictures: Sequence[Picture], cancel: Cancel) -> ProblemSpec:
    """A statement that is enough by itself is held back by its figure's values, but not by ink that is untraced."""
    page = problem.figures[-1].picture
    image = decode(pictures[page])
    figure = _traced(problem, page, image, cancel)
    if _takes_no_figure(problem):
        return _alone(problem, figure)
    if not figure or figure.findings.queries or not figure.has_marks:
        if _is_enough(problem):
            return _as_printed(problem, figure) if figure and not figure.findings.queries else _alone(problem, figure)
        if not figure or len(figure.findings.queries) > _MOST_QUERIES:
            return _untraced(problem)
    joined = _joined(problem, figure, image, cancel)
    if joined is None:
        return _untraced(problem)
    return joined if all(region.picture == page for region in problem.figures) else _untraced(joined)


def _traced(problem: ProblemSpec, page: int, image: Image.Image, cancel: Cancel) -> PrintedFigure | None:
    figures, text = (
        [each for each in regions if each.picture == page] for regions in (problem.figures, problem.regions)
    )
    try:
        plate = plate_of(image, figures, text or [WHOLE], cancel)
        tracing = trace(plate, cancel) if plate else None
        return interpreted(tracing, problem.text) if tracing else None
    except (ArithmeticError, ValueError):
        # Scribble can make a line of no length. That must not cost the statement its reading.
        _log.exception("A figure could not be traced.")
        return None


def _takes_no_figure(problem: ProblemSpec) -> bool:
    """Apparatus is not interpreted. A statement with no letters gets the grammar's own, which are not the figure's."""
    is_unlettered = problem.type == "geometry" and not any(map(str.isupper, letters_in(problem.text)))
    return problem.type == "physics" or (is_unlettered and _is_enough(problem))


def _alone(problem: ProblemSpec, figure: PrintedFigure | None) -> ProblemSpec:
    return problem.but(uncertainties=(*problem.uncertainties, *dissent_in(figure, problem))) if figure else problem


def _is_enough(problem: ProblemSpec) -> bool:
    """Whether the statement alone gives what its questions need."""
    if problem.type != "geometry":
        asked = " ".join(target for question in problem.questions for target in question.targets)
        given = " ".join(fact.formal for fact in problem.facts())
        lacks_a_vector = any(vector not in given for vector in _VECTOR.findall(asked))
        return bool(problem.questions and (problem.conditions or not _OF_A_FIGURE.search(asked)) and not lacks_a_vector)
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
    """With the statement as it was read or, where labels may have strayed into it, as it reads without the figure."""
    page, cover = figure.tracing.plate.picture, cover_of(figure.tracing)

    def is_traced(doubt: Uncertainty) -> bool:
        return bool(
            _is_of_ocr(doubt) and doubt.region and doubt.region.picture == page and is_covered(doubt.region, cover)
        )

    # The grammar's own doubts, which have no region or code, arise anew.
    seen = [doubt for doubt in problem.uncertainties if (doubt.region or doubt.code) and not is_traced(doubt)]
    readings = [first := _reading(problem, problem.text, figure, seen)]
    is_on_one_page = {region.picture for region in problem.regions} == {page}
    if is_on_one_page and (not first or first.uncertainties or _BARE_FORMULA.search(problem.text)):
        others = [doubt for doubt in seen if not _is_of_ocr(doubt)]
        for text, doubts in _statements(blanked(image, cover), enclosing(problem.regions), cancel):
            readings.insert(0, _reading(problem, text, interpreted(figure.tracing, text), [*others, *doubts]))
    asking = (each for each in readings if each and any(question.targets for question in each.questions))
    return min(asking, key=lambda reading: len(reading.uncertainties), default=None)


def _statements(image: Image.Image, region: Region, cancel: Cancel) -> Iterator[tuple[str, list[Uncertainty]]]:
    for excerpt in excerpts_in([reread(image, cancel, region=region)], as_one=True):
        placed = [each.but(region=each.region and each.region.but(picture=region.picture)) for each in excerpt.doubts]
        yield excerpt.statement, placed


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
