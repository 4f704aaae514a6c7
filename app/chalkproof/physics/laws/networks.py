"""The laws of one network of resistors or capacitors, written out from its series(…) and parallel(…)."""

from collections.abc import Iterator, Sequence

from chalkproof.maths.tree import Apply, symbols
from chalkproof.physics.branches import Branch, network_of
from chalkproof.physics.laws.law import Law, named
from chalkproof.physics.roles import split_owner
from chalkproof.system.language import Words

_FIXED = Words("The lamp's resistance does not change with temperature.", "灯丝电阻不随温度变化。")


def network_laws(situations: Sequence[Apply]) -> Iterator[Law]:
    if not (network := network_of(situations)):
        return
    for branch in network.all_within():
        yield from _of_member(branch) if branch.owner or branch.part == "C" else ()
        yield from _of_group(branch) if branch.members else ()
    for lamp in symbols(*(each for each in situations if each.operator == "lamp"))[:1]:
        own = f"_{split_owner(lamp)[1]}"
        yield from named("Resistance from the rating", "由额定值求电阻", f"{lamp} = U_rated^2/P_rated", assumes=_FIXED)
        yield from named("Working as rated", "正常工作", f"U{own} = U_rated", f"I{own} = I_rated", when="rated")


def _of_group(group: Branch) -> tuple[Law, ...]:
    in_series = group.join == "series"
    through = "I" if group.part == "R" else "q"
    shared, added = (through, "U") if in_series else ("U", through)
    over = "" if in_series == (group.part == "R") else "1/"
    return named(
        *(("Series circuit", "串联电路的规律") if in_series else ("Parallel circuit", "并联电路的规律")),
        f"{over}{group.name} = " + " + ".join(over + member.name for member in group.members),
        *(f"{shared}{member.owner} = {shared}{group.owner}" for member in group.members),
        f"{added}{group.owner} = " + " + ".join(added + member.owner for member in group.members),
        when=group.join,
    )


def _of_member(member: Branch) -> Iterator[Law]:
    own = member.owner
    if member.part == "C":
        yield from named("Capacitance", "电容", f"q{own} = C{own}*U{own}", f"E{own} = C{own}*U{own}^2/2")
        return
    yield from named("Ohm's law", "欧姆定律", f"I{own} = U{own}/R{own}")
    yield from named("Electrical power", "电功率公式", f"P{own} = U{own}*I{own}", f"P{own} = I{own}^2*R{own}")
    yield from named("Electrical work", "电功公式", f"W{own} = P{own}*t")
    yield from named("Joule's law", "焦耳定律", f"Q{own} = I{own}^2*R{own}*t")
