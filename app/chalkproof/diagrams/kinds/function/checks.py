"""Tests a graph against its problem. These checks can fail an answer; none of them can verify one."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from chalkproof.diagrams.axes import window_of
from chalkproof.diagrams.kinds.function.calculus import is_equation_of
from chalkproof.diagrams.kinds.function.claims import Fault, fault_of, lies_on
from chalkproof.diagrams.kinds.function.curves import Curve, curves_of, sampled
from chalkproof.diagrams.kinds.function.picture import measured
from chalkproof.diagrams.kinds.function.subject import Subject, subject_of, subject_of_part
from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import Symbol
from chalkproof.spec import Check, Outcome, ProblemSpec
from chalkproof.spec.diagrams.function import CurvePoint, FunctionDiagram, Parameter, PointRole
from chalkproof.spec.prose import literal
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words

_CURVES = Words("The graph's curves", "图中的曲线")
_POINTS = Words("The graph's marked points", "图中标出的点")
_TANGENTS = Words("The graph's tangents", "图中的切线")
_AREAS = Words("The graph's shaded areas", "图中的阴影")
_SPANS = Words("The graph's marked intervals", "图中标出的区间")

_ROLES: dict[PointRole, Words] = {
    "root": Words("a root", "零点"),
    "intersection": Words("a meeting of two curves", "两曲线的交点"),
    "extremum": Words("a turning point", "极值点"),
    "intercept": Words("on the vertical axis", "与纵轴的交点"),
    "trace": Words("on its curve", "曲线上的点"),
}

_Finding = tuple[Words, Outcome, Words]


def check_graph(problem: ProblemSpec, diagram: FunctionDiagram, language: Language) -> tuple[Check, ...]:
    subject = subject_of(problem)
    try:
        findings = [_curves_finding(subject, diagram), *_point_findings(diagram), *_calculus_findings(subject, diagram)]
        if subject and subject.purpose == "inequality" and diagram.spans:
            findings.append(_spans_finding(subject, diagram))
    except ChalkproofError as error:
        findings = [(_CURVES, "failed", Words(*map(literal, error.words)))]
    return tuple(
        Check(name=name.say(language), outcome=outcome, detail=detail.say(language))
        for name, outcome, detail in findings
    )


def shows_part(diagram: FunctionDiagram, problem: ProblemSpec, part: int) -> bool:
    asked = subject_of_part(problem, part)
    # With a letter left free, the graph is only one of a family.
    if asked is None or any(each.given is None for each in asked.parameters):
        return False
    return all(any(_is_same(given, drawn, diagram) for drawn in curves_of(diagram)) for given in asked.curves)


def _curves_finding(subject: Subject | None, diagram: FunctionDiagram) -> _Finding:
    drawn = curves_of(diagram)
    if subject is None:
        return _CURVES, "skipped", Words("The problem gives no curve to compare.", "题目中没有可供对照的曲线。")
    chosen = {each.name: each.value for each in diagram.parameters}
    free = (p.but(value=chosen.get(p.name, p.value)) if p.given is None else p for p in subject.parameters)
    subject = replace(subject, parameters=tuple(free))
    wanted = ", ".join(f"${formula}$" for formula in (*subject.formulas, *_settings(subject.parameters)))
    same = np.array([[_is_same(given, curve, diagram) for curve in drawn] for given in subject.curves])
    if same.any(axis=0).all() and same.any(axis=1).all():
        return _CURVES, "passed", Words(f"The graph shows the problem's {wanted}.", f"图中所画正是题目的 {wanted}。")
    shown = ", ".join(f"${formula}$" for formula in (*map(_formula, drawn), *_settings(diagram.parameters)))
    detail = Words(
        f"The problem gives {wanted}, but the graph shows {shown}.", f"题目给出 {wanted}，图中所画却是 {shown}。"
    )
    return _CURVES, "failed", detail


def _formula(curve: Curve) -> str:
    return f"{to_latex(curve.left)} = {to_latex(curve.right)}"


def _settings(parameters: tuple[Parameter, ...]) -> list[str]:
    return [f"{to_latex(Symbol(each.name))} = {each.value:g}" for each in parameters]


def _calculus_findings(subject: Subject | None, diagram: FunctionDiagram) -> Iterator[_Finding]:
    for tangent in diagram.tangents:
        if tangent.exact and not is_equation_of(tangent.exact, curves_of(diagram)[tangent.curve], tangent):
            line = f"${tangent.exact}$"
            yield _TANGENTS, "failed", Words(f"The line drawn is not {line}.", f"所画直线不是 {line}。")
    if subject and diagram.areas and not set(diagram.areas) <= set(subject.areas):
        yield _AREAS, "failed", Words("The shading is not between the problem's bounds.", "阴影的范围与题目不符。")


def _is_same(given: Curve, drawn: Curve, diagram: FunctionDiagram) -> bool:
    """Functions agree in height all across the window; other equations are multiples of one another."""
    if given == drawn:
        return True
    xs, ys = np.random.default_rng(0).uniform((diagram.x_min, diagram.y_min), (diagram.x_max, diagram.y_max), (64, 2)).T
    if given.is_function and drawn.is_function:
        slack = 1e-9 * (diagram.y_max - diagram.y_min)
        return bool(np.allclose(given.heights(xs), drawn.heights(xs), rtol=1e-9, atol=slack, equal_nan=True))
    ratios = given.residuals(xs, ys) / drawn.residuals(xs, ys)
    ratios = ratios[np.isfinite(ratios)]
    return bool(ratios.size and ratios[0] and np.allclose(ratios, ratios[0], rtol=1e-7, atol=0))


def _point_findings(diagram: FunctionDiagram) -> list[_Finding]:
    faults = [(point, fault) for point in diagram.points if (fault := fault_of(diagram, point))]
    for point in diagram.points:
        if (probe := point.probe) and not lies_on(
            curves_of(diagram)[point.curve], (probe.x, probe.y), window_of(diagram)
        ):
            faults.append((point.but(x=probe.x, y=probe.y), "off_curve"))
    if faults or not diagram.points:
        return [(_POINTS, "failed", _fault_words(diagram, point, fault)) for point, fault in faults]
    places = ", ".join("$({}, {})$".format(*measured(diagram, point.x, point.y)) for point in diagram.points)
    detail = Words(
        f"Each lies on its curve and is what it is marked as: {places}.", f"各点都在曲线上，且与标注相符：{places}。"
    )
    return [(_POINTS, "passed", detail)]


def _fault_words(diagram: FunctionDiagram, point: CurvePoint, fault: Fault) -> Words:
    at = "$({}, {})$".format(*measured(diagram, point.x, point.y))
    if fault == "not_its_role":
        role = _ROLES[point.role]
        return Words(f"The point {at} is on its curve, but is not {role.en}.", f"点 {at} 在曲线上，但不是{role.zh}。")
    if fault == "not_its_label":
        label = f"$({point.exact_x}, {point.exact_y})$" if point.exact_y else f"${point.exact_x}$"
        return Words(f"The point marked {label} is at {at}.", f"标为 {label} 的点实际位于 {at}。")
    curve = curves_of(diagram)[point.curve]
    formula = f"${_formula(curve)}$"
    if curve.is_function and np.isfinite(height := curve.height(point.x)):
        value = f"${measured(diagram, point.x, height)[1]}$"
        return Words(
            f"The point {at} is not on {formula}, whose value there is {value}.",
            f"点 {at} 不在 {formula} 上，该处的函数值为 {value}。",
        )
    return Words(f"The point {at} is not on {formula}.", f"点 {at} 不在 {formula} 上。")


def _spans_finding(subject: Subject, diagram: FunctionDiagram) -> _Finding:
    for span in diagram.spans:
        start, end = span.start.x if span.start else diagram.x_min, span.end.x if span.end else diagram.x_max
        # The ends themselves may be open, or rounded.
        xs = start + (end - start) * np.linspace(0.1, 0.9, 41) if start < end else np.empty(0)
        for relation in subject.relations:
            left, right = (sampled(side, {subject.variable: xs}) for side in relation.arguments)
            excess = left - right if relation.operator.startswith("less") else right - left
            if (wrong := xs[excess > 1e-9 * (1 + np.abs(left) + np.abs(right))]).size:
                at = f"${measured(diagram, wrong[0], 0)[0]}$"
                return _SPANS, "failed", Words(f"The inequality is false at {at}.", f"不等式在 {at} 处不成立。")
    return (
        _SPANS,
        "passed",
        Words("The inequality holds at samples all along them.", "在区间内各取样点处不等式均成立。"),
    )
