"""Amounts that a statement gives for each hour, day or so many kilometres, before it asks about another span."""

import re
from dataclasses import replace
from decimal import Decimal

from chalkproof.maths.units import Unit, read_unit
from chalkproof.reading.statements.physics.draft import Draft, Slot

# For a span of each kind, the amounts that may be given for it and the rates that they make.
_RATES = {
    "t": {"m_fuel": "burn_m", "V_fuel": "burn_V", "m": "flow_m", "V": "flow"},
    "s": {"m_fuel": "use_m", "V_fuel": "use_V"},
}
_NEXT_IN_CLAUSE = re.compile(r"[^#,;。]*,?[^#,;。]{0,8}")


def name_rates(draft: Draft) -> None:
    for role, rates in _RATES.items():
        spans = draft.having(role)
        if len(spans) != 2 or spans[0].given(role).value == spans[1].given(role).value:
            continue
        for span, other in (spans, spans[::-1]):
            is_each = re.search(r"每\w{0,2}$", span.mention.before) or span.mention.source in ("1秒", "1分钟", "1小时")
            if (is_each or _is_asked(other, draft)) and (amount := _amount_after(span.mention.end, draft, role)):
                draft.slots.remove(span)
                _make_rate(draft, amount, rates[amount.names[0]], span.mention.amount, span.mention.unit)
                break


def name_daily_amount(draft: Draft) -> None:
    """So much a day, and a question about so many days."""
    daily, times = re.search("每天", draft.masked), draft.having("t")
    if not daily or len(times) != 1 or times[0].mention.unit != read_unit("d") or not _is_asked(times[0], draft):
        return
    amount = _amount_after(daily.end(), draft, "t")
    if amount and draft.having(*_RATES["t"]) == [amount]:
        _make_rate(draft, amount, _RATES["t"][amount.names[0]], Decimal(1), times[0].mention.unit)
    elif not draft.having("P", "P_rated"):
        draft.asks = []


def _is_asked(slot: Slot, draft: Draft) -> bool:
    return any(ask.start <= slot.mention.start < ask.end for ask in draft.asks)


def _amount_after(place: int, draft: Draft, span: str) -> Slot | None:
    following = (slot for slot in draft.having(*_RATES[span]) if slot.mention.start >= place)
    return next(
        (slot for slot in following if _NEXT_IN_CLAUSE.fullmatch(draft.masked, place, slot.mention.start)), None
    )


def _make_rate(draft: Draft, amount: Slot, name: str, count: Decimal, unit: Unit) -> None:
    if count:
        rate = replace(amount.mention, amount=amount.mention.amount / count, unit=amount.mention.unit / unit)
        draft.exchange(amount, Slot(rate, (name,), is_cued=True))
