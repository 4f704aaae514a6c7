"""The laws of one network of resistors or capacitors, written out from its series(…) and parallel(…)."""

from collections.abc import Iterator, Sequence
from itertools import count

from chalkproof.maths.tree import Apply, Node, Symbol, symbols
from chalkproof.physics.laws.law import Law, named
from chalkproof.physics.roles import split_owner
from chalkproof.physics.situations import NETWORKS
from chalkproof.system.language import Words

_FIXED = Words("The lamp's resistance does not change with temperature.", "灯丝电阻不随温度变化。")


def network_laws(situations: Sequence[Apply]) -> Iterator[Law]:
    networks = [each for each in situations if each.operator in NETWORKS and each.arguments]
    members = [split_owner(name) for name in symbols(*networks)]
    if len(networks) != 1 or {role for role, _ in members} not in ({"R"}, {"C"}) or not all(n for _, n in members):
        return
    # A group inside the network is numbered after the last member.
    spare = (f"_{number}" for number in count(max(int(owner) for _, owner in members) + 1))
    yield from _of_group(networks[0], "", members[0][0], spare)
    for lamp in symbols(*(each for each in situations if each.operator == "lamp"))[:1]:
        own = f"_{split_owner(lamp)[1]}"
        yield from named("Resistance from the rating", "由额定值求电阻", f"{lamp} = U_rated^2/P_rated", assumes=_FIXED)
        yield from named("Working as rated", "正常工作", f"U{own} = U_rated", f"I{own} = I_rated", when="rated")


def _of_group(group: Node, whole: str, part: str, spare: Iterator[str]) -> Iterator[Law]:
    if not isinstance(group, Apply):
        return
    owners = [f"_{split_owner(m.name)[1]}" if isinstance(m, Symbol) else next(spare) for m in group.arguments]
    in_series = group.operator == "series"
    through = "I" if part == "R" else "q"
    shared, added = (through, "U") if in_series else ("U", through)
    if in_series == (part == "R"):
        total = f"{part}{whole} = " + " + ".join(part + owner for owner in owners)
    else:
        total = f"1/{part}{whole} = " + " + ".join(f"1/{part}{owner}" for owner in owners)
    yield from named(
        *(("Series circuit", "串联电路的规律") if in_series else ("Parallel circuit", "并联电路的规律")),
        total,
        *(f"{shared}{owner} = {shared}{whole}" for owner in owners),
        f"{added}{whole} = " + " + ".join(added + owner for owner in owners),
        when=group.operator,
    )
    for owner, member in zip(owners, group.arguments, strict=True):
        yield from _of_resistor(owner) if part == "R" else named("Capacitance", "电容", f"q{owner} = C{owner}*U{owner}")
        yield from _of_group(member, owner, part, spare)


def _of_resistor(own: str) -> Iterator[Law]:
    yield from named("Ohm's law", "欧姆定律", f"I{own} = U{own}/R{own}")
    yield from named("Electrical power", "电功率公式", f"P{own} = U{own}*I{own}", f"P{own} = I{own}^2*R{own}")
    yield from named("Electrical work", "电功公式", f"W{own} = P{own}*t")
    yield from named("Joule's law", "焦耳定律", f"Q{own} = I{own}^2*R{own}*t")
