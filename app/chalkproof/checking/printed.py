"""What the lines of a solution claim as they are printed, whatever their formal readings say."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from chalkproof.checking.findings import Finding, Test
from chalkproof.maths.latex import to_latex
from chalkproof.maths.operators import is_claim
from chalkproof.maths.tree import Apply, Node, Symbol, children, flatten, is_a, symbols
from chalkproof.spec import Step
from chalkproof.spec.prose import runs
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

PRINTED = Test(Words("The lines as printed", "所写的各行"), "support")
# In a sentence's words, a dollar sign stands for each of its claims.
_SUPPOSES = re.compile(
    r"\b(?:suppos|assum|test|consider|compar|related|corresponding|boundar|critical)"
    r"|\b(?:if|when|whether|unless|otherwise|cases?|either|option|try|tries|tried|trying)\b"
    r"|\b(?:let|set|setting|put|putting|take|taking|for|at|on|where|with|solve|solving|check|checking)\s*\$"
    r"|\$\s*(?:[:：时上]|gives)|[若设令当]|取\s*\$|如果|假[如定]|情[形况]|否则|选项",
    re.IGNORECASE,
)
_DENIES = re.compile(
    r"\b(?:reject|discard|exclud|extraneous|impossib|contradict|absurd|invalid|fail|false|wrong|mistake|undefined)"
    r"|\b(?:not|no|never|neither|cannot|outside|but|remainder)\b|n['’]t\b"
    r"|不(?!等[式号]|变)|无(?![理穷])|非(?![负零])|余(?![弦角])|[舍错✗✘]|矛盾|增根|排除|没有",
    re.IGNORECASE,
)
# The 50 = 10 of "20% of 50 = 10" is only the tail of a claim.
_IS_CONTINUED = re.compile(r"(?:\b(?:of|times|by|plus|minus|mod|half|twice|than)|[乘除]以|[的倍乘除加减+*/×÷%-])\s*$")
_TERM = r"(?:[\d()+*/^×÷·−²³√π∠°%=<>≤≥≠ -]|(?<=\d)\.(?=\d)|(?<![A-Za-z])(?:[A-Z]{2,3}|[A-Za-z])(?![A-Za-z]))"
_BARE_FORMULA = re.compile(rf"(?<![A-Za-z\d.,_]){_TERM}{{3,}}")
_RUNS_ON = re.compile(r"(?<! )[A-Za-z_!]|,\d")
# The (2) of (2) × 3 is an equation's label, and the 2 of "Step 2" a line's.
_HOLDS_A_LABEL = re.compile(r"\(\d\)")
_OPENING = re.compile(r"\A\s*(?:[-*•]\s|(?i:step|line) \d+\s*[-–:.]?)")
# The a = 1, b = -5, c = 6 of the quadratic formula, whatever those letters mean in the problem.
_COEFFICIENTS = frozenset("abc")
_OR = re.compile(r"\s*[,，]?\s*(?:or|或者?)\s*")
_SENTENCE_END = re.compile(r"[.。;；!！](?!\d)")


class Printed(NamedTuple):
    """A claim that a line asserts. One that is `conditional` may be about a case that comes to nothing."""

    place: int
    claim: Node
    conditional: bool


class _Sentence(NamedTuple):
    place: int
    words: str
    claims: list[Node]


def printed_claims(steps: Sequence[Step], read: Callable[[str], Node]) -> Iterator[Printed]:
    """The claims of one part's lines, counted from 1, without those that a line denies or only supposes."""
    sentences = list(_sentences(steps, read))
    denials = [bool(_DENIES.search(sentence.words)) for sentence in sentences]
    branches: set[Node] = set()
    is_supposing = False
    for index, (place, words, claims) in enumerate(sentences):
        supposes = bool(_SUPPOSES.search(words)) or not branches.isdisjoint(claims)
        is_supposing |= supposes and not (claims and _names_something(claims[0], sentences[:index]))
        branches |= {branch for claim in claims if is_a(claim, "or") for branch in flatten(claim, "or", "and")}
        if denials[index] or set(map(_subject, claims)) >= _COEFFICIENTS:
            continue
        later = denials[index + 1 :]
        for rank, claim in enumerate(claims):
            if symbols(claim):
                # A root may be rejected at any later line; anything else, only at once.
                is_withdrawn = any(later if _subject(claim) else later[:1])
                yield Printed(place, claim, supposes or is_supposing or is_withdrawn)
            elif rank or not supposes:
                yield Printed(place, claim, is_supposing and any(later))


def _subject(claim: Node) -> str | None:
    """The x of x = 3."""
    left = claim.arguments[0] if is_a(claim, "equal") else None
    return left.name if isinstance(left, Symbol) else None


def falsely_printed(place: int, claim: Node) -> Finding:
    shown = f"${to_latex(claim)}$"
    return PRINTED.failed(f"Step {place} says {shown}, which is false.", f"第 {place} 步写的是 {shown}，它不成立。")


def _names_something(claim: Node, earlier: Sequence[_Sentence]) -> bool:
    """As "let t = x²" does, which opens no case."""
    known = symbols(*(claim for sentence in earlier for claim in sentence.claims))
    return _subject(claim) not in (None, *known) and bool(symbols(children(claim)[1]))


def _sentences(steps: Sequence[Step], read: Callable[[str], Node]) -> Iterator[_Sentence]:
    last_side: Node | None = None
    for place, step in enumerate(steps, 1):
        # A reason such as "Reject the negative root" is about the whole line.
        denial = step.reason if _DENIES.search(step.reason) else ""
        words, between = denial, ""
        claims: list[Node] = []
        for text, is_maths in _pieces(step.content):
            if is_maths:
                found = _claims(text, read, None if claims or between.strip() else last_side)
                if claims and found and _OR.fullmatch(between):
                    found = [Apply("or", (claims.pop(), Apply("and", tuple(found))))]
                claims += [] if _IS_CONTINUED.search(between) else found
                last_side = found[-1].arguments[1] if found and is_a(found[-1], "equal") else None
                words, between = words + "$" * bool(found), ""
                continue
            *ended, between = _SENTENCE_END.split(text)
            for ending in ended:
                yield _Sentence(place, f"{words} {ending}", claims)
                words, claims = denial, []
            words += f" {between}"
        yield _Sentence(place, words, claims)


def _pieces(content: str) -> Iterator[tuple[str, bool]]:
    """Like `runs`, but it also finds the formulas that were typed without dollars."""
    for text, is_maths in runs(_OPENING.sub("", content)):
        position = 0
        for match in () if is_maths else _BARE_FORMULA.finditer(text):
            is_plain = not (_RUNS_ON.match(text, match.end()) or _HOLDS_A_LABEL.search(match[0]))
            if is_plain and re.search("[=<>≤≥≠]", match[0]):
                yield from ((text[position : match.start()], False), (match[0].strip(), True))
                position = match.end()
        yield text[position:], is_maths


def _claims(formula: str, read: Callable[[str], Node], last_side: Node | None) -> list[Node]:
    """A line that opens with = goes on from the last side of the line before."""
    with suppress(ChalkproofError):
        if not formula.startswith("="):
            return [claim for claim in flatten(read(formula), "and", "list") if is_claim(claim)]
        first, *rest = flatten(read("0" + formula), "and")
        if last_side and is_a(first, "equal"):
            return [Apply("equal", (last_side, first.arguments[1])), *rest]
        return rest
    return []
