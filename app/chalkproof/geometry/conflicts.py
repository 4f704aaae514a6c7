"""Why no figure fits: the smallest set of givens that cannot hold together, in words."""

import itertools
import math
from functools import lru_cache
from typing import NamedTuple

from chalkproof.geometry import writing
from chalkproof.geometry.branches import branches_of
from chalkproof.geometry.effort import Effort
from chalkproof.geometry.givens import in_words, names_in, triangles_in, with_parts
from chalkproof.geometry.measures import Angle, Length, Measure, sides_of
from chalkproof.geometry.placing import Placer
from chalkproof.geometry.relations.base import LEAST_MARGIN, Relation
from chalkproof.geometry.relations.circles import Circle
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.lines import Segment
from chalkproof.geometry.relations.registry import OBJECTS
from chalkproof.geometry.relations.triangles import Triangle, angles_of, corners_in_turn
from chalkproof.geometry.searching import SMALL_FIGURE
from chalkproof.geometry.starts import Guesser, given_lengths
from chalkproof.geometry.survey import search
from chalkproof.system.language import Language, Words

INCONSISTENT = "GEOMETRY_INCONSISTENT"
NO_FIGURE = Words(
    "I found no figure with distinct points that fits the givens, and could not show that they conflict.",
    "未能作出各点互不重合且符合条件的图形，也未能证明条件互相矛盾。",
)

_QUICK_STARTS = 8
_PATIENT_STARTS = 40
_MAX_GIVENS_EXAMINED = 24
# A dead end counts as evidence only when several starts end in it, about equally far from a solution.
_WITNESSES = 3
_SAME_DEAD_END = 1.25

# These go without saying, unlike the kinds of quadrilateral.
_BARE_OBJECTS = (Triangle, Segment, Circle)

_Relations = tuple[Relation, ...]


class Conflict(NamedTuple):
    """Without any one of these relations, the others have a figure."""

    relations: _Relations
    unit: str | None

    def message(self, language: Language) -> str:
        stated = in_words([r for r in self.relations if not isinstance(r, _BARE_OBJECTS)] or self.relations, language)
        lead = Words(f"No figure fits these givens together: {stated}. ", f"以下条件不能同时成立：{stated}。")
        why = rule_broken(self.relations, language) or _what_the_others_give(self).say(language)
        return (lead.say(language) + why).strip()


@lru_cache(maxsize=16)
def find_conflict(relations: _Relations, unit: str | None) -> Conflict | None:
    """For relations that have no figure. None where the solver's failure is not good evidence of a conflict."""
    if len(relations) > _MAX_GIVENS_EXAMINED or len(names_in(relations)) > SMALL_FIGURE or _is_extreme(relations):
        return None
    core, effort = relations, Effort()
    shapes_first = sorted(relations, key=lambda relation: not isinstance(relation, OBJECTS))
    for relation in reversed(shapes_first):
        others = tuple(other for other in core if other is not relation)
        if others and effort.has_left() and _is_impossible(others, _QUICK_STARTS, effort):
            core = others
    if (len(core) == 1 and isinstance(core[0], OBJECTS)) or not _is_impossible(core, _PATIENT_STARTS, Effort()):
        return None
    shapes = tuple(r for r in relations if isinstance(r, OBJECTS) and r not in core and {*r.names} <= {*names_in(core)})
    return Conflict(shapes + core, unit)


def rule_broken(relations: _Relations, language: Language) -> str:
    """A sentence on the rule of triangles that the stated values plainly break; empty if they break none."""
    return _angle_sum(relations, language) or _triangle_inequality(relations, language)


