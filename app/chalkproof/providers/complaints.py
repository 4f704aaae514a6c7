"""What a server's error means: wait, stop for money, ask in a plainer way, or give up."""

import json
import re
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Literal

from chalkproof.providers.protocols.base import Dialect, count_at, dig, error_in, events, text_at
from chalkproof.providers.services import Service

Cause = Literal[
    "redirected",
    "out_of_credit",
    "key_refused",
    "forbidden",
    "refused",
    "no_vision",
    "context_full",
    "request_too_large",
    "not_found",
    "rate_limited",
    "server_trouble",
    "request_refused",
]

_MAX_ERROR_BYTES = 20_000
_LOWEST_CAP = 2_000
_MONEY = re.compile(
    r"credit.balance|spend.limit|usage.limit|arrearage|freetieronly|billoverdue|free allocated quota|billing_error"
    r"|insufficient.(balance|credits)"
)
_USED_UP_FOR_TODAY = re.compile(r"per.?day|daily|limit: 0(?![\d.]*[1-9])")
_NO_VISION = re.compile(
    r"(image|vision|multimodal)[^.]{0,40}(not|only) supported|support[^.]{0,20}(image|vision|multimodal)"
    r"|unknown variant .image_url"
)
_CONTEXT_FULL = re.compile(r"context.(length|size|window)|prompt is too long")
_BAD_KEY = re.compile(r"api.key.(not valid|invalid|expired)|invalid.api.key|valid api key|authentication_error")
_FILTERED = re.compile(r"content.(filter|policy)|data.?inspection.?failed|moderation")
_FORMAT = re.compile(r"response_format|output_config|json.?(schema|object|mode)|schema|structured|requested parameters")
_RATE = re.compile(r"rate.limit|slow_down|resource_exhausted|limit_requests|limit_burst_rate|insufficient_quota")


@dataclass(frozen=True)
class Complaint:
    """An error from a server. It may quote the key, so it is never shown as it stands."""

    status: int
    message: str = field(repr=False)
    everything: str = field(repr=False)
    """The whole error in lower case: services disagree on which field holds its code."""
    retry_after: str | None = None

    def cause(self, service: Service) -> Cause:
        if 300 <= self.status < 400:
            return "redirected"
        if self._is_about_money(service):
            return "out_of_credit"
        if self.status in (402, 429):
            return "rate_limited"
        by_words: tuple[tuple[re.Pattern[str], Cause], ...] = (
            (_BAD_KEY, "key_refused"),
            (_NO_VISION, "no_vision"),
            (_CONTEXT_FULL, "context_full"),
            (_FILTERED, "refused"),
        )
        return next((cause for words, cause in by_words if words.search(self.everything)), self._cause_by_status())

    def plainer(self, dialect: Dialect, *, cap: int, needs_cap: bool) -> Dialect | None:
        """The dialect without the part that was refused, or None if the complaint is about something else."""
        if dialect.asks_for_usage and re.search("stream_options|include_usage", self.everything):
            return replace(dialect, asks_for_usage=False)
        if dialect.cap_field and dialect.cap_field in self.everything:
            if not needs_cap:
                return replace(dialect, cap_field=None)
            return replace(dialect, highest_cap=cap // 2) if cap // 2 >= _LOWEST_CAP else None
        if len(dialect.json_modes) > 1 and _FORMAT.search(self.everything):
            return replace(dialect, json_modes=dialect.json_modes[1:])
        return None

    def wait_asked(self) -> float | None:
        """Retry-After in seconds from now."""
        asked = (self.retry_after or "").strip()
        if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", asked):
            return float(asked)
        try:
            moment = parsedate_to_datetime(asked)
        except (ValueError, OverflowError):
            return None
        return max(0.0, (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds())

    def _is_about_money(self, service: Service) -> bool:
        if self.status == 402:
            return not (service.routes_requests and self.retry_after)
        if "insufficient_quota" in self.everything and not service.quota_is_a_rate:
            return True
        return bool(
            _MONEY.search(self.everything) or (self.status == 429 and _USED_UP_FOR_TODAY.search(self.everything))
        )

    def _cause_by_status(self) -> Cause:
        if self.status == 200:
            if _RATE.search(self.everything):
                return "rate_limited"
            return "request_refused" if "invalid_" in self.everything else "server_trouble"
        if self.status in (408, 409) or self.status >= 500:
            return "server_trouble"
        named: dict[int, Cause] = {401: "key_refused", 403: "forbidden", 404: "not_found", 413: "request_too_large"}
        return named.get(self.status, "request_refused")


def complaint_in_body(status: int, body: bytes, retry_after: str | None) -> Complaint:
    for event in events(body[:_MAX_ERROR_BYTES]):
        return complaint_of(error_in(event) or event, status, retry_after)
    text = body[:_MAX_ERROR_BYTES].decode(errors="replace")
    is_a_page = text.lstrip().startswith("<")
    return Complaint(status, "" if is_a_page else text, "" if is_a_page else text.lower(), retry_after)


def complaint_of(error: object, status: int, retry_after: str | None = None) -> Complaint:
    """Inside an HTTP 200, the error's own code says what the status would have been."""
    if status == 200 and 400 <= count_at(error, "code") < 600:
        status = count_at(error, "code")
    message = text_at(error) or text_at(error, "message") or text_at(dig(error, "detail"))
    return Complaint(status, message[:_MAX_ERROR_BYTES], json.dumps(error)[:_MAX_ERROR_BYTES].lower(), retry_after)
