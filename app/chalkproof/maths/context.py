"""What the parser must be told, because the formula alone does not say it."""

import re
from dataclasses import dataclass

from chalkproof.maths.topics.events import chance_functions
from chalkproof.maths.topics.registry import OPERATOR_NAMES
from chalkproof.spec import ProblemSpec

_DEFINITION = re.compile(r"([A-Za-z])(?:\\left)?\([a-z](?:, ?[a-z])*(?:\\right)?\) ?=")


@dataclass(frozen=True)
class Context:
    """The meaning of letters and names in one problem."""

    # Letters that take an argument, so that f(x + 1) is not a product.
    functions: frozenset[str] = frozenset("fgh")
    # Letters known to stand for numbers: this overrules `functions`, and the constants e and i.
    variables: frozenset[str] = frozenset()
    # Further names that may be written as name(arguments), and become Apply(name, arguments).
    operators: frozenset[str] = frozenset()
    # Whether a run of capitals is one name, such as AB, and a unit may follow a number without \mathrm.
    geometry: bool = False


def context_of(problem: ProblemSpec) -> Context:
    """The context in which a problem's formal readings, steps and answers are read."""
    if problem.type == "geometry":
        return Context(variables=frozenset(problem.symbols), geometry=True)
    defined = {found[1] for fact in problem.facts() if (found := _DEFINITION.match(fact.formal))}
    defined |= chance_functions(
        " ".join((*(fact.formal for fact in problem.facts()), *(t for q in problem.questions for t in q.targets)))
    )
    return Context(Context().functions | defined, frozenset(problem.symbols), OPERATOR_NAMES)
