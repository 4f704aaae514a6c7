"""A paper's excerpt as a Work: its pictures are crops of the pages, so it stands on its own like any other."""

from collections.abc import Callable, Iterable

from chalkproof.maths.worker import Worker
from chalkproof.pipeline.engine import BuiltinEngine, Engine
from chalkproof.reading.problems import problem_of
from chalkproof.reading.regions import on_crops
from chalkproof.spec import Picture, ProblemSpec, Region, Stage, Work
from chalkproof.spec.excerpt import Excerpt
from chalkproof.system.cancelling import Cancel


def work_of(excerpt: Excerpt, page: Callable[[int], Picture]) -> Work:
    pictures = tuple(page(crop.picture).but(crop=crop.but(picture=0)) for crop in excerpt.crops)
    return Work(pictures=pictures, statement="" if pictures else excerpt.statement, stale_from=Stage.RECOGNISE)


def engine_for(excerpt: Excerpt, engine: Engine, worker: Worker) -> Engine:
    """A model reads the crops for itself. The built-in engine has read them already, with their page."""
    is_read = isinstance(engine, BuiltinEngine) and excerpt.boxes and excerpt.statement
    return _ReadWithItsPage(worker, excerpt) if is_read else engine


class _ReadWithItsPage(BuiltinEngine):
    def __init__(self, worker: Worker, excerpt: Excerpt) -> None:
        super().__init__(worker)
        self._excerpt = excerpt

    def recognise(self, work: Work, cancel: Cancel) -> ProblemSpec:
        crops = self._excerpt.crops
        if [picture.crop for picture in work.pictures] != [crop.but(picture=0) for crop in crops]:
            # A second reading, at another scale, has to come from the pixels.
            return super().recognise(work, cancel)
        problem = problem_of(self._excerpt)
        doubts = [each.but(region=each.region and on_crops(each.region, crops)) for each in problem.uncertainties]
        return problem.but(
            uncertainties=doubts, regions=self._on_crops(problem.regions), figures=self._on_crops(problem.figures)
        )

    def _on_crops(self, regions: Iterable[Region]) -> tuple[Region, ...]:
        return tuple(placed for region in regions if (placed := on_crops(region, self._excerpt.crops)))
