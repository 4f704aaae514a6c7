"""Reads a question of proportion: “If the speed is doubled, what happens to the kinetic energy?”

It has no givens to check a reading against, so a statement with any word that is not understood is not read at all.
"""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from chalkproof.maths.units import Unit
from chalkproof.physics.laws.proportions import PROPORTIONS, Proportion
from chalkproof.physics.notation import Given
from chalkproof.reading.statements.labels import Labelled
from chalkproof.reading.statements.physics.account.phrases import phrases_of
from chalkproof.reading.statements.physics.account.tokens import MARK, tokens_in
from chalkproof.reading.statements.physics.lexicon import scaling
from chalkproof.reading.statements.physics.nouns import Noun, nouns_in
from chalkproof.reading.statements.physics.scenes import scenes_in
from chalkproof.reading.statements.physics.spelling import plain
from chalkproof.spec import Fact, Option, ProblemSpec, Question
from chalkproof.spec.prose import literal
from chalkproof.system.language import language_of

_FACTORS = {
    r"doubled|doubles|twice|two times|factor of (?:two|2)|加倍|两倍|二倍|2倍": "2",
    r"tripled|triples|three times|factor of (?:three|3)|三倍|3倍": "3",
    r"quadrupled|quadruples|four times|factor of (?:four|4)|四倍|4倍": "4",
    r"six times|6倍": "6",
    r"eight times|8倍": "8",
    r"nine times|9倍": "9",
    r"sixteen times|16倍": "16",
    r"halved|halves|(?:one[- ])?half|减半|一半|1/2": "0.5",
    r"quartered|(?:one[- ]|a )(?:quarter|fourth)|四分之一|1/4": "0.25",
    r"unchanged|(?:the )?same|不变": "1",
}
_FACTOR = "|".join(_FACTORS)
_CHANGE = re.compile(
    rf"(?i)(?:doubled|tripled|quadrupled|halved|doubles|triples|halves|加倍|减半"
    r"|increase[sd] by a factor of (?:two|three|four|[234](?!\.?\d))"
    rf"|(?:变|增大|增加|减小)[为成到]原来的(?:{_FACTOR})(?!\d))"
)
_OPTION = re.compile(
    rf"(?i)(?:it |is |be |remains? |stays? |(?:变为)?原来的)*({_FACTOR})(?: as (?:much|great|large))?\W*"
)
_CLAUSE_START = re.compile(r"(?i)[,.;。]|\b(?:if|when|while|and|but)\b|若|如果|当|而")
_KEPT = re.compile(
    r"(?i)(?: of \w+ \w+)? (?:is|are|remains|stays) (?:kept |held )?(?:constant|the same|unchanged)|(?:保持)?不变"
)
_SEPARATIONS = ("s", "d")
_ONE, _BOTH = re.compile(r"(?i)\bone\b|其中一"), re.compile(r"(?i)\b(?:both|each)\b|[都均]")


class _Change(NamedTuple):
    noun: Noun
    factor: Decimal
    clause: str
    span: range


def read_proportion(number: str, shown: str, body: str, options: Sequence[Labelled]) -> ProblemSpec | None:
    text = plain(body)
    changes = list(changes_in(text))
    if not changes or len(changes) != len(_CHANGE.findall(text)):
        return None
    scenes = scenes_in(text)
    for proportion in PROPORTIONS:
        changed = list(_changed(proportion, changes))
        is_apt = len(changed) >= len(changes) and proportion.holds_for(proportion.subject, (), scenes)
        if is_apt and _is_understood(text, proportion, changes):
            scaled = f"scaled({', '.join((proportion.subject, *(role for role, _ in changed)))})"
            return ProblemSpec(
                text=shown,
                number=number,
                language=language_of(shown),
                subject="physics",
                type="physics",
                format="multiple_choice" if options else "open",
                conditions=tuple(
                    Fact(formal=str(Given(f"factor_{rank}", each.factor, Unit())), source=literal(each.clause))
                    for rank, (_, each) in enumerate(changed, 1)
                ),
                objects=tuple(Fact(formal=each) for each in (scaled, proportion.situation) if each),
                questions=(Question(task="evaluate", targets=("factor",)),),
                options=tuple(map(_option, options)),
            )
    return None


def changes_in(text: str) -> Iterator[_Change]:
    """What changes is the subject of the clause: its first quantity in English, and its last in Chinese."""
    nouns = nouns_in(text)
    for found in _CHANGE.finditer(text):
        start = max((lead.end() for lead in _CLAUSE_START.finditer(text, 0, found.start())), default=0)
        if named := [noun for noun in nouns if start <= noun.start < found.start()]:
            noun = named[0 if found[0].isascii() else -1]
            yield _Change(noun, _factor(found[0]), text[start : found.end()].strip(), range(*found.span()))


def _changed(proportion: Proportion, changes: Sequence[_Change]) -> Iterator[tuple[str, _Change]]:
    """Of two masses or charges that attract, the words must say whether one changes or both."""
    for change in changes:
        role = next((role for role in change.noun.roles if role in proportion.powers), None)
        if role and (proportion.subject != "F" or (role == "r" and change.noun.roles[0] in _SEPARATIONS)):
            yield role, change
        elif role in ("m", "q") and bool(is_both := _BOTH.search(change.clause)) != bool(_ONE.search(change.clause)):
            yield from [(role, change)] * (2 if is_both else 1)
        else:
            return


def _is_understood(text: str, proportion: Proportion, changes: Sequence[_Change]) -> bool:
    others = [noun for noun in nouns_in(text) if noun not in (change.noun for change in changes)]
    kept = [noun for noun in others if _KEPT.match(text, noun.end)]
    asked = [noun for noun in others if noun.roles[0] == proportion.subject and noun not in kept]
    # A “mass” or a “charge” may only name the body.
    own = [
        noun
        for noun in others
        if noun.roles[0] in proportion.powers
        and (noun in kept or (noun.roles[0] in ("m", "q") and proportion.subject == "F"))
    ]
    # A falling body's acceleration does not follow its mass, so the force must be spoken of.
    is_forced = proportion.subject != "a" or any("F_net" in noun.roles for noun in nouns_in(text))
    nouns = (*asked, *own, *(change.noun for change in changes))
    spans = [*(range(noun.start, noun.end) for noun in nouns), *(change.span for change in changes)]
    tokens = tokens_in(text, {})
    apt = {"", proportion.subject, proportion.situation}
    phrases = phrases_of(scaling.TABLE).occurrences(tokens)
    held = {place for each in phrases if not apt.isdisjoint(each.conditions) for place in each.places}
    is_known = all(
        place in held or token.key == MARK or any(token.start in span for span in spans)
        for place, token in enumerate(tokens)
    )
    has_numbers = any(not any(digit.start() in span for span in spans) for digit in re.finditer(r"\d", text))
    return bool(asked) and is_forced and is_known and not has_numbers


def _factor(words: str) -> Decimal:
    return next(
        Decimal(value) for pattern, value in _FACTORS.items() if re.search(rf"(?i)(?<!\d)(?:{pattern})$", words)
    )


def _option(option: Labelled) -> Option:
    if found := _OPTION.fullmatch(plain(option.text)):
        return Option(letter=option.label, text=option.text, formal=f"factor = {_factor(found[1])}")
    return Option(letter=option.label, text=option.text)
