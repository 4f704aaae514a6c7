"""The formal language of physics, as a model is told it and held to it."""

from chalkproof.maths.errors import malformed
from chalkproof.physics.notation import is_sound, name_in, parse_given, parse_situation
from chalkproof.physics.roles import ROLES
from chalkproof.physics.situations import SITUATIONS


def describe() -> str:
    roles = "; ".join(f"{name} {role.words.en}" for name, role in ROLES.items())
    situations = "; ".join(f"{name}: {meaning}" for name, meaning in SITUATIONS.items())
    return f"- Quantities: {roles}.\n- Situations: {situations}."


def check_formal(formal: str) -> None:
    """Raises NotationError unless it is a quantity's name, a given or a situation."""
    if "=" in formal:
        if not is_sound(parse_given(formal)):
            raise malformed("Its unit does not measure that quantity.", "其单位与该物理量不符。")
    elif not name_in(formal):
        parse_situation(formal)
