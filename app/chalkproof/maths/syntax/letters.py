"""Tells a product of letters from the names of functions and from English words."""

import re
from string import ascii_lowercase

from chalkproof.maths.operators import OPERATORS

GREEK = dict(
    zip(
        "αβγδεζηθικλμνξρστυφχψωΓΔΘΛΞΠΣΦΨΩ",
        re.findall(
            r"\w+",
            "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi rho sigma tau upsilon phi chi "
            "psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega",
        ),
        strict=True,
    )
)
# Typed out, the two-letter names are more likely products: mu is m times u.
GREEK_WORDS = frozenset(name for name in GREEK.values() if len(name) > 2)
# Typed names that have a rule of their own in the parser.
KEYWORDS = ("sqrt", "cbrt", "root", "abs", "floor", "ceil", "ceiling", "binomial", "nCr", "conjugate", "lim")
_SPELLINGS = frozenset(
    spelling for operator in OPERATORS.values() for spelling in operator.spellings if spelling.isalpha()
).union(KEYWORDS, GREEK_WORDS)
# What may be run together with letters, as in 2xsinx. Here asinx is a times sin x.
_EMBEDDED = re.compile(
    r"((?:arc)?(?:sin|cos|tan)(?:h(?=.))?(?!ec)|cosec|sec|csc|cot|sqrt|log|ln|lg|pi|theta|alpha|beta)"
)
_BESIDE_A_NAME = re.compile(r"[a-dkmnprA-Z]?[a-dhkmnrt-zA-Z]?|e|i")
_WORDS = frozenset(
    re.findall(
        r"\w+",
        "is of if to in on it no so do go he up us was has had can any add all ans say way day may why try car bag "
        "ask act arc cap map cost cosy tank pin pit",
    )
)
# These are as often products (v = u + at), so they are words only where they stand between two operands.
_SOMETIMES_WORDS = frozenset(("at", "as", "an", "am", "by", "my", "be", "me", "we"))


def split_letters(run: str, *, raised: bool = False, between_operands: bool = False) -> list[str] | None:
    """The names and single letters that make up a run of letters, or None where it is a word of prose.

    `raised` says that a power follows, which never happens to a word.
    """
    if run in _SPELLINGS:
        return [run]
    lower = run.lower()
    if run == "Ln" or (len(run) > 2 and lower in _SPELLINGS and run in (run.upper(), run.capitalize())):
        return [lower]
    if not raised and not run.isupper() and (lower in _WORDS or (between_operands and run in _SOMETIMES_WORDS)):
        return None
    pieces = _EMBEDDED.split(run)
    if len(pieces) > 1 and all(_BESIDE_A_NAME.fullmatch(piece) for piece in pieces[::2]):
        return [name for place, piece in enumerate(pieces) for name in ([piece] if place % 2 else piece)]
    return None if _sounds_like_a_word(run, raised) else list(run)


def _sounds_like_a_word(run: str, raised: bool) -> bool:
    lower = run.lower()
    if len(run) < (4 if raised or run.isupper() else 3) or lower in ascii_lowercase:
        return False
    if run not in (lower, run.upper(), run.capitalize()):
        return False
    return bool(re.search("[eiou]" if len(run) == 3 else "[eiou]|.a", lower))
