"""Tunes the garbage collector for a process that has no window."""

import atexit
import gc

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def collect_seldom() -> None:
    """By default a quarter of the start-up goes on sweeping modules that are never freed."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # And the last sweep would keep a command from ending promptly.
