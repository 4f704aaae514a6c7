"""The dimensions of every equation in a physics solution's working, as it is printed and as it is read formally."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from enum import Enum, auto
from itertools import islice, product

from chalkproof.checking.findings import Finding, Test
from chalkproof.checking.physics.dimensions import Dimensions, Mismatch, dimensions_of, of_unit
from chalkproof.checking.physics.equations import equations_in, side_of, spelling_of
from chalkproof.maths.errors import NotationError
from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import Node, Number, Symbol, Text, apply, children, is_a, symbols, transform, walk
from chalkproof.physics.notation import is_sound, name_in, parse_given
from chalkproof.physics.roles import role_of, symbol_of
from chalkproof.physics.setting import Setting
from chalkproof.spec import Step
from chalkproof.spec.prose import runs
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

DIMENSIONS = Test(Words("Dimensions of each equation", "各式的量纲"), "support")
DOUBTED = Test(DIMENSIONS.name, "require")
# The numbers of a formula, such as the 2 of 2as. Any other may be a quantity that has lost its unit.
_PURE_NUMBERS = frozenset("1234")
_MOST_READINGS = 32

Letters = dict[str, list[Dimensions]]


class _Outcome(Enum):
    AGREES = auto()
    UNTOLD = auto()
    DOUBTFUL = auto()
    CLASHES = auto()


def check_working(steps: Sequence[Step], setting: Setting) -> Iterator[Finding]:
    letters = _letters({*setting.givens, *setting.targets, *_names_in_laws(setting)})
    outcomes = [(place, outcome) for place, step in enumerate(steps, 1) for outcome in _of_step(step, letters)]
    first = {outcome: place for place, outcome in reversed(outcomes)}
    if place := first.get(_Outcome.CLASHES):
        yield DIMENSIONS.failed(f"Line {place} equates or adds unlike quantities.", f"第 {place} 行各项的量纲不一致。")
    elif place := first.get(_Outcome.DOUBTFUL):
        yield DOUBTED.skipped(
            f"Line {place} equates unlike quantities, unless a number in it has lost its unit.",
            f"第 {place} 行各项的量纲不一致，除非其中有数漏写了单位。",
        )
    elif place := first.get(_Outcome.UNTOLD):
        untold = sum(outcome == _Outcome.UNTOLD for _, outcome in outcomes)
        yield DIMENSIONS.skipped(
            f"The dimensions of {untold} of {len(outcomes)} equations cannot be told, first in line {place}: a number"
            " has no unit, or a letter no meaning. The others agree.",
            f"{len(outcomes)} 个等式中有 {untold} 个无法判断量纲（始于第 {place} 行）："
            "数未带单位，或字母含义不明。其余一致。",
        )
    elif outcomes:
        yield DIMENSIONS.passed("Every equation has the same dimensions throughout.", "每个等式各项的量纲都一致。")


def _names_in_laws(setting: Setting) -> Iterator[str]:
    for _, law in setting.route.to(setting.targets):
        yield from (name for each in (law, *law.parts) for name in each.names)


def _letters(names: Iterable[str]) -> Letters:
    """What each spelling can mean in this part. One letter may serve twice, as T does."""
    letters: Letters = {}
    for name in sorted(names):
        for spelling in dict.fromkeys(map(spelling_of, (name, to_latex(symbol_of(name))))):
            letters.setdefault(spelling, []).append(of_unit(role_of(name).unit))
    return letters


def _of_step(step: Step, letters: Letters) -> Iterator[_Outcome]:
    for formula in (run.text for run in runs(step.content) if run.is_maths):
        yield from (_of_equation(sides, letters, is_formal=False) for sides in equations_in(formula))
    with suppress(NotationError):
        given = parse_given(step.formal or "")
        yield _Outcome.AGREES if is_sound(given) else _Outcome.CLASHES if given.unit.factors else _Outcome.UNTOLD
        return
    yield from (_of_equation(sides, letters, is_formal=True) for sides in equations_in(step.formal or ""))


def _of_equation(written: Sequence[str], letters: Letters, *, is_formal: bool) -> _Outcome:
    sides = []
    for text in written:
        with suppress(ChalkproofError):
            sides.append(side_of(text))
    meanings = {name: _meanings(name, letters, is_formal) for name in symbols(*sides)}
    if (told := _told(sides, meanings)) is None:
        # Numbers are often put in without their units, so the sides that have none must settle it.
        sides = [side for side in sides if _bare_numbers(side) <= _PURE_NUMBERS and not _is_arithmetic(side)]
        if (told := _told(sides, meanings)) is None:
            return _Outcome.DOUBTFUL if any(map(_bare_numbers, sides)) and not is_formal else _Outcome.CLASHES
    known = [dimensions for dimensions in told if dimensions is not None]
    if known and isinstance(sides[0], Symbol) and not meanings[sides[0].name] and not _is_arithmetic(sides[-1]):
        # The equation brings in a letter of the writer's own.
        letters[spelling_of(sides[0].name)] = known[:1]
        return _Outcome.AGREES
    return _Outcome.AGREES if len(known) > 1 else _Outcome.UNTOLD


def _meanings(letter: str, letters: Letters, is_formal: bool) -> list[Dimensions]:
    role = name_in(letter) if is_formal else None
    options = [*letters.get(spelling_of(letter), ()), *([of_unit(role_of(role).unit)] if role else ())]
    return [each for place, each in enumerate(options) if each not in options[:place]]


def _told(sides: Sequence[Node], meanings: Letters) -> list[Dimensions | None] | None:
    """The dimensions of each side under the first reading of the letters in which they agree, if there is one."""
    meant: Letters = {}

    def numbered(node: Node) -> Node:
        """A letter with two meanings may have both in one equation."""
        if not isinstance(node, Symbol) or not meanings[node.name]:
            return node
        meant[name := f"{node.name} {len(meant)}"] = meanings[node.name]
        return Symbol(name)

    sides = [transform(side, numbered) for side in sides]
    for reading in islice(product(*meant.values()), _MOST_READINGS):
        of_letter = dict(zip(meant, reading, strict=True)).get
        with suppress(Mismatch):
            dimensions_of(apply("equal", *sides), of_letter)
            return [dimensions_of(side, of_letter) for side in sides]
    return None


def _is_arithmetic(side: Node) -> bool:
    return not any(isinstance(node, Symbol | Text) for node in walk(side))


def _bare_numbers(node: Node) -> set[str]:
    """Other than exponents, and the amounts that stand before a unit."""
    if isinstance(node, Number):
        return {node.digits}
    parts = children(node)[:1] if is_a(node, "power", "root") else children(node)
    if is_a(node, "multiply", "quantity"):
        units = [place for place, part in enumerate(parts) if isinstance(part, Text)]
        parts = tuple(part for place, part in enumerate(parts) if place + 1 not in units)
    return {digits for part in parts for digits in _bare_numbers(part)}
