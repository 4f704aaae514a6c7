"""The laws of a motion in stages, written out from its stages(…). Each stage starts at the speed of the last."""

from collections.abc import Iterator, Sequence

from chalkproof.maths.tree import Apply
from chalkproof.physics.laws.law import Law, named, unless
from chalkproof.physics.situations import stages_of
from chalkproof.system.language import Words

_UNIFORM = Words("Within each stage the acceleration is constant.", "每一阶段内加速度恒定。")


def stage_laws(situations: Sequence[Apply]) -> Iterator[Law]:
    if not (kinds := stages_of(situations)):
        return
    for number, kind in enumerate(kinds, 1):
        yield from _of_stage(number, kind)
    sums = (f"{role} = " + " + ".join(f"{role}_{number}" for number in range(1, len(kinds) + 1)) for role in "st")
    yield from named("The whole journey", "全过程", *sums, f"v = v_{len(kinds)}", when="stages")


def _of_stage(number: int, kind: str) -> tuple[Law, ...]:
    start, (end, rate, time, distance) = f"v_{number - 1}", (f"{role}_{number}" for role in "vats")
    if kind == "steady":
        forms = (f"{end} = {start}", f"{distance} = {start}*{time}")
        return named(f"Stage {number}: constant speed", f"第 {number} 阶段：匀速运动", *forms, when="stages")
    sign, en, zh = ("-", "braking", "匀减速") if kind == "braking" else ("+", "uniform acceleration", "匀加速")
    name = (f"Stage {number}: {en}", f"第 {number} 阶段：{zh}运动")
    # A time that is given may outlast the braking.
    may_stop, moving = f"{time}= {rate}= !{end}= !{distance}=", f"t_move_{number}"
    laws = named(
        *name,
        f"{end} = {start} {sign} {rate}*{time}",
        f"{distance} = ({start} + {end})/2*{time}",
        f"{end}^2 = {start}^2 {sign} 2*{rate}*{distance}",
        f"{distance} = {start}*{time} {sign} {rate}*{time}^2/2",
        when=f"stages {unless(may_stop) if kind == 'braking' else ''}",
        assumes=_UNIFORM,
    )
    stopping = named(
        *name,
        f"{moving} = min({time}, {start}/{rate})",
        f"{end} = {start} - {rate}*{moving}",
        f"{distance} = ({start} + {end})/2*{moving}",
        when=f"stages {may_stop}",
        assumes=_UNIFORM,
    )
    return (*laws, *stopping) if kind == "braking" else laws
