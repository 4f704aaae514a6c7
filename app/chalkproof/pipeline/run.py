"""The pipeline: a plain generator of progress, which a QThread, the command line or a test can drive."""

import logging
from collections.abc import Iterator
from typing import Literal, NamedTuple

from chalkproof.maths.worker import Worker
from chalkproof.pipeline import jobs
from chalkproof.pipeline.engine import BuiltinEngine, Engine, Tools
from chalkproof.pipeline.stages import STAGES
from chalkproof.reading.last_page import LastPage
from chalkproof.spec import Setback, Stage, Work
from chalkproof.spec.answer import BUILTIN
from chalkproof.system.cancelling import Cancel, CancelledError
from chalkproof.system.errors import ChalkproofError, own_fault

State = Literal["started", "done", "skipped", "failed", "cancelled"]

_log = logging.getLogger(__name__)


class Progress(NamedTuple):
    """`work` stays stale until the last event, so a run that is cut short never leaves an old verdict standing."""

    stage: Stage
    state: State
    work: Work


class Pipeline:
    """Owns the worker process. Safe to use from several threads; close it when done."""

    def __init__(self, worker: Worker | None = None) -> None:
        self.worker = worker or Worker(jobs.warm_up)
        self.last_page = LastPage()

    def warm_up(self) -> None:
        """Start the worker and load the OCR models. It blocks, so call it off the window's thread."""
        self.worker.start()
        from chalkproof.reading.ocr import transcribe

        transcribe.warm_up()

    def close(self) -> None:
        self.worker.close()

    def engine(self, name: str | None = None) -> Engine:
        """The built-in engine or a model profile by its name; with no name, the one in the settings."""
        from chalkproof.providers.profiles import load_settings

        if name == BUILTIN:
            return BuiltinEngine(self.worker, self.last_page.read_and_hold)
        settings = load_settings()
        name = name or settings.engine
        if name == BUILTIN:
            return BuiltinEngine(self.worker, self.last_page.read_and_hold)
        from chalkproof.pipeline.model_engine import ModelEngine

        return ModelEngine(settings.profile(name), self.worker)

    def run(self, work: Work, engine: Engine, cancel: Cancel) -> Iterator[Progress]:
        """Run the stages from `work.stale_from` on, or all of them. Raises nothing but CancelledError."""
        self.worker.start()
        tools = Tools(engine, self.worker, cancel, is_recheck=work.stale_from is Stage.VALIDATE)
        order = list(Stage)
        stages = order[order.index(work.stale_from or Stage.RECOGNISE) :]
        work = work.but(stale_from=stages[0], setbacks=[s for s in work.setbacks if s.stage not in stages])
        for stage, following in zip(stages, [*stages[1:], None], strict=True):
            cancel.check()
            yield Progress(stage, "started", work)
            try:
                state, after = _attempt(stage, work, tools)
                cancel.check()
            except CancelledError:
                # The calls were paid for all the same.
                if (spent := engine.take_usage()).calls:
                    yield Progress(stage, "cancelled", work.but(usage=work.usage + spent))
                raise
            work = after.but(stale_from=following, usage=work.usage + engine.take_usage())
            yield Progress(stage, state, work)

    def finish(self, work: Work, engine: Engine) -> Work:
        """Run to the end, for callers that show no progress."""
        *_, last = self.run(work, engine, Cancel())
        return last.work


def _attempt(stage: Stage, work: Work, tools: Tools) -> tuple[State, Work]:
    perform, field = STAGES[stage]
    emptied = {field: None} if field else {}
    try:
        after = perform(work, tools)
    except CancelledError:
        raise
    except ChalkproofError as error:
        failure = error
    except Exception as error:
        _log.exception("The %s stage failed", stage)
        failure = own_fault(error)
    else:
        return ("done", after) if after else ("skipped", work.but(**emptied))
    setback = Setback(stage=stage, code=failure.code, message=failure.words.say(work.language))
    return "failed", work.but(setbacks=(*work.setbacks, setback), **emptied)
