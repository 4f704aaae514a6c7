"""Holds the arrows of a force diagram against Newton's laws."""

from collections.abc import Iterator

from chalkproof.diagrams.kinds.apparatus.claims import TOLERANCE, amount_latex
from chalkproof.diagrams.kinds.apparatus.kind import Finding
from chalkproof.physics.bodies import Balance, balance, component, tracks
from chalkproof.spec.diagrams.force import Arrow, Cause, ForceDiagram
from chalkproof.system.language import Words

CAUSES: dict[Cause, Words] = {
    "weight": Words("weight", "重力"),
    "normal": Words("normal force", "支持力"),
    "friction": Words("friction", "摩擦力"),
    "tension": Words("tension", "拉力"),
    "second_tension": Words("second tension", "另一根绳的拉力"),
    "spring": Words("spring's force", "弹力"),
    "applied": Words("applied force", "外力"),
    "drag": Words("drag", "阻力"),
}


def force_of(arrow: Arrow) -> complex:
    return complex(arrow.x, arrow.y)


def is_true(arrow: Arrow, state: Balance) -> bool:
    truth = state.forces[arrow.body].get(arrow.cause, 0)
    return abs(force_of(arrow) - truth) <= TOLERANCE * abs(truth)


def omissions(diagram: ForceDiagram, state: Balance) -> list[Words]:
    drawn = {(arrow.body, arrow.cause) for arrow in diagram.arrows}
    absent = (CAUSES[cause] for body, on in enumerate(state.forces) for cause in on if (body, cause) not in drawn)
    return [Words(f"The {name.en} is missing.", f"漏画了{name.zh}。") for name in absent]


def impossibility(state: Balance) -> list[Words]:
    words = Words("A body would leave its surface, or a string would go slack.", "物体将离开接触面，或绳将松弛。")
    return [] if state.is_possible else [words]


def findings_of(diagram: ForceDiagram) -> Iterator[Finding]:
    state = balance(diagram)
    causes = {arrow.cause for arrow in diagram.arrows}
    yield Finding(
        Words("No force is missing or invented", "受力不漏不多"),
        [*omissions(diagram, state), *_inventions(diagram, state)],
        Words("Each contact and gravity has its one arrow.", "重力和每处接触力各有一个箭头。"),
    )
    if "normal" in causes:
        yield Finding(
            Words("The normal force is perpendicular to the surface", "支持力垂直于接触面"),
            list(_normal_faults(diagram)),
            Words("It points straight out of the surface.", "支持力垂直于接触面指向物体。"),
        )
    if "friction" in causes:
        yield Finding(
            Words("Friction is along the surface and against sliding", "摩擦力沿接触面且阻碍相对运动"),
            list(_friction_faults(diagram, state)),
            Words(
                r"It opposes the sliding, and is at most $\mu F_N$.",
                r"摩擦力阻碍相对运动（趋势），且不超过 $\mu F_N$。",
            ),
        )
    acceleration = amount_latex("a", abs(state.acceleration))
    found = "" if diagram.schematic else f", a = {acceleration}"
    yield Finding(
        Words("The arrows obey Newton's second law", "各力满足牛顿第二定律"),
        [*impossibility(state), *_newton_faults(diagram, state)],
        Words(rf"On each body $\sum F = ma{found}$.", rf"每个物体都满足 $\sum F = ma{found}$。"),
    )


def _inventions(diagram: ForceDiagram, state: Balance) -> Iterator[Words]:
    drawn = [(arrow.body, arrow.cause) for arrow in diagram.arrows]
    for body, cause in dict.fromkeys(drawn):
        name = CAUSES[cause]
        if cause not in state.forces[body]:
            yield Words(f"No {name.en} acts on this body.", f"该物体不受{name.zh}。")
        elif drawn.count((body, cause)) > 1:
            yield Words(f"The {name.en} is drawn twice.", f"{name.zh}画了两次。")


def _normal_faults(diagram: ForceDiagram) -> Iterator[Words]:
    for arrow in diagram.arrows:
        if arrow.cause == "normal":
            seen = force_of(arrow) / (tracks(diagram)[arrow.body].normal or 1j)
            if abs(seen.imag) > TOLERANCE * seen.real:
                yield Words(
                    "The normal force does not point straight out of the surface.", "支持力没有垂直于接触面向外。"
                )


def _friction_faults(diagram: ForceDiagram, state: Balance) -> Iterator[Words]:
    for arrow in diagram.arrows:
        if arrow.cause != "friction":
            continue
        forwards, on = tracks(diagram)[arrow.body].forwards, state.forces[arrow.body]
        seen = force_of(arrow) / forwards
        tendency = state.sliding or -component(on.get("friction", 0), forwards)
        if abs(seen.imag) > TOLERANCE * abs(seen):
            yield Words("Friction is not along the surface.", "摩擦力没有沿着接触面。")
        elif seen.real * tendency > 0:
            yield Words("Friction points the way the body slides or would slide.", "摩擦力与相对运动（趋势）同向。")
        elif abs(seen) > diagram.friction_coefficient * abs(on.get("normal", 0)) * (1 + TOLERANCE):
            yield Words(r"Friction is more than $\mu F_N$.", r"摩擦力超过了 $\mu F_N$。")


def _newton_faults(diagram: ForceDiagram, state: Balance) -> Iterator[Words]:
    for index, (body, track) in enumerate(zip(diagram.bodies, tracks(diagram), strict=True)):
        forces = [force_of(arrow) for arrow in diagram.arrows if arrow.body == index]
        excess = abs(sum(forces) - body.mass * state.acceleration * track.forwards)
        if excess > TOLERANCE * sum(map(abs, forces)):
            amount = amount_latex("F", excess)
            yield Words(f"The sum of the arrows is ${amount}$ away from $ma$.", f"各力的合力与 $ma$ 相差 ${amount}$。")
    # Two wrong arrows may still add up.
    for arrow in diagram.arrows:
        if arrow.cause in state.forces[arrow.body] and not is_true(arrow, state):
            name = CAUSES[arrow.cause]
            yield Words(f"The {name.en} has the wrong size or direction.", f"{name.zh}的大小或方向不对。")
