"""python -m benchmark.fault_injection [--each N] [--seed N] [--only solutions|figures]

Exits with 1 if a wrong solution is Verified, or a spoilt figure is not Contradicted.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable
from contextlib import closing

from benchmark.fault_injection.figures import FIGURE_CONTROL, figure_verdicts
from benchmark.fault_injection.trials import CONTROL, verdicts
from chalkproof.pipeline.run import Pipeline
from chalkproof.spec import Verdict
from chalkproof.spec.report import VERDICT_NAMES


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=60, help="trials of each fault")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=("solutions", "figures"))
    options = parser.parse_args()
    each, missed = max(1, options.each), 0
    with closing(Pipeline()) as pipeline:
        if options.only != "figures":
            missed += _tabulated("wrong solutions", verdicts(pipeline, each, options.seed))["verified"]
        if options.only != "solutions":
            spoilt = _tabulated("spoilt figures", figure_verdicts(pipeline, each, options.seed))
            missed += spoilt.total() - spoilt["contradicted"]
    return int(missed > 0)


def _tabulated(what: str, rows: Iterable[tuple[str, Counter[Verdict]]]) -> Counter[Verdict]:
    """Prints a table, and gives the verdicts on all but the control."""
    wrong: Counter[Verdict] = Counter()
    print("| fault |", " | ".join(name.en for name in VERDICT_NAMES.values()), "|\n|---|---|---|---|---|")
    for name, counts in rows:
        print(f"| {name} |", " | ".join(str(counts[verdict]) for verdict in VERDICT_NAMES), "|", flush=True)
        wrong.update({} if name in (CONTROL, FIGURE_CONTROL) else counts)
    share = wrong["contradicted"] / wrong.total()
    print(f"\n{wrong.total()} {what}: {wrong['verified']} Verified, {share:.1%} Contradicted\n")
    return wrong


if __name__ == "__main__":
    sys.exit(main())
