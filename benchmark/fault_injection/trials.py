"""The seeded trials, and their verdicts."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from benchmark.fault_injection.faults import FAULTS, Fault
from benchmark.fault_injection.problems import PROBLEMS, Script
from benchmark.fault_injection.server import serving
from chalkproof.pipeline.model_engine import ModelEngine
from chalkproof.pipeline.run import Pipeline
from chalkproof.spec import Preferences, Verdict, Work

# Right solutions go the same way, since a checker that verified nothing would also catch every fault.
CONTROL = "no fault"


def verdicts(pipeline: Pipeline, each: int, seed: int) -> Iterator[tuple[str, Counter[Verdict]]]:
    """For the control and then for every fault, how `each` trials were judged."""
    faults: dict[str, Fault] = {CONTROL: lambda script, *_: script, **FAULTS}
    with serving() as server:
        engine = ModelEngine(server.profile, pipeline.worker)
        for name, fault in faults.items():
            counts: Counter[Verdict] = Counter()
            for script in islice(_scripts(fault, Random(f"{seed} {name}")), each):
                server.learn(script)
                work = pipeline.finish(Work(statement=script.text, preferences=Preferences(quality="fast")), engine)
                counts[work.verdict] += 1
            yield name, counts


def _scripts(fault: Fault, chance: Random) -> Iterator[Script]:
    return filter(None, (fault(make(chance), make(chance), chance) for make in cycle(PROBLEMS)))
