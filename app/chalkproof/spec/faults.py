"""A refused value, in one line that names the field."""

from pydantic import ValidationError

_MOST_SHOWN = 3


def describe_faults(error: ValidationError) -> str:
    faults = []
    for fault in error.errors()[:_MOST_SHOWN]:
        field = ".".join(map(str, fault["loc"]))
        message = fault["msg"].removeprefix("Value error, ").rstrip(".")
        faults.append(f"{field}: {message}." if field else f"{message}.")
    return " ".join(faults)
