"""The lens, mirror or boundary that a problem describes, and what can be set and measured on it."""

import math

from chalkproof.diagrams.kinds.apparatus.claims import Measures, claim_of
from chalkproof.diagrams.kinds.apparatus.fitting import PER_RADIAN, Dial
from chalkproof.diagrams.kinds.apparatus.scenario import Scenario, implied
from chalkproof.physics.rays import critical_angle, has_object, image_of, power_of, refraction_of
from chalkproof.spec.diagrams.apparatus import LARGEST
from chalkproof.spec.diagrams.optics import MAX_INCIDENCE, Element, OpticsDiagram

_IMAGING: tuple[Element, ...] = ("converging_lens", "diverging_lens", "concave_mirror", "convex_mirror", "plane_mirror")
_OF_AN_IMAGE = ("d_o", "d_i", "magnification", "h_i")
_ANGLES = ("theta_i", "theta_r")
# An object or an image this many times further off than the rest would dwarf it, and is left out of view.
_FURTHEST_FRAMED = 8


def sketch_of(scenario: Scenario) -> OpticsDiagram | None:
    elements = [element for element in _IMAGING if scenario.has(element)]
    if not scenario.has_only((*_IMAGING, "refraction", "light", "wave", "screen")):
        return None
    if scenario.has("refraction"):
        return _interface(scenario) if not elements and scenario.names(*_ANGLES, "theta_c") else None
    if elements == ["plane_mirror"] and scenario.names(*_ANGLES):
        return OpticsDiagram(element="reflector")
    if len(elements) != 1 or not scenario.names(*_OF_AN_IMAGE):
        return None
    focus = abs(scenario.value("f_lens") or (scenario.value("d_o") or 0.25) / 2.5)
    if not 1e-9 < focus < 1e9:
        return None
    screen = focus if scenario.has("screen") else None
    return OpticsDiagram(
        element=elements[0], focal_length=focus, object_distance=2.5 * focus, object_height=focus / 2, screen=screen
    )


def _interface(scenario: Scenario) -> OpticsDiagram:
    """A medium that is not mentioned is air. Only light that leaves the denser one has a critical angle."""
    is_leaving = scenario.names("theta_c") or (scenario.names("n_1") and not scenario.names("n_2", "n"))
    air = "n_2" if is_leaving else "n_1"
    first, second = (1.5, 1) if is_leaving else (1, 1.5)
    return OpticsDiagram(
        element="interface",
        incidence=25,
        first_index=first,
        second_index=second,
        implied=() if scenario.names(air) else (implied(air, 1),),
    )


def named_in(diagram: OpticsDiagram) -> set[str]:
    return {*diagram.targets, *(claim_of(formal).name for formal in diagram.givens)}


def dials_of(diagram: OpticsDiagram) -> dict[str, Dial]:
    if not has_object(diagram):
        dials = {"theta_i": Dial(("incidence",), PER_RADIAN, 0, MAX_INCIDENCE, bool(named_in(diagram) & {*_ANGLES}))}
        if diagram.element == "interface":
            dials |= {"n_1": Dial(("first_index",), low=1, high=5), "n_2": Dial(("second_index",), low=1, high=5)}
        return dials
    has_height = bool(named_in(diagram) & {"h_o", "h_i"})
    dials = {"d_o": Dial(("object_distance",)), "h_o": Dial(("object_height",), is_fitted=has_height)}
    return dials | ({"f_lens": Dial(("focal_length",))} if power_of(diagram) else {})


def measures_of(diagram: OpticsDiagram) -> Measures:
    incidence = math.radians(diagram.incidence)
    if diagram.element == "reflector":
        return {"theta_i": incidence, "theta_r": incidence}
    if diagram.element == "interface":
        refraction, indices = refraction_of(diagram), (diagram.first_index, diagram.second_index)
        angles = {"theta_r": math.nan if refraction is None else refraction, "theta_c": critical_angle(diagram)}
        measures = {"theta_i": incidence, "n_1": indices[0], "n_2": indices[1], "n": max(indices)}
        return measures | {name: math.radians(angle) for name, angle in angles.items()}
    image = image_of(diagram)
    distance, height = (image.distance, image.height) if image else (math.nan, math.nan)
    measures = {"d_o": diagram.object_distance, "h_o": diagram.object_height, "d_i": distance, "h_i": height}
    measures["magnification"] = height / diagram.object_height
    if power := power_of(diagram):
        measures |= {"f_lens": 1 / power, "P_lens": power}
    if power and is_mirror(diagram):
        measures["r"] = 2 * diagram.focal_length
    return measures


def is_mirror(diagram: OpticsDiagram) -> bool:
    return diagram.element.endswith("mirror")


def onwards(diagram: OpticsDiagram) -> int:
    """The way along the axis that light leaves. It arrives from the left."""
    return -1 if is_mirror(diagram) else 1


def foci(diagram: OpticsDiagram) -> dict[float, str]:
    """The points marked on the axis, by their places."""
    if not power_of(diagram):
        return {}
    focus = diagram.focal_length
    if is_mirror(diagram):
        return {-1 / power_of(diagram): "F", -2 / power_of(diagram): "C"}
    return {-focus: "F", focus: "F"}


def framed(diagram: OpticsDiagram) -> OpticsDiagram:
    """With a frame that holds the object, the foci and the image."""
    if not has_object(diagram):
        is_critical = "theta_c" in named_in(diagram) and not named_in(diagram) & {*_ANGLES}
        return diagram.but(incidence=min(critical_angle(diagram) - 1e-9, MAX_INCIDENCE)) if is_critical else diagram
    places, heights = [0, -diagram.object_distance, *foci(diagram)], [diagram.object_height]
    image = image_of(diagram)
    if image and diagram.object_distance * abs(power_of(diagram)) > _FURTHEST_FRAMED:
        return diagram.but(span=4 * diagram.focal_length, rise=max(2 * abs(image.height), 1 / LARGEST))
    if image and abs(image.distance) <= _FURTHEST_FRAMED * max(map(abs, places)):
        places.append(image.distance * onwards(diagram))
        heights.append(abs(image.height))
    span, rise = max(places) - min(places), max(max(heights), 1.5 * diagram.object_height)
    return diagram.but(span=min(span, LARGEST), rise=min(rise, LARGEST))
