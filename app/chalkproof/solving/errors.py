"""Why a part is left unsolved."""

from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words


class UnsolvedError(ChalkproofError):
    """No method gives the whole answer. Its words say why."""


def unsolved(en: str, zh: str) -> UnsolvedError:
    return UnsolvedError("UNSOLVED", Words(en, zh))


def no_method(maths: str) -> UnsolvedError:
    return unsolved(
        f"No built-in method finds every solution of {maths} exactly.", f"内置方法无法精确求出 {maths} 的全部解。"
    )


def no_true_option() -> UnsolvedError:
    return unsolved("None of the options is true.", "没有一个选项成立。")


def untestable(letter: str) -> UnsolvedError:
    return unsolved(f"Option {letter} cannot be tested.", f"无法检验选项 {letter}。")
