"""Practice goes by the days of the local calendar. Moments are seconds since 1970."""

import time
from datetime import date, datetime


def today() -> date:
    return date.fromtimestamp(time.time())


def start_of(day: date) -> float:
    return datetime.combine(day, datetime.min.time()).timestamp()


def end_of(day: date) -> float:
    return datetime.combine(day, datetime.max.time()).timestamp()
