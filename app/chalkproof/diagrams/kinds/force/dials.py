"""What can be set and measured on the bodies of a force diagram."""

import math

from chalkproof.diagrams.kinds.apparatus.claims import Measures
from chalkproof.diagrams.kinds.apparatus.fitting import PER_RADIAN, Dial
from chalkproof.physics.bodies import DRIVEN, balance, direction
from chalkproof.spec.diagrams.apparatus import LARGEST
from chalkproof.spec.diagrams.force import MAX_SLOPE, ForceDiagram


def has_surface(diagram: ForceDiagram) -> bool:
    return diagram.arrangement in ("surface", "tethered", "towed", "table_pulley")


def owned(name: str, body: int, diagram: ForceDiagram) -> str:
    return f"{name}_{body + 1}" if len(diagram.bodies) > 1 else name


def dials_of(diagram: ForceDiagram) -> dict[str, Dial]:
    dials = {owned("m", index, diagram): Dial(("bodies", index, "mass")) for index in range(len(diagram.bodies))}
    dials["g"] = Dial(("gravity",))
    if has_surface(diagram):
        dials["mu"] = Dial(("friction_coefficient",), low=0, high=5)
        is_backwards = diagram.applied < 0
        dials["F"] = Dial(("applied",), -1, -LARGEST, 0) if is_backwards else Dial(("applied",), low=0)
    if diagram.arrangement == "two_strings":
        for name, field in (("theta_1", "slope"), ("theta_2", "second_slope")):
            dials[name] = Dial((field,), PER_RADIAN, 0.5, MAX_SLOPE)
    elif diagram.slope:
        dials["theta"] = Dial(("slope",), PER_RADIAN, 0.5, MAX_SLOPE)
    elif diagram.applied_angle > 0:
        dials["theta"] = Dial(("applied_angle",), PER_RADIAN, 0.5, MAX_SLOPE)
    elif diagram.applied_angle < 0:
        dials["theta"] = Dial(("applied_angle",), -PER_RADIAN, -MAX_SLOPE, -0.5)
    if diagram.link == "spring":
        dials["k"] = Dial(("stiffness",))
    if diagram.arrangement in DRIVEN:
        dials["a"] = Dial(("acceleration",), -1 if diagram.acceleration < 0 else 1, -LARGEST)
    return dials


def measures_of(diagram: ForceDiagram) -> Measures:
    state = balance(diagram)
    first = {cause: abs(force) for cause, force in state.forces[0].items()}
    pull, resistance = first.get("tension", first.get("spring", 0)), first.get("friction", 0) + first.get("drag", 0)
    measures = {"g": diagram.gravity, "a": state.acceleration, "F_T": pull, "F_N": first.get("normal", 0)}
    for index, body in enumerate(diagram.bodies):
        values = {"m": body.mass, "F_g": body.mass * diagram.gravity, "F_net": body.mass * state.acceleration}
        measures |= {owned(name, index, diagram): value for name, value in values.items()}
    if has_surface(diagram):
        grip, weight = diagram.friction_coefficient, diagram.bodies[0].mass * diagram.gravity
        measures |= {"F": diagram.applied, "F_f": resistance, "k_drag": resistance / weight}
        measures |= {"mu": grip, "mu_s": grip, "theta": math.radians(diagram.slope or diagram.applied_angle)}
        if not diagram.slope:
            applied = diagram.applied * direction(diagram.applied_angle)
            measures |= {"F_x": applied.real, "F_y": applied.imag}
    elif diagram.arrangement == "hanging":
        measures["F"] = pull
    elif diagram.arrangement == "two_strings":
        left, right = math.radians(diagram.slope), math.radians(diagram.second_slope)
        measures |= {"theta": left, "theta_1": left, "theta_2": right}
        measures |= {"F_T_1": pull, "F_T_2": first.get("second_tension", 0)}
    if diagram.link == "spring":
        measures |= {"k": diagram.stiffness, "x": pull / diagram.stiffness}
    return measures
