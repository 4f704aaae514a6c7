"""What can go wrong in reading a formula or working it out."""

from chalkproof.system.errors import ChalkproofError, LimitError
from chalkproof.system.language import Words
from chalkproof.system.limits import MAX_BRACKET_DEPTH, MAX_EXACT_DIGITS, MAX_STATEMENT_CHARACTERS


class NotationError(ChalkproofError):
    """Text that is not a formula. Its code is NOTATION_WORD for prose, NOTATION_AMBIGUOUS for two readings."""


class UndefinedError(ChalkproofError):
    """A formula that has no value, such as a division by zero."""


class UnsupportedError(ChalkproofError):
    """A formula that can be read but not worked out."""


def malformed(en: str, zh: str) -> NotationError:
    return NotationError("NOTATION_INVALID", Words(en, zh))


def undefined(en: str, zh: str) -> UndefinedError:
    return UndefinedError("UNDEFINED", Words(en, zh))


def no_value() -> UndefinedError:
    return undefined("The expression has no value.", "该式没有意义。")


def division_by_zero() -> UndefinedError:
    return undefined("Division by zero is undefined.", "除数为零，没有意义。")


def no_logarithm() -> UndefinedError:
    return undefined("Only a positive number has a logarithm.", "只有正数才有对数。")


def no_such_power_of_zero() -> UndefinedError:
    return undefined("Zero can only be raised to a positive power.", "零的非正数次幂没有意义。")


def unsupported(what: str) -> UnsupportedError:
    name = what.replace("_", " ")
    return UnsupportedError("UNSUPPORTED", Words(f"“{name}” cannot be worked out here.", f"此处无法计算“{name}”。"))


def too_deep() -> LimitError:
    return LimitError(
        "LIMIT_DEPTH",
        Words(
            f"The formula is nested too deeply: the limit is brackets {MAX_BRACKET_DEPTH} deep.",
            f"公式嵌套过深：括号最多 {MAX_BRACKET_DEPTH} 层。",
        ),
    )


def too_large() -> LimitError:
    return LimitError(
        "LIMIT_DIGITS",
        Words(
            f"A number is too large: the limit is {MAX_EXACT_DIGITS:,} digits.",
            f"数字过大：最多 {MAX_EXACT_DIGITS} 位。",
        ),
    )


def too_long() -> LimitError:
    return LimitError(
        "LIMIT_LENGTH",
        Words(
            f"The formula is too long: the limit is {MAX_STATEMENT_CHARACTERS:,} characters.",
            f"公式过长：最多 {MAX_STATEMENT_CHARACTERS} 个字符。",
        ),
    )
