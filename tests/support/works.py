"""Problems that several packages' tests share."""

from pathlib import Path

from chalkproof.spec import Work

IMAGES = Path(__file__).parents[1] / "cases" / "images"
QUADRATIC = "Solve x² − 7x + 12 = 0"
TRIANGLE = "In △ABC, ∠C = 90°, AC = 5, BC = 12. Find AB"


def worked(pipeline, work):
    return pipeline.finish(Work(statement=work) if isinstance(work, str) else work, pipeline.engine("builtin"))
