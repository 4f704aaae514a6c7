"""Every way in which the laws that hold can all be true at once.

The solver rearranges one chain of laws. Here roots are bracketed, the laws are taken in the opposite order, every root
is followed, and a state counts only if it leaves no residual in any law. So an elimination only proposes a value.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from chalkproof.physics.laws.law import Law
from chalkproof.physics.roots import roots
from chalkproof.physics.setting import Setting

# Givens that say one thing twice have each been rounded.
_AGREES = 2e-3
# More roots than this mean that the law holds whatever the value.
_MOST_ROOTS = 3
_MOST_STATES = 16


@dataclass(frozen=True)
class State:
    values: Mapping[str, float]
    broken: tuple[Law, ...]


def states_of(setting: Setting) -> list[State]:
    values = {name: given.value for name, given in setting.known.items()}
    laws = _bearing(setting)[::-1]
    return [
        State(each, tuple(law for law in laws if _is_broken(law, each)))
        for each in islice(_completions(values, laws), _MOST_STATES)
    ]


def _bearing(setting: Setting) -> list[Law]:
    """Without the laws that only define something further, which can neither fix a target nor be broken."""
    fixed = {*setting.known, *setting.targets}
    reached = fixed | {link.name for link in setting.route.links}
    joined = (link.law for link in setting.route.links if link.law.parts)
    laws = [law for law in (*joined, *setting.route.laws) if reached.issuperset(law.names)]
    while True:
        names = [name for law in laws for name in law.names]
        kept = [law for law in laws if all(name in fixed or names.count(name) > 1 for name in law.names)]
        if len(kept) == len(laws):
            return laws
        laws = kept


def _completions(values: Mapping[str, float], laws: Sequence[Law]) -> Iterator[Mapping[str, float]]:
    for law in laws:
        unknown = [name for name in law.names if name not in values]
        if len(unknown) == 1 and unknown[0] in law.yields:
            found = roots(law, unknown[0], values)
            if 0 < len(found) <= _MOST_ROOTS:
                for root in found:
                    yield from _completions({**values, unknown[0]: root}, laws)
                return
    yield values


def _is_broken(law: Law, values: Mapping[str, float]) -> bool:
    return all(name in values for name in law.names) and not abs(law.residual(values)) <= _AGREES
