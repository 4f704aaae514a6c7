"""Rays, traced as a ray diagram traces them. An image is where two of them cross."""

import math

from chalkproof.checking.physics.models.model import Case, Model, Values, boundary
from chalkproof.physics.rays import power_of, traced
from chalkproof.spec.diagrams.optics import Course, Element, OpticsDiagram
from chalkproof.system.language import Words

_NAME = Words("Traced rays", "光线追迹")
_DIVERGING = ("diverging_lens", "convex_mirror")
_TIP_PER_DISTANCE = 0.1


def _gradient(diagram: OpticsDiagram, height: float) -> float:
    ray = traced(diagram, "oblique", height)
    return math.tan(math.radians(ray.angle)) if ray else math.nan


def _leaving(diagram: OpticsDiagram, course: Course) -> float:
    ray = traced(diagram, course)
    return math.radians(ray.angle) if ray else math.nan


def imaging(case: Case) -> Model | None:
    if len(case.among("d_o", "d_i", "f_lens", "magnification", "h_i")) < 2:
        return None
    is_plane = case.has("plane_mirror")

    def run(at: Values) -> Values:
        focal, tip = at.get("f_lens", 1), _TIP_PER_DISTANCE * at["d_o"]
        curved: Element = "diverging_lens" if case.has(*_DIVERGING) or focal < 0 else "converging_lens"
        diagram = OpticsDiagram.model_construct(
            element="plane_mirror" if is_plane else curved,
            focal_length=abs(focal),
            object_distance=at["d_o"],
            object_height=tip,
        )
        # One ray leaves from the centre, and one from the height of the object's tip.
        central, parallel = _gradient(diagram, 0), _gradient(diagram, tip)
        distance = tip / (central - parallel)
        magnification = central * distance / tip
        sizes = {"magnification": magnification, "h_i": magnification * at["h_o"]}
        return {**sizes, "d_i": distance, "P_lens": power_of(diagram)}

    return Model(_NAME, ("d_o", "h_o", *("f_lens",) * (not is_plane)), run)


def at_a_boundary(case: Case) -> Model | None:
    if not case.names("theta_r", "theta_c") or not (case.has("refraction", "plane_mirror") or case.names("theta_c")):
        return None
    course: Course = "refracted" if case.has("refraction") else "reflected"

    def run(at: Values) -> Values:
        def met_at(angle: float) -> OpticsDiagram:
            return OpticsDiagram.model_construct(
                element="interface", incidence=math.degrees(angle), first_index=at["n_1"], second_index=at["n_2"]
            )

        measures = {"theta_r": _leaving(met_at(at["theta_i"]), course)}
        if case.names("theta_c"):
            measures["theta_c"] = boundary(lambda angle: bool(traced(met_at(angle), "refracted")), math.pi / 2)
        return measures

    return Model(_NAME, ("n_1", "n_2", "theta_i"), run)
