"""python -m benchmark.fault_injection [--each N] [--seed N]. Exits with 1 if a wrong solution is Verified."""

import argparse
import sys
from collections import Counter
from contextlib import closing

from benchmark.fault_injection.trials import CONTROL, verdicts
from chalkproof.pipeline.run import Pipeline
from chalkproof.spec import Verdict
from chalkproof.spec.report import VERDICT_NAMES


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=60, help="trials of each fault")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    wrong: Counter[Verdict] = Counter()
    print("| fault |", " | ".join(name.en for name in VERDICT_NAMES.values()), "|\n|---|---|---|---|---|")
    with closing(Pipeline()) as pipeline:
        for name, counts in verdicts(pipeline, max(1, options.each), options.seed):
            print(f"| {name} |", " | ".join(str(counts[verdict]) for verdict in VERDICT_NAMES), "|", flush=True)
            wrong.update({} if name == CONTROL else counts)
    share = wrong["contradicted"] / wrong.total()
    print(f"\n{wrong.total()} wrong solutions: {wrong['verified']} Verified, {share:.1%} Contradicted")
    return int(wrong["verified"] > 0)


if __name__ == "__main__":
    sys.exit(main())
