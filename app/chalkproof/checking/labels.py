"""What stands round an answer's value, whatever the subject: its name, its unit and its option letters."""

import re
from collections.abc import Iterator, Sequence

from chalkproof.checking.common_tests import CHOICE, UNIT
from chalkproof.checking.findings import Finding, Test
from chalkproof.formal import tree_of
from chalkproof.geometry.notation import points_in
from chalkproof.maths.latex import to_latex
from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.tree import Apply, Node, Symbol, contains, flatten, is_a, symbols, walk
from chalkproof.maths.units import DEGREE, RADIAN, read_unit, same_kind, unit_named
from chalkproof.spec import Answer, AnswerSpec, ProblemSpec, Question
from chalkproof.spec.prose import literal
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

NAMED = Test(Words("Answers what was asked", "所答即所问"), "require")
WRITTEN = Test(Words("Written correctly", "书写规范"), "require")
_INFINITY = r"\s*(?:\\infty|∞)\s*"
_MISPLACED_INFINITY = re.compile(
    rf"(?:\[\s*[-−]|[\[(]\s*\+?){_INFINITY},|,\s*\+?{_INFINITY}(?:\\right)?\]|,\s*[-−]{_INFINITY}(?:\\right)?[\])]"
)
# A target made of these has no customary name of its own, as an eccentricity has in e.
_PLAIN = ("add", "negate", "multiply", "divide", "power", "sqrt", "abs", "call", "angle", "area", "perimeter")


def in_order_asked(problem: ProblemSpec, solution: AnswerSpec) -> AnswerSpec:
    """The solution with each part's answers in the order of its targets, where their names tell."""
    ordered = [answer for answer in solution.answers if answer.part >= len(problem.questions)]
    for part, question in enumerate(problem.questions):
        answers, targets = solution.answers_to(part), _trees(question.targets, problem)
        named = [[a for a in answers if _is_same(_tree(a.name, problem), target, problem)] for target in targets]
        is_told = len(answers) == len(targets) == len({found[0] for found in named if len(found) == 1})
        ordered += [found[0] for found in named] if is_told else answers
    return solution.but(answers=tuple(ordered))


def check_labels(problem: ProblemSpec, question: Question, answers: Sequence[Answer]) -> Iterator[Finding]:
    facts = _trees([fact.formal for fact in problem.facts()], problem)
    targets = _trees(question.targets, problem)
    for answer, target in zip(answers, targets, strict=True) if len(answers) == len(targets) else ():
        for name in _names(answer, problem):
            if _names_another_thing(name, target, facts, problem):
                said, asked = f"${to_latex(name)}$", f"${to_latex(target)}$"
                yield NAMED.skipped(
                    f"The answer gives {said}, but {asked} was asked for.", f"答案给出的是 {said}，而所求的是 {asked}。"
                )
    has_units = any(contains(node, "quantity") for node in (*facts, *targets))
    has_units |= problem.type == "physics" or any(demand.startswith("unit") for demand in question.form)
    offered = {option.letter.upper() for option in problem.options}
    for answer in answers:
        if not has_units and _has_a_unit(answer, problem):
            yield UNIT.skipped("The answer has a unit, but the givens have none.", "答案带有单位，而已知条件没有。")
        if problem.type == "geometry" and _measures_no_figure(answer.unit):
            unit = literal(answer.unit or "")
            yield UNIT.failed(f"Nothing in a figure is measured in {unit}.", f"图形中的量不能以 {unit} 为单位。")
        if _MISPLACED_INFINITY.search(answer.latex):
            yield WRITTEN.skipped(
                "An interval runs upwards, and is open at infinity.", "区间须由小到大，且在无穷处取开。"
            )
        if strays := sorted(set(re.findall(r"\w", (answer.choice or "").upper())) - offered):
            letter = literal(strays[0])
            yield CHOICE.failed(f"The problem has no option {letter}.", f"题目中没有选项 {letter}。")


def _tree(formal: str, problem: ProblemSpec) -> Node | None:
    try:
        return tree_of(formal, problem)
    except ChalkproofError:
        return None


def _trees(formals: Sequence[str], problem: ProblemSpec) -> list[Node]:
    return [tree for formal in formals if (tree := _tree(formal, problem))]


def _has_a_unit(answer: Answer, problem: ProblemSpec) -> bool:
    shown = _tree(answer.latex, problem)
    is_inside = shown is not None and contains(shown, "quantity")
    return is_inside or bool(answer.unit and unit_named(answer.unit) not in (DEGREE, RADIAN))


def _measures_no_figure(written: str | None) -> bool:
    # The usual units are told by their names, which spares loading pint.
    if not (unit := unit_named(written)) or all(name.endswith(("meter", "degree")) for name, _ in unit.factors):
        return False
    return not any(same_kind(unit, read_unit("m") ** power) for power in range(4))


def _names(answer: Answer, problem: ProblemSpec) -> list[Node]:
    """Its own name, and the AB of a value that is shown as AB = 5."""
    facts = _trees([fact.formal for fact in problem.facts()], problem)
    # Among points and curves, x = 2 is a line.
    values = [] if any(contains(fact, "curve", "point") for fact in facts) else _trees([answer.latex], problem)
    shown = [item for tree in values for item in flatten(tree, "list", "or")]
    sides = [item.arguments for item in shown if is_a(item, "equal", "approximately")]
    return [*_trees([answer.name], problem), *(left for left, right in sides if not symbols(right))]


def _names_another_thing(name: Node, target: Node, facts: Sequence[Node], problem: ProblemSpec) -> bool:
    """A name that the problem does not use, such as S for an area, is only a label."""
    stated = (fact.arguments for tree in facts for fact in flatten(tree, "and", "list") if is_a(fact, "equal"))
    aliases = (one for sides in stated for one, other in (sides, sides[::-1]) if _is_same(other, target, problem))
    if not (_is_plain(name) and _is_plain(target)) or any(_is_same(name, one, problem) for one in (target, *aliases)):
        return False
    known = symbols(*facts, target)
    is_of_points = problem.type == "geometry" and any(len(points_in(letters)) > 1 for letters in symbols(name))
    return is_of_points or (bool(symbols(name)) and set(symbols(name)) <= set(known))


def _is_plain(node: Node) -> bool:
    return all(inner.operator in (*_PLAIN, *TRIGONOMETRIC) for inner in walk(node) if isinstance(inner, Apply))


def _is_same(one: Node | None, other: Node, problem: ProblemSpec) -> bool:
    """BA is AB, ∠B may be ∠ABC, and b + a is a + b."""
    if isinstance(one, Symbol) and isinstance(other, Symbol) and problem.type == "geometry":
        return sorted(points_in(one.name) or [one.name]) == sorted(points_in(other.name) or [other.name])
    if not (isinstance(one, Apply) and is_a(other, one.operator) and len(one.arguments) == len(other.arguments)):
        return one == other
    if one.operator == "angle" and symbols(one) and symbols(other):
        first, second = (points_in(symbols(angle)[0]) for angle in (one, other))
        return first in (second, second[::-1], second[1:2]) or second == first[1:2]
    orders = (other.arguments, other.arguments[::-1]) if is_a(one, "add", "multiply") else (other.arguments,)
    return any(all(_is_same(a, b, problem) for a, b in zip(one.arguments, order, strict=True)) for order in orders)
