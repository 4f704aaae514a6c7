"""Holds the rays and the image of a ray diagram against the laws of optics."""

import math
from collections.abc import Iterator
from itertools import combinations

from chalkproof.diagrams.kinds.apparatus.claims import TOLERANCE, amount_latex
from chalkproof.diagrams.kinds.apparatus.kind import Finding
from chalkproof.diagrams.kinds.optics.planning import is_mirror
from chalkproof.physics.rays import has_object, image_of, principal_rays, traced
from chalkproof.spec.diagrams.optics import Course, Image, OpticsDiagram, Ray
from chalkproof.system.language import Words

_TOLERANCE_IN_DEGREES = 0.1
_COURSES: dict[Course, Words] = {
    "parallel": Words("ray parallel to the axis", "平行于主轴的光线"),
    "central": Words("ray to the centre", "射向中心的光线"),
    "focal": Words("ray through the focus", "过焦点的光线"),
    "oblique": Words("oblique ray", "斜射的光线"),
    "reflected": Words("reflected ray", "反射光线"),
    "refracted": Words("refracted ray", "折射光线"),
}


def gradient_of(ray: Ray) -> float:
    return math.tan(math.radians(ray.angle))


def is_true(ray: Ray, diagram: OpticsDiagram) -> bool:
    if not (truth := traced(diagram, ray.course, ray.height)):
        return False
    if not has_object(diagram):
        return abs(ray.angle - truth.angle) <= _TOLERANCE_IN_DEGREES
    scale = abs(gradient_of(truth)) + diagram.object_height / diagram.object_distance
    return abs(gradient_of(ray) - gradient_of(truth)) <= TOLERANCE * scale


def has_true_image(diagram: OpticsDiagram) -> bool:
    drawn, truth = diagram.image, image_of(diagram)
    if not (drawn and truth):
        return drawn == truth
    pairs = ((drawn.distance, truth.distance), (drawn.height, truth.height))
    return all(math.isclose(*pair, rel_tol=TOLERANCE) for pair in pairs)


def is_in_focus(diagram: OpticsDiagram) -> bool:
    truth = image_of(diagram)
    return bool(truth and diagram.screen and math.isclose(diagram.screen, truth.distance, rel_tol=4 * TOLERANCE))


def findings_of(diagram: OpticsDiagram) -> Iterator[Finding]:
    faults = [_ray_fault(ray, diagram) for ray in diagram.rays if not is_true(ray, diagram)]
    if diagram.element == "interface":
        name = Words("The rays obey Snell's law", "光线满足折射定律")
        law = r"$n_1 \sin\theta_i = n_2 \sin\theta_r$"
        evidence = Words(f"Each obeys {law} or the law of reflection.", f"各光线满足 {law} 或反射定律。")
    elif is_mirror(diagram) or diagram.element == "reflector":
        name = Words("The rays obey the law of reflection", "光线满足反射定律")
        evidence = Words("Each leaves at the angle at which it arrives.", "各光线的反射角都等于入射角。")
    else:
        name = Words("The rays are bent as the lens bends them", "光线的偏折符合透镜的规律")
        evidence = Words("Each was traced through the lens.", "各光线均已通过透镜追迹。")
    yield Finding(name, [*faults, *_omissions(diagram)], evidence)
    if has_object(diagram):
        law = r"$\frac{1}{u} + \frac{1}{v} = \frac{1}{f}$" if diagram.element != "plane_mirror" else "$v = -u$"
        yield Finding(
            Words("The image is where the rays meet", "像位于光线的会聚处"),
            [*_image_faults(diagram), *_meeting_faults(diagram)],
            Words(
                f"The rays as drawn meet at its tip, and its place and size follow from {law}.",
                f"所画光线（或其反向延长线）交于像的顶端，像的位置和大小符合 {law}。",
            )
            if diagram.image
            else Words("The object is at the focus, so the rays leave parallel.", "物体位于焦点，出射光线互相平行。"),
        )


def _meeting_of(one: Ray, other: Ray) -> Image | None:
    """Where two rays cross, if need be when produced backwards. It takes no law of optics to find."""
    closing = gradient_of(other) - gradient_of(one)
    if not closing:
        return None
    distance = (one.height - other.height) / closing
    return Image.model_construct(distance=distance, height=one.height + gradient_of(one) * distance)


def _meeting_faults(diagram: OpticsDiagram) -> Iterator[Words]:
    if not (image := diagram.image):
        return
    for one, other in combinations(diagram.rays, 2):
        if not (_reaches(one, image, diagram) and _reaches(other, image, diagram)):
            first, second = _COURSES[one.course], _COURSES[other.course]
            if meeting := _meeting_of(one, other):
                where = f"$v = {amount_latex('d_i', meeting.distance)}$"
                fate = Words(f"meet at {where}, away from the image's tip", f"交于 {where} 处，不在像的顶端")
            else:
                fate = Words("never meet", "不相交")
            yield Words(f"The {first.en} and the {second.en} {fate.en}.", f"{first.zh}与{second.zh}{fate.zh}。")
            return


def _reaches(ray: Ray, image: Image, diagram: OpticsDiagram) -> bool:
    """The slack is what values typed to three figures leave, in the ray and in the image."""
    climb = gradient_of(ray) * image.distance
    scale = abs(climb) + abs(image.height) + diagram.object_height
    return abs(ray.height + climb - image.height) <= 2 * TOLERANCE * scale


def _omissions(diagram: OpticsDiagram) -> Iterator[Words]:
    if has_object(diagram):
        if len({ray.height for ray in diagram.rays}) < 2:
            yield Words("It takes two rays to find an image.", "确定像的位置至少需要两条光线。")
    elif (course := principal_rays(diagram)[-1].course) not in {ray.course for ray in diagram.rays}:
        yield Words(f"The {_COURSES[course].en} is missing.", f"漏画了{_COURSES[course].zh}。")


def _ray_fault(ray: Ray, diagram: OpticsDiagram) -> Words:
    name, truth = _COURSES[ray.course], traced(diagram, ray.course, ray.height)
    if truth is None:
        return Words(f"There is no {name.en} here.", f"这里不存在{name.zh}。")
    drawn, right = (amount_latex("theta", math.radians(each.angle)) for each in (ray, truth))
    return Words(
        f"The {name.en} leaves at ${drawn}$, not ${right}$.", f"{name.zh}的出射角画成了 ${drawn}$，应为 ${right}$。"
    )


def _image_faults(diagram: OpticsDiagram) -> Iterator[Words]:
    truth = image_of(diagram)
    if not has_true_image(diagram):
        if truth is None:
            yield Words("An object at the focus has no image.", "物体位于焦点时不成像。")
        else:
            distance, ratio = amount_latex("d_i", truth.distance), truth.height / diagram.object_height
            where = f"$v = {distance}$, $m = {amount_latex('magnification', ratio)}$"
            yield Words(f"The image should have {where}.", f"像应满足 {where}。")
    if diagram.screen and not is_in_focus(diagram):
        yield Words("The image does not fall on the screen.", "像没有成在光屏上。")
