"""The formulas in a clause of working: bare, after some words that lead to them, or among words."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from chalkproof.checking.working.lines import Clause
from chalkproof.maths.tree import Apply, Node, Number, Symbol, apply, children, flatten, is_a
from chalkproof.spec.prose import runs
from chalkproof.system.errors import ChalkproofError

Parser = Callable[[str], Sequence[Node]]
"""Gives every reading of some text, the likeliest first, or raises."""

_LETTER = r"(?<![A-Za-z'’])[A-Za-z](?![A-Za-z'’])"
_FORMULA = re.compile(rf"(?:[\d()+*/^×÷·−²³√π°%=<>≤≥≠±|$∠₁₂ -]|(?<=\d)[.,](?=\d)|{_LETTER}|\bor\b|或)+")
_WORD = r"[A-Za-z]{3}|[\u3400-\u9fff①-⑨]"
# After these, the rest of the clause is a line of working in its own right.
_LEADS_TO_A_LINE = re.compile(
    rf"(?:.*(?:{_WORD}|\(\d\)).*?(?:(?<! ): |：)"
    r"|.*(?:\b(?:gives|giving|get|answer is|written as)\b|得|答案[是为]|原式))[:：,，]?"
)
# After these, it is a formula about whatever the words name.
_LEADS_TO_A_FORMULA = re.compile(
    r"[A-Za-z' ]*[A-Za-z]{3} ?=|.*(?:\b(?i:is|are|let|put|since|and|but|using)\b|[是为设令有则知])"
    r"|[\u3400-\u9fff]+(?<![的倍乘除以加减])[,，=]?"
)
# The 50 + 2 = 12 of "20% of 50 + 2 = 12" is only the tail of a claim.
_LEADS_IN = re.compile(
    r"(?:\b(?:of|times|by|plus|minus|mod|half|twice|than|over|sin|cos|tan|log|ln|lg|sqrt)"
    r"|[乘除]以|[的倍乘除加减\d_'\]}∫]|\d[:.]|[A-Z]{2})\s*$"
)
_GOES_ON = re.compile(
    r"[A-Za-z:!_\\{\[']|\s*(?:(?:times|plus|minus|divided|remainder|r|million|thousand|hundred|squared|cubed"
    r"|sin|cos|tan|log|ln|lg|sqrt|pi)\b|\w+ ?[+*/×÷-] |[余乘除加减∫])"
)
# Only words and punctuation may stand beside a formula. Any other sign may belong to it, as in x = □3.
_SIGN_BEFORE = re.compile(r"[^\w\s,.;:!?，。；：！？、\"'“‘’”（）•✗✘]\s*$|[?？]$")
_SIGN_AFTER = re.compile(r"\s*(?:[^\w\s,.;:!?，。；：！？、\"'“‘’”（）✗✘❌℃]|[¼-¾⅐-⅞⁰-⁹])|[?？]\d")
# What may be no part of the formula: a bullet, and a note of what is done to both sides, as in 3x - 3 = 12 (+3).
_MARGINALS = (
    re.compile(r"^- "),
    re.compile(r"\s[(\[] ?[-+−*/×÷x] ?[\w.]+[)\]]$|\s{2,}[-+−*/×÷] ?[\w.]+$"),
)
_IS_CONDITIONAL = re.compile(rf"(?:(?i:when|if) |当)(?:(?!{_WORD}).|时|then)+")
_NAMES_THE_WHOLE = re.compile(r"(?:answer is|written as|答案[是为])\W*$", re.I)


class Formula(NamedTuple):
    source: str
    node: Node
    others: tuple[Node, ...] = ()
    """Its other readings, as of 1/2x. The pupil has the benefit of the doubt."""
    continues: bool = False
    """It began with =, so it stands for whatever the line before ended with."""
    is_alone: bool = True
    """Whether it is the clause's whole content, or is said to be the answer. Among words it may be a fragment."""
    is_tentative: bool = False
    is_denied: bool = False
    is_in_doubt: bool = False
    """It may have been misread, so it cannot be called wrong."""
    condition: Node | None = None
    """The x = 4 of "when x = 4, y = 9"."""

    @property
    def sides(self) -> list[Node]:
        return sides_of(self.node)

    @property
    def is_partly_read(self) -> bool:
        return not self.source

    @property
    def is_a_mention(self) -> bool:
        """The 3 of "divide by 3"."""
        return not self.is_alone and isinstance(self.node, Number | Symbol)


