"""What a physics problem asks for, and in which unit."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from chalkproof.maths.units import Unit
from chalkproof.physics.measures import fits
from chalkproof.physics.roles import ROLES
from chalkproof.reading.statements.physics.cues import plain_roles, possible, refined
from chalkproof.reading.statements.physics.mentions import unfilled, unit_at
from chalkproof.reading.statements.physics.nouns import Noun, nouns_in
from chalkproof.reading.statements.physics.scenes import FUELS

_OPENS = re.compile(r"(?i)\b(?:what|find|calculate|determine|compute|estimate|work out|how|where)\b(?<!, where)")
# “You can find the density by…” only tells of a method.
_TELLS = re.compile(r"(?i)\b(?:can|could|used to|way to|order to|able to) $")
_ENDS = re.compile(r"[?;]|\.(?!\d)|$|,? and (?=how|what|find)")
_OF_IT = re.compile(r"(?i)what (?:is it|will it be) (?:at|if|when)\b")
_PROVISO = re.compile(r"(?i)(?:neglecting|ignoring|assuming|if|when)\b[^,]*, (?=the |its |an? )")
_ALTERNATES = re.compile(r"(?i)\bac\b|alternat|rms|peak|mains|sinusoid|generator|rotat")
_HOW = {
    r"how far[^?]*\b(?:image|film|sensor)|where[^?]*\bimage": "d_i",
    r"how fast can[^?]*(?:shut|switched|turned) off": "t",
    r"what is the smallest (?:\w+ )?(?:detail|insect|object)": "lambda",
    r"how many #\0* (?:light )?(?:bulbs|lamps)": "N",
    r"how much[^?]*(?:overflow|spill)": "ΔV",
    r"what (?:minimum )?(?:vertical|initial|upward) (?:speed|velocity)[^?]*leave": "v_0",
    r"how much (?:more )?mass must be added": "Δm",
    r"how much (?:of [^?]*)?(?:remains|is left)": "m share",
    r"how much[^?]*volume[^?]*(?:increase|change|expand)": "ΔV",
    r"how much heat[^?]*(?:from (?:a|the) system|to the (?:environment|surroundings|cold))": "Q_out Q",
    r"how high above[^?]*(?:released|dropped|thrown)": "h",
    r"the time[^?]*(?:highest|maximum height|the top)": "t_top",
    r"how far in the future": "t",
    r"what (?:net )?rate[^?]*(?:heat|energy|watts)": "P",
    r"how many (?:fundamental|elementary) (?:units|charges)": "N",
    r"how much[^?]*(?:height|length) (?:change|increase|decrease)": "ΔL",
    r"how many moles": "n_mol",
    r"how far[^?]*(?:fall|drop)": "h s",
    r"how (?:far|much(?! (?:\w+ ){0,2}(?:energy|work|force)))[^?]*(?:stretch|compress|extend)": "x ΔL",
    r"how far apart": "r d",
    r"how far|at what distance": "s r d_o h L",
    r"how (?:fast|quickly)": "v v_0 omega",
    r"how long (?:must|should) an? \w+ be": "L t",
    r"how long (?:is|must|should)(?![^?]*(?:air|flight|\w+ing|\w+ed)\b)": "L t",
    r"how long[^?]*(?:highest|maximum height|the top|to rise\W*$)": "t_top",
    r"how long|how much time": "t T_period",
    r"how (?:high|tall)(?![^?]*image)": "h_max h",
    r"how (?:high|tall|large|big)[^?]*image": "h_i",
    r"how deep": "h s",
    r"how much (?:longer|taller|shorter)": "ΔL",
    r"how much[^?]*\bweigh\b": "F_g",
    r"how (?:much|many degrees)[^?]*temperature (?:rise|increase|change|drop)": "ΔT",
    (
        r"how many (?:\w+ )?(?:turns|electrons|protons|atoms|molecules|oscillations"
        r"|times|loops|photons)(?! per (?!second)| a )"
    ): "N",
    r"how many (?:\w+ )?(?:revolutions|rotations)(?! per)": "phi",
    r"how strong[^?]*field": "B E_field",
    r"how many times (?:a|per) (?:minute|second)": "f",
    r"how efficient": "eta",
    r"(?:find|what|calculate|determine)[^?]{0,12}time[^?]*(?:highest|maximum height|the top)": "t_top",
}
_ALSO = re.compile(r"(?:,| and|, and) (?:(?:also |then )?(?:the|its|their) )(?:\w+ )?$")
_UNIT_ASKED = re.compile(r"(?i)\bin(?: units of)?(?= )|how many|多少|几|_{3,}")
_CHINESE_ASK = re.compile(r"多少|多[大长远高久深快]|几[^乎]|_{3,}|\( \)")
_CHINESE_OPENS = re.compile(r"(?<![要需])求|问|计算|试算")
_IS_GIVEN = re.compile(r"(?:大小)?[A-Za-z_\dρη]{0,4} ?(?:[为是=取]|约为?|[为是]?恒为)* ?#")
_FIGURES = re.compile(
    r"(?i)(\d|two|three|four) (significant figures|s\.f|decimal places?|d\.p)|保留([\d一两二三四])位(有效数字|小数)"
)
_COUNTS = {"two": "2", "three": "3", "four": "4", "一": "1", "两": "2", "二": "2", "三": "3", "四": "4"}


@dataclass(frozen=True)
class Ask:
    roles: tuple[str, ...]
    unit: Unit | None
    start: int
    end: int
    words: str


def asks_in(masked: str, scenes: Collection[str], *, is_chinese: bool) -> list[Ask]:
    asks = _in_chinese(masked, scenes) if is_chinese else _in_english(masked, scenes)
    return [replace(ask, roles=possible(ask.roles, scenes)) for ask in asks if ask.roles]


def conversion_in(masked: str, roles: tuple[str, ...]) -> Ask | None:
    """A demand for the only quantity of a statement in another unit."""
    leads = re.finditer(r"(?i)\b(?:in|to|into|how many|the)(?= )|多少|(?:换算|化)[成为]|=\s*_+", masked)
    units = (unit_at(masked, lead.end())[0] for lead in leads)
    unit = next((unit for unit in units if unit.factors and _fitting(roles[:1], unit)), None)
    return Ask(roles[:1], unit, 0, len(masked), "") if unit else None


def without_rounding(text: str) -> tuple[str, tuple[str, ...]]:
    """The text without its demand for so many figures, and that demand."""
    if not (found := _FIGURES.search(text)):
        return text, ()
    count = found[1] or found[3]
    kind = "decimal_places" if (found[2] or found[4])[0] in "dD小" else "significant_figures"
    return _FIGURES.sub("", text), (f"{kind}({_COUNTS.get(count.lower(), count)})",)


def _in_english(masked: str, scenes: Collection[str]) -> Iterator[Ask]:
    position, has_opening = 0, False
    while opening := _OPENS.search(masked, position):
        ending = _ENDS.search(masked, opening.end())
        position = ending.start() if ending else len(masked)
        lead = masked[: opening.start()]
        if (opening[0] != "where" or not lead.strip()) and not _TELLS.search(lead):
            has_opening = True
            yield from _of_sentence(masked, opening.start(), position, scenes)
        else:
            position = opening.end()
    if not has_opening:
        # “The energy stored is most nearly”, or a part that is only “its speed”.
        start = max((stop.end() for stop in re.finditer(r"\. (?=\S)", masked)), default=0)
        start = proviso.end() if (proviso := _PROVISO.match(masked, start)) else start
        yield from _of_sentence(masked, start, len(masked), scenes)


def _of_sentence(masked: str, start: int, end: int, scenes: Collection[str]) -> Iterator[Ask]:
    words = masked[start:end]
    nouns = [noun for noun in nouns_in(words) if not _has_a_value(noun, words)]
    how = next((roles.split() for pattern, roles in _HOW.items() if re.match(pattern, words, re.I)), None)
    counted = _unit_asked(words, ()) if re.match("(?i)how many", words) else None
    if counted and len(counted.factors) > 1 and counted.factors[0][0] == "turn":
        how = ["omega"]
    if how or (counted and not (nouns and _fitting(nouns[0].roles, counted))):
        roles = tuple(how or (plain_roles(counted) if counted else ()))
        yield Ask(roles, _unit_asked(words, roles), start, end, unfilled(words))
        return
    if not nouns and (unit := _unit_asked(words, ())):
        yield Ask(plain_roles(unit), unit, start, end, unfilled(words))
    first_given = words.find("#") % (len(words) + 1)
    # After “…, if the speed is 3 m/s”, an “and the density” only goes on with the givens.
    has_proviso = re.search(r"\b(?:if|given|when|whose)\b", words[:first_given])
    later = [noun for noun in nouns[1:] if not (has_proviso and noun.start > first_given)]
    if not nouns and _OF_IT.match(words) and (told := nouns_in(masked[:start])):
        yield Ask(told[0].roles, None, start, end, unfilled(words))
    chosen = [*nouns[:1], *(noun for noun in later if _ALSO.search(words[: noun.start]))]
    for noun, stop in zip(chosen, [*(noun.start for noun in chosen[1:]), len(words)], strict=False):
        own = words[noun.start if noun != chosen[0] else 0 : stop]
        roles = noun.roles if noun.roles[0] != "m" else refined(noun.roles, "", words[noun.end :], scenes)
        is_heard = roles[0] == "f" and ("approaching" in scenes or "receding" in scenes)
        roles = ("f_heard",) if is_heard else roles
        # Of a steady supply, the “maximum voltage” is only the greatest that is allowed.
        roles = roles[1:] if roles[0] == "U_peak" and not _ALTERNATES.search(masked) else roles
        yield Ask(roles, _unit_asked(own, roles), start, end, unfilled(own))


def _has_a_value(noun: Noun, words: str) -> bool:
    is_first = re.fullmatch(r"(?i)(?:what|how much) (?:\w+ )?", words[: noun.start])
    is_after = re.search(r"(?:#\0*[ -](?:of )?|at constant )$", words[: noun.start])
    follows = re.match(
        r" (?:is|=) #|(?: of)? #\0*(?: ?[,.?]|$| (?:and|to|for|in|is|at|above|with)\b)", words[noun.end :]
    )
    return bool(
        is_after
        or (follows and not is_first and not re.search(r"(?i)(?:what is|find|calculate) the $", words[: noun.start]))
    )


def _in_chinese(masked: str, scenes: Collection[str]) -> Iterator[Ask]:
    openings = list(_CHINESE_OPENS.finditer(masked))
    offset = openings[0].end() if openings else 0
    clauses = [c for c in re.finditer(r"[^,;。?:\[\]〔〕.]+", masked) if c.end() > offset]
    asking = [clause for clause in clauses if _CHINESE_ASK.search(clause[0])]
    if not asking:
        ending = [clause for clause in clauses if _ends_with_a_noun(clause[0])]
        asking = ending if openings else ending[-1:]
    for clause in asking:
        start = max(clause.start(), offset)
        pieces = re.split(r"以及|[和及与、]", masked[start : clause.end()])
        own = ""
        for piece in pieces:
            own += piece
            if piece is pieces[-1] or (
                _ends_with_a_noun(piece) and not re.search(r"(?<!的)电阻\w{0,3}$|#\0*的?\w{0,3}$", piece)
            ):
                if ask := _of_clause(own, start, clause.end(), scenes):
                    yield ask
                own = ""


def _ends_with_a_noun(clause: str) -> bool:
    clause = re.sub(r"\(.*", "", clause)
    nouns = nouns_in(clause)
    tail = r"(?:的?(?:大小|值))?(?:[A-Za-zρηΔ]\w{0,4})?[为是]?\s*"
    is_of_fuel = re.search(rf"(?:消耗|需要|燃烧)的(?:{FUELS})$", clause)
    return bool(is_of_fuel or (nouns and re.fullmatch(tail, clause[nouns[-1].end :])))


def _of_clause(words: str, start: int, end: int, scenes: Collection[str]) -> Ask | None:
    words = re.sub(r"\([^()]*#.*", "", words)
    nouns = [noun for noun in nouns_in(words) if not _IS_GIVEN.match(words, noun.end)]
    unit = _unit_asked(words, ())
    asked = _CHINESE_ASK.search(words)
    fitting = [roles for noun in nouns if (roles := _fitting(noun.roles, unit))]
    roles = fitting[-1] if fitting else plain_roles(unit) if unit else ()
    if unit is None and re.search(rf"(?:多少|的)(?:{FUELS})[为是]?(?:多少)?$", words):
        roles = ("m_fuel", "V_fuel")
    elif unit is None and re.search(r"多少的?水", words):
        roles = ("m",)
    elif roles and roles[0] in ("m", "V", "rho"):
        cut = unit_at(words, asked.end())[1] if asked else len(words)
        roles = refined(roles, words[:cut], words[cut:], scenes)
    elif roles == ("W",) and "steady" in scenes and "电能" in words:
        roles = ("E_in", "W")
    elif roles[:2] == ("T_0", "T") and not fitting:
        roles = ("T",)
    return Ask(roles, unit, start, end, unfilled(words)) if roles else None


def _fitting(roles: tuple[str, ...], unit: Unit | None) -> tuple[str, ...]:
    return tuple(role for role in roles if unit is None or fits(unit, ROLES[role].unit))


def _unit_asked(words: str, roles: tuple[str, ...]) -> Unit | None:
    units = (unit_at(words, lead.end())[0] for lead in _UNIT_ASKED.finditer(words))
    return next((unit for unit in units if unit.factors and (not roles or _fitting(roles, unit))), None)


def units_asked(masked: str) -> Iterator[tuple[int, int]]:
    """Where a unit stands without a number: “in m/s”, “多少千克”."""
    for lead in re.finditer(rf"{_UNIT_ASKED.pattern}|\b(?:to|into)(?= )|[成为(]", masked):
        unit, end = unit_at(masked, lead.end())
        if unit.factors:
            yield lead.end(), end
