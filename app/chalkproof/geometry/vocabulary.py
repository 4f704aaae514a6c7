"""The vocabulary of formal readings, for model prompts and for the window's editor."""

from chalkproof.geometry import writing
from chalkproof.geometry.circle_measures import CIRCLE_MEASURES
from chalkproof.geometry.measures import MEASURES
from chalkproof.geometry.notation import Notation, is_relation, parse_formal
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.registry import OBJECTS, PREDICATES
from chalkproof.geometry.terms import Term
from chalkproof.geometry.units import METRES
from chalkproof.spec.prose import runs
from chalkproof.system.language import Language

_COMPARISONS = (
    r"AC = 5, AC = 5 \mathrm{cm}, AB = AC, AB = 2x + 10, \angle ABC = 40^\circ, \sin \angle BAC = \frac{3}{5}: "
    "an equation between any expressions in measures, numbers and lower-case unknowns",
    r"AB < AC, \angle ABC \ge 90^\circ: an inequality",
    "AB : BC : CA = 3 : 4 : 5: a proportion",
    r"AB = 4 \lor BC = 4: at least one of them holds",
)


def describe() -> str:
    """One line for each thing that a formal reading can say."""
    sections = {
        "Objects": [f"{kind.example}: {kind.description}" for kind in OBJECTS],
        "Measures (a target is a measure, an unknown, or an expression in them)": [
            *(f"{kind.example}: {kind.description}" for kind in (*MEASURES, *CIRCLE_MEASURES)),
            r"\angle 1: a numbered angle; say where it is with \angle 1 = \angle ABC",
            "least(PA + PB), greatest(area(ABP)): as a target, the least or greatest value as the figure moves",
        ],
        "Relations": [
            *_COMPARISONS,
            *(f"{kind.example}: {kind.description}" for kind in PREDICATES if kind not in OBJECTS),
        ],
        "Units": [", ".join(METRES) + r"; an area has \mathrm{cm}^2"],
    }
    return "\n".join(f"{title}:\n" + "\n".join(f"- {line}" for line in lines) for title, lines in sections.items())


def read_formal(text: str) -> Relation | Term:
    node = parse_formal(text)
    return Notation().relation(node) if is_relation(node) else Notation().term(node)


def check_formal(text: str) -> None:
    """Raises a ChalkproofError that names the fault, unless `text` is an object, a relation or a target."""
    read_formal(text)


def formal_latex(text: str, language: Language = "en") -> str:
    """A formal reading as it is shown to people."""
    reading = read_formal(text)
    if isinstance(reading, Term):
        return writing.latex(reading)
    return "".join(
        run.text if run.is_maths else rf"\text{{{run.text}}}" for run in runs(reading.wording().say(language))
    )
