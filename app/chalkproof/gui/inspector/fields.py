"""How typed text becomes a value and its preview. A reader refuses by raising a ChalkproofError."""

import math
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from chalkproof.formal import tree_of
from chalkproof.geometry import writing
from chalkproof.geometry.notation import Notation, is_relation
from chalkproof.gui.inspector.names import name_of
from chalkproof.gui.inspector.situations import PHYSICS_FIGURES, situation_words
from chalkproof.gui.words import say
from chalkproof.maths.latex import to_latex
from chalkproof.maths.topics.figures import CHARTS
from chalkproof.maths.tree import Node, is_a
from chalkproof.physics.notation import parse_situation
from chalkproof.physics.situations import SITUATIONS
from chalkproof.spec import Fact, ProblemSpec
from chalkproof.spec.prose import literal
from chalkproof.system.errors import ChalkproofError, InputError
from chalkproof.system.language import Words


class Reading(NamedTuple):
    value: object
    prose: str


Reader = Callable[[str], Reading]


@dataclass(frozen=True)
class Field:
    """With `choices`, pairs of text and name, the text is picked instead of typed."""

    text: str
    read: Reader = field(compare=False)
    choices: tuple[tuple[str, str], ...] = ()
    lines: int = 1


def refusal(en: str, zh: str) -> InputError:
    return InputError("value_refused", Words(en, zh))


def shown(read: Reader, text: str) -> str:
    """The preview of a value that is already there, even if it would be refused today."""
    try:
        return read(text).prose
    except ChalkproofError:
        return literal(text)


def read_statement(text: str) -> Reading:
    if not text.strip():
        raise refusal("The statement cannot be empty.", "题干不能为空。")
    return Reading(text.strip(), text.strip())


def read_formal(problem: ProblemSpec | None, text: str) -> Reading:
    formal = text.strip().strip("$").strip()
    if not formal:
        raise refusal("Type a formula, such as x + 2 = 5.", "请输入式子，例如 x + 2 = 5。")
    problem = problem or ProblemSpec(text="")
    if problem.type == "physics" and (figure := PHYSICS_FIGURES.get(formal)):
        return Reading(formal, say(figure))
    node = tree_of(formal, problem)
    if is_a(node, *CHARTS):
        return Reading(formal, name_of(CHARTS[node.operator]))
    if problem.type == "physics" and formal.partition("(")[0].strip() in SITUATIONS:
        return Reading(formal, say(situation_words(parse_situation(formal))))
    return Reading(formal, _geometry_prose(node) if problem.type == "geometry" else f"${to_latex(node)}$")


def _geometry_prose(node: Node) -> str:
    """A relation that is written like a function, such as midpoint(D, AB), reads better in words."""
    latex = to_latex(node)
    if is_relation(node) and latex.startswith((r"\operatorname", r"\mathrm")):
        return say(Notation().relation(node).wording())
    if not is_relation(node) and r"\operatorname" in latex:
        return f"${writing.latex(Notation().term(node))}$"
    return f"${latex}$"


def read_fact(problem: ProblemSpec, before: Fact | None, text: str) -> Reading:
    formal, prose = read_formal(problem, text)
    source, region = (before.source, before.region) if before else ("", None)
    return Reading(Fact(formal=str(formal), source=source, origin="user", region=region), prose)


def read_any_text(problem: ProblemSpec | None, text: str) -> Reading:
    """Text that only its own diagram can judge. It is typeset if it happens to be a formula."""
    return Reading(text.strip(), shown(lambda typed: read_formal(problem, typed), text.strip()))


def read_number(text: str) -> Reading:
    try:
        number = float(unicodedata.normalize("NFKC", text).replace("−", "-"))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise refusal("This must be a number, such as 2.5 or -3.", "这里需要一个数，例如 2.5 或 -3。")
    # Solved coordinates carry rounding noise that would show as 1e-17.
    return Reading(number, f"{round(number, 9) + 0:.5g}".replace("-", "−"))


def read_whole_number(text: str) -> Reading:
    number, prose = read_number(text)
    if not (isinstance(number, float) and number.is_integer()):
        raise refusal("This must be a whole number.", "这里需要一个整数。")
    return Reading(int(number), prose)


def choice(current: object, names: dict[object, str]) -> Field:
    readings = {str(value): Reading(value, literal(name)) for value, name in names.items()}
    return Field(str(current), readings.__getitem__, tuple((str(value), name) for value, name in names.items()))
