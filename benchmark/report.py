"""How every benchmark states its figures."""

import os
import platform
import statistics
from collections.abc import Sequence


def machine() -> str:
    return f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}, Python {platform.python_version()}"


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[round(share * (len(values) - 1))]


def timing(seconds: Sequence[float]) -> str:
    return f"median {statistics.median(seconds):.3f} s, p95 {percentile(seconds, 0.95):.3f} s, n = {len(seconds)}"
