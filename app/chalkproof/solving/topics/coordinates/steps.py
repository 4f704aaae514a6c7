"""Writes how a case is put into coordinates."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.coordinates.cases import Case, form_of
from chalkproof.maths.coordinates.scalars import Scalar
from chalkproof.maths.coordinates.scene import Remark, Requirement
from chalkproof.maths.coordinates.values import Complex, Curve, Matrix, Polygon, Value, parts_of
from chalkproof.maths.coordinates.vocabulary import EXTREMES, NAMES, TERMS
from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import Apply, Node, Symbol, apply, contains, is_a, joined, transform
from chalkproof.solving.topics.coordinates.elimination import Solution, TooHard, expression, neat
from chalkproof.solving.topics.coordinates.writing import Writer
from chalkproof.solving.trees import maths
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_LONGEST_FORMULA = 110
_LARGEST_SHOWN = 120
_INTRODUCE = Reason(
    "Introduce unknowns",
    "设未知数",
    Words(
        "Give each unknown thing coordinates, so that every given becomes an equation.",
        "给未知对象设出坐标，每个已知条件就化为方程。",
    ),
)
_AXES = Reason(
    "Choose axes",
    "建立平面直角坐标系",
    Words(
        "Lengths and angles do not depend on the axes, so choose those that give the most zeros.",
        "长度与角度与坐标系无关，应使坐标中的 0 尽量多。",
    ),
)
_SOLVE = Reason(
    "Solve the equations",
    "解方程（组）",
    Words(
        "Test each solution in the givens: squaring and clearing fractions can add false ones.",
        "平方、去分母可能产生增根，要代回已知条件检验。",
    ),
    key=True,
)


_RELATIONS = {"zero": "equal", "positive": "greater"}


def symbolic(node: Node) -> Node:
    """With the usual symbols for the operators that have one."""

    def usual(inner: Node) -> Node:
        names = [
            each.name for each in getattr(inner, "arguments", ()) if isinstance(each, Symbol) and each.name[0].isupper()
        ]
        match inner:
            case Apply("distance" | "line_through" | "segment" | "polygon" as name, ends) if len(names) == len(ends):
                run = Symbol("".join(names))
                return apply("abs", run) if name == "distance" else apply("triangle", run) if len(names) == 3 else run
            case Apply("area_of", (Apply("triangle") as shape,)):
                return apply("index", Symbol("S"), shape)
            case Apply("point", parts):
                return Apply("tuple", parts)
            case Apply("curve" | "position" | "in_terms_of", (thing, *_)):
                return thing
        return inner

    return transform(node, usual)


def name_of(target: Node) -> Node | None:
    """What to call an answer, if its target has a usual symbol."""
    name = symbolic(target)
    return None if contains(name, *NAMES, *EXTREMES, "equal") else name


def in_prose(node: Node) -> Words:
    node = symbolic(node)
    if not isinstance(node, Apply) or node.operator not in TERMS or "…" in TERMS[node.operator].letters:
        return Words(maths(node), maths(node))
    wording, inner = TERMS[node.operator].wording, [in_prose(argument) for argument in node.arguments]
    return Words(wording.en.format(*(each.en for each in inner)), wording.zh.format(*(each.zh for each in inner)))


def statement_of(subject: Node, shown: Sequence[Node]) -> Words:
    """“|AB| = … = 5”, or “the focus of C: (1, 0)”."""
    chain = " = ".join(dict.fromkeys(map(to_latex, shown)))
    if is_a(symbolic(subject), *TERMS) or contains(shown[-1], "equal", "in"):
        name = in_prose(subject)
        return Words(f"{name.en[0].upper()}{name.en[1:]}: ${chain}$", f"{name.zh}：${chain}$")
    line = "$" + " = ".join(dict.fromkeys(map(to_latex, (symbolic(subject), *shown)))) + "$"
    return Words(line, line)


def write_case(case: Case, solutions: Sequence[Solution], working: Working, writer: Writer, *, has_axes: bool) -> None:
    """The givens, their equations and solutions, and the target. Formulas too long to be of use are left out."""

    def write(remarks: Iterable[Remark]) -> None:
        for remark in remarks:
            with suppress(TooHard):
                _write_remark(remark, case, working, writer, _INTRODUCE if has_axes else _AXES)

    of_target = case.scene.remarks[case.given_remarks :]
    write([*case.scene.remarks[: case.given_remarks], *(remark for remark in of_target if remark.reason is None)])
    for requirement in case.scene.requirements:
        with suppress(TooHard):
            _write_requirement(requirement, case, working, writer)
    _write_solutions(solutions, working, writer)
    write(of_target)


def _write_solutions(solutions: Sequence[Solution], working: Working, writer: Writer) -> None:
    rows = [
        maths(joined("list", [equal(Symbol(name.name), writer.number(value)) for name, value in solution.items()]))
        for solution in solutions
        if solution and not any("~" in symbol.name for value in solution.values() for symbol in value.free_symbols)
    ]
    if rows := list(dict.fromkeys(rows)):
        _say(working, Words(" or ".join(rows), "解得 " + " 或 ".join(rows)), _SOLVE)


def _tidy(scalar: Scalar, case: Case) -> sympy.Expr:
    if scalar.size > _LARGEST_SHOWN and not scalar.is_constant:
        raise TooHard
    return neat(expression(scalar, case))


def _write_remark(remark: Remark, case: Case, working: Working, writer: Writer, introducing: Reason) -> None:
    subject, value, reason = remark
    if isinstance(value, Polygon):
        return
    row = [_tidy(part, case) for part in parts_of(value)]
    shown = [writer.value(row, form_of(value), width=value.width if isinstance(value, Matrix) else 1)]
    if not isinstance(value, Curve | Matrix) and all(part.is_constant and part.size < 30 for part in parts_of(value)):
        shown = [*_unworked(value), *shown]
    if len(to_latex(shown[-1])) > _LONGEST_FORMULA * (3 if isinstance(value, Matrix) else 1):
        return
    if to_latex(symbolic(subject)) == to_latex(shown[-1]):
        return
    line = statement_of(subject, shown)
    if reason is None:
        _say(working, Words(f"Let {line.en}", f"设 {line.zh}"), introducing)
    else:
        _say(working, line, Reason(*reason, key=True))


def _unworked(value: Value) -> list[Node]:
    nodes = tuple(part.node for part in parts_of(value))
    if isinstance(value, Complex):
        return []
    return [nodes[0] if isinstance(value, Scalar) else Apply("tuple", nodes)]


def _write_requirement(requirement: Requirement, case: Case, working: Working, writer: Writer) -> None:
    if requirement.sense not in _RELATIONS:
        return
    left, right = (_tidy(side, case) for side in (requirement.left, requirement.right))
    line = maths(apply(_RELATIONS[requirement.sense], writer.number(left), writer.number(right)))
    is_trivial = left == right or (requirement.sense != "zero" and (left.is_Symbol or (left - right).is_positive))
    if not is_trivial and len(line) <= _LONGEST_FORMULA:
        _say(working, Words(line, line), Reason(*requirement.reason, key=True))


def _say(working: Working, content: Words, reason: Reason) -> None:
    if all(line.content != content for line in working.lines):
        working.say(content, reason)
