"""The topic under which a problem is filed. It follows from the reading alone, so it tells nothing of the answer."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache

from chalkproof.formal import tree_of
from chalkproof.maths.topics import chance, coordinates, events, expansions, figures, logic, statistics
from chalkproof.maths.topics.functions import topic as functions
from chalkproof.maths.topics.sequences import topic as sequences
from chalkproof.maths.topics.topic import Topic
from chalkproof.maths.tree import Apply, walk
from chalkproof.physics.laws import electricity, forces, matter, motion, waves
from chalkproof.spec import ProblemSpec
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

# The keys are stored.
TOPIC_NAMES = {
    "number": Words("Number", "数与运算"),
    "expressions": Words("Expressions", "代数式"),
    "equations": Words("Equations", "方程"),
    "inequalities": Words("Inequalities", "不等式"),
    "functions": Words("Functions", "函数"),
    "trigonometry": Words("Trigonometry", "三角函数"),
    "sequences": Words("Sequences", "数列"),
    "calculus": Words("Calculus", "微积分"),
    "sets": Words("Sets and logic", "集合与逻辑"),
    "probability": Words("Counting and probability", "计数与概率"),
    "statistics": Words("Statistics", "统计"),
    "geometry": Words("Geometry", "几何"),
    "coordinates": Words("Coordinates and vectors", "坐标与向量"),
    "complex": Words("Complex numbers", "复数"),
    "mechanics": Words("Mechanics", "力学"),
    "matter": Words("Heat and fluids", "热学与流体"),
    "electricity": Words("Electricity and magnetism", "电磁学"),
    "waves": Words("Waves and light", "波与光"),
    "other": Words("Other", "其他"),
}
_LAWS = {
    "mechanics": (*motion.LAWS, *forces.LAWS),
    "matter": matter.LAWS,
    "electricity": electricity.LAWS,
    "waves": waves.LAWS,
}
_NAME = re.compile(r"[^\W\d]\w*")
_OWNER = re.compile(r"_[1-9]$")


def _operators(*topics: Topic) -> set[str]:
    return {written.partition("(")[0] for topic in topics for written in topic.operators}


# A problem in symbols has the first topic of which it uses an operator.
_OPERATORS = {
    "probability": {*_operators(chance.TOPIC, events.TOPIC, expansions.TOPIC), "binomial", "permutations"},
    "statistics": _operators(statistics.TOPIC, figures.TOPIC),
    "sequences": {*_operators(sequences.TOPIC), "sum"},
    "calculus": {
        *("derivative", "derivative_at", "prime", "tangent_at", "normal_at", "stationary_points", "turning_points"),
        *("integral", "definite_integral", "area_between", "limit", "limit_above", "limit_below"),
    },
    "complex": {"i", "complex_number", "pure_imaginary", "Re", "Im", "arg"},
    "coordinates": {*_operators(coordinates.TOPIC), "vector", "matrix"},
    "sets": {*_operators(logic.TOPIC), "universal_set", "subset_count", "union", "intersection", "complement"},
    "trigonometry": {"sin", "cos", "tan", "sec", "csc", "cot", "arcsin", "arccos", "arctan"},
    "functions": {*_operators(functions.TOPIC), "call"} - {"greatest", "least", "for_all", "exists"},
}
_COMPARISONS = frozenset(("less", "less_equal", "greater", "greater_equal"))


def topic_of(problem: ProblemSpec | None) -> str:
    if not (problem and problem.questions) or problem.type == "other":
        return "other"
    if problem.type == "geometry":
        return "geometry"
    targets = (target for question in problem.questions for target in question.targets)
    formals = [*(fact.formal for fact in problem.facts()), *targets]
    if problem.type == "physics":
        return _branch_of_physics(_names_in(formal.partition("=")[0] for formal in formals))
    used = set(_operators_in(formals, problem))
    return next((topic for topic, own in _OPERATORS.items() if used & own), None) or _plain_algebra(problem, used)


def _operators_in(formals: Iterable[str], problem: ProblemSpec) -> Iterator[str]:
    for formal in formals:
        with suppress(ChalkproofError):
            yield from (node.operator for node in walk(tree_of(formal, problem)) if isinstance(node, Apply))


def _plain_algebra(problem: ProblemSpec, used: set[str]) -> str:
    tasks = {question.task for question in problem.questions}
    if "sketch" in tasks:
        return "functions"
    if "solve" in tasks:
        return "inequalities" if used & _COMPARISONS and "equal" not in used else "equations"
    if tasks == {"other"}:
        return "other"
    return "expressions" if problem.symbols else "number"


def _branch_of_physics(roles: set[str]) -> str:
    """Each role has one vote, which the branches whose laws use it share."""
    votes = dict.fromkeys(_LAWS, 0.0)
    for role in sorted(_OWNER.sub("", role) for role in roles):
        branches = [branch for branch in _LAWS if role in _roles_in(branch)]
        for branch in branches:
            votes[branch] += 1 / len(branches)
    return max(votes, key=votes.__getitem__) if any(votes.values()) else "other"


@cache
def _roles_in(branch: str) -> set[str]:
    return {name for law in _LAWS[branch] for name in law.names}


def _names_in(formals: Iterable[str]) -> set[str]:
    return {name for formal in formals for name in _NAME.findall(formal)}
