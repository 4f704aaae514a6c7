"""Cuts cleaned text at the labels of its options and of its parts."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from chalkproof.reading.statements.cleaning import masked

_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
_NUMBERS = tuple(map(str, range(1, 31)))
_LETTERS = "abcdefghijklmnopqrst"
_APART = r"(?<![^\s.,;:?。，；：？°\u3400-\u9fff])"
_NO_OPERAND = r"(?<![-+*/×÷=^] )"
_NO_OPERATOR = r"(?! ?[+*/×÷·=^²³<>]| - )"
_PART_STYLES: tuple[tuple[str, Sequence[str]], ...] = (
    *(
        (rf"{_APART}{_NO_OPERAND}\({{}}\){_NO_OPERATOR}", names)
        for names in (_LETTERS, _NUMBERS, _ROMAN, tuple(name.upper() for name in _ROMAN))
    ),
    *((rf"{_APART}{_NO_OPERAND}{{}}\)(?=\s)", names) for names in (_LETTERS, _ROMAN)),
    (r"^{}\.(?=\s)", _LETTERS),
    ("{}", "①②③④⑤⑥⑦⑧⑨⑩"),
    ("{}", "ⓐⓑⓒⓓⓔⓕ"),
)
_OPTION_STYLES = (
    r"(?<![A-Za-z\\∠△点])(?<!angle )(?<!point ){}\.",
    r"(?<![A-Za-z\\])\({}\)",
    rf"{_APART}{{}}[)、:：]",
    r"^{} +(?![-+=] |=|is |and )",
)
_ASKS_FOR_A_CHOICE = re.compile(r"(?i:which (?:one )?of|choose|select)|下列.*[是有为]")


class Labelled(NamedTuple):
    label: str
    text: str


def take_options(text: str) -> tuple[str, list[Labelled]]:
    """The text before the options, and each option under its letter."""
    styles = [(style, "ABCDEFGH") for style in _OPTION_STYLES]
    if _ASKS_FOR_A_CHOICE.search(text.split("(a)")[0].split("a)")[0]):
        styles += [(rf"{_APART}\(?{{}}\)", "abcdefgh")]
    for style, letters in styles:
        labels = _run_of_labels(text, style, letters, latest=True)
        on_own_lines = all(text[label.start() - 1 : label.start()] == "\n" for label in labels)
        if len(labels) >= (2 if on_own_lines and style != _OPTION_STYLES[-1] else 3):
            stem, options = cut_at(text, labels)
            if stem and all(option.text for option in options):
                return stem, [Labelled(letter.upper(), o.text) for letter, o in zip(letters, options, strict=False)]
    return text, []


def take_parts(text: str) -> tuple[str, list[Labelled]]:
    """The stem, and each part under its label as printed."""
    runs = [run for style, names in _PART_STYLES if len(run := _run_of_labels(text, style, names)) > 1]
    if not runs:
        return text, []
    stem, parts = cut_at(text, min(runs, key=lambda run: run[0].start()))
    if all(re.match(r"[\s,.;，。；]*(\n|$)", text[label.end() :]) for label in runs[0]) and "=" in stem:
        # Labels that end their lines number the equations of a system.
        return "\n".join((stem, *(part.text for part in parts))).strip(), []
    return (stem, parts) if all(part.text for part in parts) else (text, [])


def _run_of_labels(text: str, style: str, names: Sequence[str], *, latest: bool = False) -> list[re.Match[str]]:
    """The labels of one style from the first name on. `latest` passes over an "A." that only ends a sentence."""
    visible = masked(text)
    labels: list[re.Match[str]] = []
    for name in names:
        label = re.compile(style.format(name), re.MULTILINE).search(visible, labels[-1].end() if labels else 0)
        if not label:
            break
        labels.append(label)
    if latest and len(labels) > 1:
        labels[0] = list(labels[0].re.finditer(visible, 0, labels[1].start()))[-1]
    return labels


def cut_at(text: str, labels: list[re.Match[str]]) -> tuple[str, list[Labelled]]:
    ends = [*(label.start() for label in labels[1:]), len(text)]
    pieces = [Labelled(label[0], text[label.end() : end].strip()) for label, end in zip(labels, ends, strict=True)]
    return text[: labels[0].start()].strip(), pieces
