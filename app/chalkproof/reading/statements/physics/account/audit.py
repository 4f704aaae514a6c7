"""Puts the accounts of words, roles and bodies together."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from chalkproof.physics.roles import split_owner
from chalkproof.reading.statements.physics.account.bodies import other_bodies, other_loads
from chalkproof.reading.statements.physics.account.context import Context
from chalkproof.reading.statements.physics.account.phrases import phrases_of
from chalkproof.reading.statements.physics.account.roles import guessed_asks, guessed_givens, guessed_roles, is_presumed
from chalkproof.reading.statements.physics.account.tokens import Token, tokens_in
from chalkproof.reading.statements.physics.account.words import Account, Gap, Kind
from chalkproof.reading.statements.physics.assigning import Assignment
from chalkproof.reading.statements.physics.draft import Draft
from chalkproof.reading.statements.physics.lexicon import hazards

_MOST_IDLE = 2


class Audit(NamedTuple):
    unfamiliar: tuple[str, ...] = ()
    passed_over: tuple[str, ...] = ()
    """Words that are known, and that the route has no place for."""
    guessed: tuple[str, ...] = ()
    is_astray: bool = False
    """Whether the laws found very likely answer another question than the one asked."""


def audit(draft: Draft, chosen: Assignment, text: str) -> Audit:
    """Of a reading whose route reaches every target. The text is the draft's, with its numbers."""
    roles = {slot.mention.start: split_owner(name)[0] for slot, name in zip(draft.slots, chosen.names, strict=True)}
    tokens = tokens_in(draft.masked, roles)
    places = {token.start: place for place, token in enumerate(tokens)}
    context = Context.of(draft, chosen)
    if decisive := _hazards(tokens, context):
        return Audit(passed_over=_words(decisive, text), is_astray=True)
    account = Account(tokens, draft, chosen, context)
    gaps = _joined(
        sorted((*account.gaps(), *other_bodies(tokens, draft, context), *other_loads(tokens, context))), text
    )
    guessed = guessed_roles(draft, chosen, context, lambda slot: account.frames(places[slot.mention.start]))
    presumed = [ask.words.strip() for ask in draft.asks] if is_presumed(tokens, context) else []
    kinds = [gap.kind for gap in gaps]
    return Audit(
        unfamiliar=_words((gap for gap in gaps if gap.kind == "unfamiliar"), text),
        passed_over=_words((gap for gap in gaps if gap.kind != "unfamiliar"), text),
        guessed=(*guessed, *guessed_asks(draft, chosen, context), *presumed, *guessed_givens(chosen, context)),
        # A long story leaves many words over, most of them idle. Where all else is understood, they are the point.
        is_astray=("structural" in kinds and "unfamiliar" not in kinds and kinds.count("physical") <= _MOST_IDLE)
        or (_only_restates(draft, chosen) and ("structural" in kinds or bool(chosen.unused))),
    )


def _only_restates(draft: Draft, chosen: Assignment) -> bool:
    """Whether the answer is one given under another name, in one step: a voltage for an emf, a mass for a weight."""
    used = [slot for slot, name in zip(draft.slots, chosen.names, strict=True) if name not in chosen.unused]
    is_short = len(used) == len(draft.asks) == len(chosen.route.to(chosen.targets)) == 1
    return is_short and draft.asks[0].roles[0] in used[0].names and "_rated" not in used[0].names[0]


def _hazards(tokens: Sequence[Token], context: Context) -> list[Gap]:
    return [
        Gap(tokens[each.places[0]].start, tokens[each.places[-1]].end, "structural")
        for each in phrases_of(hazards.TABLE).occurrences(tokens)
        if any(map(context.meets, each.conditions))
    ]


def _joined(gaps: Sequence[Gap], text: str) -> list[Gap]:
    """Neighbours become one phrase. Beside an unfamiliar word, what a structural one does is not known."""
    joined: list[Gap] = []
    for gap in gaps:
        if joined and text[joined[-1].end : gap.start].strip(" -") in ("", "the", "a", "an"):
            last = joined.pop()
            kinds = {last.kind, gap.kind}
            kind: Kind = gap.kind if len(kinds) == 1 else "physical" if "unfamiliar" in kinds else "structural"
            joined.append(Gap(last.start, max(last.end, gap.end), kind))
        else:
            joined.append(gap)
    return joined


def _words(gaps: Iterable[Gap], text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text[gap.start : gap.end] for gap in gaps))
