"""What the fuzzer needs to know of a parser."""

from collections.abc import Callable, Iterable
from typing import NamedTuple


class Target(NamedTuple):
    read: Callable[[bytes], object]
    seeds: Callable[[], Iterable[bytes]]
    words: Callable[[], Iterable[str]]
    mutate: Callable[[bytes, int, int], bytes] | None = None
    """From an input, the longest result allowed and a seed. Without it, bytes are changed blindly."""
