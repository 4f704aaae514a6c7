"""What a statement's letters and names stand for, as far as the parser must know before it reads any one formula."""

import re

from chalkproof.maths.context import Context
from chalkproof.maths.topics.events import chance_functions

_DEFINED_FUNCTION = re.compile(
    r"(?<![A-Za-z\\\d])([A-Za-z])(?:\\left)?\( ?[a-z] ?(?:\\right)?\) ?=(?! ?-?\d+[^-+\w^/]*$)"
)
_NAMED_SET = re.compile(r"^(?:\\mathrm ?\{)?([NZQRC])\}? ?=", re.MULTILINE)
_FIGURE = re.compile(r"[∠△⊙]|\\(?:angle|triangle|odot)|(?<![A-Za-z\\{])[A-Z](?: ?[A-Z])+(?![A-Za-z])")
_SHAPE_WORD = re.compile(
    r"(?i:angle|circle|square|segment|gram\b|rhombus|trapez|gon\b|point|length|\dcm|\d cm)|[角圆形点段长]"
)
_COMMAND = re.compile(r"\\[A-Za-z]+|ln|log|exp|sqrt")


def context_for(formulas: list[str], text: str) -> Context:
    """The context of a statement's `formulas`; `text` is all of it."""
    maths = "\n".join(formulas)
    defined = frozenset(name for formula in formulas for name in _DEFINED_FUNCTION.findall(formula))
    figure = _FIGURE.search(maths)
    return Context(
        functions=Context().functions | defined | chance_functions(maths),
        variables=frozenset(
            [*_NAMED_SET.findall(maths), *(x for x in "ei" if _is_unknown(x, formulas)), *_heights(maths)]
        ),
        geometry=bool(figure and (not figure[0].isupper() or _SHAPE_WORD.search(text))),
    )


def _is_unknown(letter: str, formulas: list[str]) -> bool:
    """Whether e or i is a plain letter here: it is given a number, or is all that an equation could be solved for."""
    if any(re.fullmatch(rf"{letter} ?= ?-?\d+(?:\.\d+)?", formula) for formula in formulas):
        return True
    letters = set(re.findall("[A-Za-z]", _COMMAND.sub("", " ".join(formulas))))
    is_defined = any(formula.replace(" ", "").startswith(("i=\\sqrt", "i=√", "i^")) for formula in formulas)
    return letters == {letter} and not is_defined and any(re.search("[=<>]", formula) for formula in formulas)


def _heights(maths: str) -> list[str]:
    """The h of A = ½h(a + b) is a factor: it is all the functions there would be, and only ever follows a number."""
    is_factor = re.search(r"[\d})] ?h ?(?:\\left)?\([^()]*\+", maths) and not re.search(
        r"[fg] ?(?:\\left)?\(|h ?\(\w\)", maths.replace("\\left", "")
    )
    return ["h"] if is_factor else []