def formulas_in(clause: Clause, parser: Parser) -> list[Formula]:
    found = _whole(re.sub(r"(?<!\\)\$", "", clause.text), parser) or [*_among_words(clause.text, parser)]
    if len(found) == 2 and _IS_CONDITIONAL.fullmatch(clause.text) and not clause.is_denied:
        found[1] = found[1]._replace(condition=found[0].node)
    return [each._replace(is_tentative=clause.is_tentative, is_denied=clause.is_denied) for each in found]


def sides_of(node: Node) -> list[Node]:
    """The a, b and c of a = b = c; any other formula is its own one side."""
    links = flatten(node, "and")
    if not all(is_a(link, "equal", "approximately") for link in links):
        return [node]
    pairs = [children(link) for link in links]
    is_chain = all(pair[1] == following[0] for pair, following in pairwise(pairs))
    return [pairs[0][0], *(pair[1] for pair in pairs)] if is_chain else [node]


def links_of(node: Node) -> list[Apply]:
    """The a = b and b ≈ c of a = b ≈ c."""
    return [link for link in flatten(node, "and") if is_a(link, "equal", "approximately")]


def _whole(text: str, parser: Parser) -> list[Formula]:
    if (lead := _LEADS_TO_A_LINE.match(text)) and (formula := _formula(text[lead.end() :], parser, is_alone=True)):
        return [formula]
    lead = _LEADS_TO_A_FORMULA.match(text)
    if not (lead and lead[0].endswith("=")) and (formula := _formula(text, parser, is_alone=True)):
        return [formula]
    if lead and not re.search(r"[=<>]", lead[0][:-1]):
        formula = _formula(text[lead.end() :], parser, is_alone=False)
        return [formula._replace(continues=False)] if formula else []
    return []


def _among_words(text: str, parser: Parser) -> Iterator[Formula]:
    # Between two sums of money, dollars enclose no formula.
    for piece, is_maths in [(text, False)] if re.search(r"\$\d", text) and "\\" not in text else runs(text):
        if is_maths:
            yield from filter(None, [_formula(piece, parser, is_alone=False)])
            continue
        for match in _FORMULA.finditer(piece):
            found = re.sub(r"^\s*(?:or\b|或|[aI] (?=[\d$]))|(?:\bor|或| a| I)\s*$", "", match[0]).strip()
            before, after = piece[: match.start()], piece[match.start() + len(match[0].rstrip()) :]
            is_cut = found[:1] in "+*/×÷=x" and found[1:2] == " " and found[2:3] not in "=<>" and bool(before)
            if _SIGN_BEFORE.search(piece[: match.end() - len(match[0].lstrip())]) or _SIGN_AFTER.match(after):
                continue
            if not (is_cut or _LEADS_IN.search(before + match[0][:1].strip(found)) or _GOES_ON.match(after)):
                formula = _formula(found.replace("$", ""), parser, is_alone=bool(_NAMES_THE_WHOLE.search(before)))
                yield from [formula] if formula and not formula.continues else []


def _formula(text: str, parser: Parser, *, is_alone: bool) -> Formula | None:
    text = text.strip()
    continues = text.startswith(("=", "≈"))
    source = text[continues:].strip()
    try:
        node, *others = *parser(source), *_without_marginals(source, parser)
    except ChalkproofError:
        if not (chain := _what_can_be_read(source, parser)):
            return None
        # The line is not shown typeset, since that would hide the side that was left out.
        return Formula("", chain, (), continues, is_alone)
    return Formula(source, node, tuple(others), continues, is_alone)


def _without_marginals(text: str, parser: Parser) -> Iterator[Node]:
    for marginal in _MARGINALS:
        if (bare := marginal.sub("", text)) != text:
            with suppress(ChalkproofError):
                yield from parser(bare)


def _what_can_be_read(text: str, parser: Parser) -> Node | None:
    """A chain without those of its sides whose brackets do not pair: the others are still said to be equal."""
    sides = []
    with suppress(ChalkproofError):
        for piece in text.split("="):
            if piece.count("(") == piece.count(")"):
                sides.append(parser(piece)[0])
            elif re.search(rf"{_WORD}|[,，<>≤≥]", piece):
                return None
        if len(sides) > 1:
            links = [apply("equal", *pair) for pair in pairwise(sides)]
            return links[0] if len(links) == 1 else Apply("and", tuple(links), "chain")
    return None