def _is_impossible(relations: _Relations, starts: int, effort: Effort) -> bool:
    for branch in branches_of(relations):
        placer = Placer(branch.relations, effort=effort)
        errors = []
        guesser = Guesser(branch.relations, 0)
        for start in itertools.chain(placer.starts(starts), (placer.grown(guesser) for _ in range(starts // 4))):
            fit = placer.settle(start)
            if placer.accepts(fit) or not effort.has_left():
                return False
            # Errors below the least margin all mean the same: only a collapsed figure fits.
            errors.append(max(fit.error, LEAST_MARGIN))
        if min(errors) == math.inf or sum(error <= _SAME_DEAD_END * min(errors) for error in errors) < _WITNESSES:
            return False
    return True


def _is_extreme(relations: _Relations) -> bool:
    """Whether a true figure might be too thin for the solver to tell from a collapsed one."""
    lengths = given_lengths(relations) or [1.0]
    angles = [math.radians(value) for measure, value in _stated(relations).items() if isinstance(measure, Angle)]
    slivers = [min(lengths) / max(lengths), *angles, *(math.pi - angle for angle in angles)]
    return any(1e-12 < sliver < 10 * LEAST_MARGIN for sliver in slivers)


def _stated(relations: _Relations) -> dict[Measure, float]:
    """The measures that are given a value, or are given as equal to one that is."""
    equations = [relation for relation in with_parts(relations) if isinstance(relation, Equation)]
    equal = [{equation.left, equation.right} for equation in equations]
    for apex, start, end in (turn for corners in triangles_in(relations) for turn in corners_in_turn(corners)):
        if {Length(apex, start), Length(apex, end)} in equal:
            equations.append(Equation(Angle(apex, start, end), Angle(apex, end, start)))
    stated: dict[Measure, float] = {}
    for equation in equations * 2:
        for measure, other in ((equation.left, equation.right), (equation.right, equation.left)):
            if isinstance(measure, Measure) and not other.quantities():
                stated.setdefault(measure, other.value({}))
            elif isinstance(measure, Measure) and isinstance(other, Measure) and other in stated:
                stated.setdefault(measure, stated[other])
    return stated


def _angle_sum(relations: _Relations, language: Language) -> str:
    stated = _stated(relations)
    for corners in triangles_in(relations):
        angles = [stated[angle] for angle in angles_of(corners) if angle in stated]
        if sum(angles) >= 180 if len(angles) < 3 else not math.isclose(sum(angles), 180):
            total = rf"${writing.decimal(sum(angles))}^\circ$"
            return Words(
                rf"These angles come to {total}, but the three angles of a triangle add up to $180^\circ$.",
                rf"这些角的和为{total}，而三角形三个内角的和是$180^\circ$。",
            ).say(language)
    return ""


def _triangle_inequality(relations: _Relations, language: Language) -> str:
    stated = _stated(relations)
    for corners in triangles_in(relations):
        sides = sorted(stated[side] for side in itertools.starmap(Length, sides_of(corners)) if side in stated)
        if len(sides) == 3 and sides[0] > 0 and sides[0] + sides[1] <= sides[2] * (1 + 1e-12):
            first, second, third = map(writing.decimal, sides)
            sums = f"${first} + {second} {'=' if math.isclose(sides[0] + sides[1], sides[2]) else '<'} {third}$"
            return Words(
                f"Any two sides of a triangle are together longer than the third, but {sums}.",
                f"三角形任意两边之和大于第三边，而{sums}。",
            ).say(language)
    return ""


@lru_cache(maxsize=16)
def _what_the_others_give(conflict: Conflict) -> Words:
    """It only adds to a message, so all its searches together get half the effort of one."""
    effort = Effort.halved()
    for given in reversed(conflict.relations):
        others = tuple(relation for relation in conflict.relations if relation is not given)
        if isinstance(given, Equation) and given.left.quantities() and {*given.names} <= {*names_in(others)}:
            readings = None if given.right.quantities() else search(others, effort=effort).measure(given.left)
            if readings and effort.has_left():
                amounts = (writing.with_unit(writing.decimal(r.value), given.left, conflict.unit) for r in readings)
                values = [f"${writing.latex(given.left)} = {amount}$" for amount in amounts]
                stated = f"${writing.latex(given.right)}$"
                return Words(
                    f"The others give {' or '.join(values)}, not {stated}.",
                    f"由其余条件得{'或'.join(values)}，而不是{stated}。",
                )
    return Words("", "")
