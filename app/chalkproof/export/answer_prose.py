"""An answer as a teacher writes it on the last line: with its name, its unit and its option letter."""

import re
from collections.abc import Iterable

from chalkproof.maths.units import DEGREE, unit_named
from chalkproof.spec import Answer
from chalkproof.spec.prose import literal
from chalkproof.system.language import Language, Words

_UNIT_SIGNS = {"ohm": r"\Omega", "Ω": r"\Omega", "degC": r"{}^\circ C", "percent": r"\%", "%": r"\%"}
_INTERVAL = re.compile(r"\\infty|\\cup|\\mathbb|\\emptyset|\\varnothing|^(\\left)?\[|\]$")
_LETTER = re.compile(r"[a-z]|\\[a-z]+")
_RELATION = re.compile(r"[=<>]|\\(le|ge|ne|leq|geq|neq|in|approx|perp|parallel)(?![a-zA-Z])")


def answers_prose(answers: Iterable[Answer], language: Language) -> str:
    return Words(", ", "，").say(language).join(answer_prose(answer, language) for answer in answers)


def answer_prose(answer: Answer, language: Language) -> str:
    if not answer.latex:
        return literal(answer.choice or "")
    value = _named_value(answer, language)
    if not answer.choice:
        return value
    choice = literal(answer.choice)
    return Words(f"{choice} ({value})", f"{choice}（{value}）").say(language)


def _named_value(answer: Answer, language: Language) -> str:
    latex, name, unit = answer.latex.strip(), answer.name, _unit_latex(answer)
    if not name or _RELATION.search(latex):
        return f"${latex}{unit}$"
    if latex in (r"\emptyset", r"\varnothing"):
        none = Words("no real solution", "无实数根") if answer.no_real_root else Words("no solution", "无解")
        return none.say(language)
    if not unit and _LETTER.fullmatch(name) and (bounds := _inequalities(name, latex)):
        return Words(" or ", " 或 ").say(language).join(f"${bound}$" for bound in bounds)
    # A pair is a point or a vector, unless it is what one plain letter may be: then it is an open interval.
    if _INTERVAL.search(latex) or (_LETTER.fullmatch(name) and _is_pair(latex)):
        return rf"${name} \in {latex}{unit}$"
    return Words(" or ", " 或 ").say(language).join(f"${name} = {case}{unit}$" for case in _cases(latex))


def _inequalities(name: str, latex: str) -> list[str]:
    """A union of intervals as a teacher gives it: x < -2, 2 < x < 6. Nothing for any other answer."""
    bounds = []
    for piece in latex.split(r"\cup"):
        ends = re.fullmatch(r"(?:\\left)?([(\[])(.*?)(?:\\right)?([)\]])", piece.strip())
        if (
            not ends
            or len(_cases(piece)) > 1
            or len(limits := _cases(ends[2])) != 2
            or all("infty" in x for x in limits)
        ):
            return []
        (low, high), below = limits, "<" if ends[3] == ")" else r"\le"
        above, turned = ("<", ">") if ends[1] == "(" else (r"\le", r"\ge")
        if "infty" in high:
            bounds.append(f"{name} {turned} {low}")
        else:
            bounds.append(f"{'' if 'infty' in low else f'{low} {above} '}{name} {below} {high}")
    return bounds


def _is_pair(latex: str) -> bool:
    inside = re.fullmatch(r"(?:\\left)?\((.*)\)", latex)
    return inside is not None and len(_cases(latex)) == 1 and len(_cases(inside[1])) == 2


def _cases(latex: str) -> list[str]:
    """Split at the commas that no bracket encloses."""
    cases, depth, start = [], 0, 0
    for match in re.finditer(r"\\,|[(\[{]|[)\]}]|,", latex):
        depth += (match[0] in "([{") - (match[0] in ")]}")
        if match[0] == "," and depth == 0:
            cases.append(latex[start : match.start()].strip())
            start = match.end()
    return [*cases, latex[start:].strip()]


def _unit_latex(answer: Answer) -> str:
    if not answer.unit:
        return ""
    if unit_named(answer.unit) == DEGREE:
        return "" if re.search(r"\\circ|°", answer.latex) else r"^\circ"
    spelt = str(known) if "turn" in answer.unit and (known := unit_named(answer.unit)) else answer.unit
    unit = re.sub(r"[^\w/^*.%°()-]", "", spelt.replace("**", "^").replace("·", "*"))
    unit = re.sub(r"\^(-?\d+)", r"^{\1}", unit)
    unit = re.sub(r"[^\W\d]+|%", lambda word: _UNIT_SIGNS.get(word[0], word[0].replace("_", r"\ ")), unit)
    return r"\ \mathrm{" + unit.replace("*", r"\cdot ") + "}"
