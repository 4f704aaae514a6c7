"""A reading of pictures that agrees with itself, if reading again can give one."""

import io
from collections.abc import Iterator

from PIL import Image

from chalkproof.pipeline.engine import Tools
from chalkproof.reading.consistency.conflicts import disagrees
from chalkproof.reading.pictures import MAX_DECODED_PIXELS, decode
from chalkproof.reading.read import with_its_figure
from chalkproof.reading.regions import WHOLE
from chalkproof.spec import Picture, ProblemSpec, Uncertainty, Work
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_SCALES = (1.5, 0.8)
_UNCONFIRMED = Words(
    "The first reading contradicted itself. This one does not, but no other confirms it. Check it against the picture.",
    "第一次识别的结果自相矛盾。此次结果没有矛盾，但未得到再次识别的印证，请对照图片核对。",
)


def one_reading(work: Work, tools: Tools) -> ProblemSpec:
    problem = tools.engine.recognise(work, tools.cancel)
    if work.statement.strip() and work.problem and not problem.figures:
        # A corrected statement keeps the figure that was found beside the printed one.
        problem = problem.but(figures=work.problem.figures)
    return with_its_figure(problem, work.pictures, tools.cancel)


def agreeing_reading(work: Work, tools: Tools) -> ProblemSpec:
    """Every candidate is a whole reading of the pixels: no number is ever changed to fit."""
    first = one_reading(work, tools)
    if not work.pictures or work.statement.strip() or not disagrees(first):
        return first
    others: list[ProblemSpec] = []
    for again in _rereadings(work, tools):
        others.append(again)
        if _says(again) == _says(first):
            break
    first = first.but(rereadings=len(others))
    # A reading that agrees only by leaving something out has not mended anything.
    sound = [each for each in others if len(_says(each)) >= len(_says(first)) and not disagrees(each)]
    if not sound:
        return first
    kept = min(sound, key=lambda each: len(each.uncertainties)).but(rereadings=len(others))
    if sum(_says(each) == _says(kept) for each in sound) > 1:
        return kept
    doubt = Uncertainty(kind="doubtful", message=_UNCONFIRMED.say(kept.language), code="reread")
    return kept.but(uncertainties=(*kept.uncertainties, doubt))


def _says(problem: ProblemSpec) -> set[str]:
    targets = (target for question in problem.questions for target in question.targets)
    return {*(fact.formal for fact in problem.facts()), *targets}


def _rereadings(work: Work, tools: Tools) -> Iterator[ProblemSpec]:
    for scale in _SCALES:
        try:
            yield one_reading(work.but(pictures=[_rescaled(picture, scale) for picture in work.pictures]), tools)
        except ChalkproofError:
            return  # The reading in hand still stands.


def _rescaled(picture: Picture, scale: float) -> Picture:
    """Regions are fractions, so those on this picture hold on the original too."""
    image = decode(picture)
    scale = scale if image.width * image.height * scale**2 < MAX_DECODED_PIXELS else 1 / scale
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    image.resize(size, Image.Resampling.BICUBIC).save(saved := io.BytesIO(), "PNG", compress_level=1)
    return Picture(name=picture.name, data=saved.getvalue(), crop=WHOLE if picture.crop else None)
