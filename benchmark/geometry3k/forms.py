"""The annotations' logic forms, such as Equals(LengthOf(Line(A, B)), 13), as trees."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

_CALL = re.compile(r"\s*([A-Z][A-Za-z]+)\s*\(")


class UntranslatableError(Exception):
    """A form has no formal reading."""


class Form(NamedTuple):
    """A leaf has its text as its name, and no arguments."""

    name: str
    arguments: tuple["Form", ...] = ()

    def walk(self) -> Iterator["Form"]:
        yield self
        for argument in self.arguments:
            yield from argument.walk()

    @property
    def leaves(self) -> tuple[str, ...]:
        return tuple(form.name for form in self.walk() if not form.arguments)

    def renamed(self, names: Mapping[str, str]) -> "Form":
        if not self.arguments:
            return Form(names.get(self.name, self.name))
        return Form(self.name, tuple(argument.renamed(names) for argument in self.arguments))


def parse_form(text: str) -> Form:
    """Brackets that are missing or left over at the end are forgiven."""
    return _form(text, 0)[0]


def _form(text: str, position: int) -> tuple[Form, int]:
    call = _CALL.match(text, position)
    if not call:
        end = _end_of_argument(text, position)
        return Form(text[position:end].strip()), end
    arguments, position = [], call.end() - 1
    while position < len(text) and text[position] != ")":
        argument, position = _form(text, position + 1)
        arguments.append(argument)
    return Form(call[1], tuple(arguments)), _end_of_argument(text, position + 1)


def _end_of_argument(text: str, position: int) -> int:
    depth = 0
    for end in range(position, len(text)):
        if text[end] in ",)" and not depth:
            return end
        depth += (text[end] == "(") - (text[end] == ")")
    return len(text)
