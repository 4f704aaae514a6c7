"""Works along a route, one law at a time."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from chalkproof.maths.tree import Node
from chalkproof.physics.formulas import value_of
from chalkproof.physics.laws.law import Law
from chalkproof.physics.rearranging import subject_of
from chalkproof.physics.roles import role_of
from chalkproof.physics.roots import roots
from chalkproof.physics.setting import Setting
from chalkproof.solving.errors import unsolved

# Where terms cancel, floats leave a trace that is no result.
_CANCELLED = 1e-13


class Found(NamedTuple):
    name: str
    law: Law
    formula: Node | None
    value: float


def chain(setting: Setting) -> Iterator[Found]:
    """Raises the solver's error where no law leads to a target, or one leads to an impossible value."""
    for target in setting.targets:
        if not setting.route.finds(target):
            what = role_of(target).words
            raise unsolved(
                f"No law that I know leads from these givens to the {what.en}. A given may be missing.",
                f"由这些已知条件无法用已有的规律求出{what.zh}，可能缺少条件。",
            )
    values = {name: given.value for name, given in setting.known.items()}
    for name, law in setting.route.to(setting.targets):
        formula = subject_of(law, name)
        value = value_of(formula, values) if formula else next(iter(roots(law, name, values)), math.nan)
        if abs(law.residual({**values, name: 0.0})) < _CANCELLED and formula:
            value = 0.0 if math.isfinite(value) else value
        role = role_of(name)
        if not math.isfinite(value) or not role.allows(value):
            raise unsolved(
                f"With these givens no possible {role.words.en} satisfies the law ({law.name.en}).",
                f"按这些已知条件，没有合理的{role.words.zh}满足{law.name.zh}。",
            )
        values[name] = value
        yield Found(name, law, formula, value)
