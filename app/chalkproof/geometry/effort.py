"""A limit on the work of one search. It counts residuals and not seconds, so the same givens give the same result."""

from dataclasses import dataclass
from typing import Self

# About a second. A figure that exists takes a small part of it; givens that have none would take without end.
_ALLOWANCE = 300_000


@dataclass
class Effort:
    spent: int = 0

    @classmethod
    def halved(cls) -> Self:
        return cls(_ALLOWANCE // 2)

    def has_left(self, share: float = 1) -> bool:
        """Whether less than this share of the allowance is spent."""
        return self.spent < share * _ALLOWANCE
