"""A refused value, in one line that names the field. The value itself is never quoted: it may be a secret."""

from collections.abc import Iterable, Sequence

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from chalkproof.system.language import Words

_MOST_SHOWN = 3
_UNUSABLE = Words("cannot be used", "无法使用")
# By pydantic's names for its errors. The gaps are filled from an error's context.
_DEMANDS = {
    kind: Words(en, zh)
    for kinds, en, zh in (
        ("missing", "is missing", "缺失"),
        ("extra_forbidden", "is not a known field", "不是可用的字段"),
        ("string_type", "must be text", "须为文字"),
        ("string_unicode", "holds a broken character", "含有损坏的字符"),
        ("string_pattern_mismatch", "is not written in a form that is allowed", "的写法不符合要求"),
        ("string_too_short", "is too short", "太短"),
        ("string_too_long", "may have at most {max_length} characters", "最多 {max_length} 个字符"),
        ("too_short", "must have {min_length} or more entries", "至少须有 {min_length} 项"),
        ("too_long", "may have at most {max_length} entries", "最多 {max_length} 项"),
        ("int_type int_parsing int_from_float", "must be a whole number", "须为整数"),
        ("float_type float_parsing finite_number", "must be a number", "须为数"),
        ("bool_type bool_parsing", "must be true or false", "须为 true 或 false"),
        ("tuple_type list_type", "must be a list", "须为列表"),
        ("model_type model_attributes_type dict_type", "must be an object with fields", "须为含有字段的对象"),
        ("greater_than", "must be more than {gt}", "须大于 {gt}"),
        ("greater_than_equal", "must be at least {ge}", "不能小于 {ge}"),
        ("less_than", "must be less than {lt}", "须小于 {lt}"),
        ("less_than_equal", "must be at most {le}", "不能大于 {le}"),
        ("literal_error enum", "must be {expected}", "须为 {expected}"),
        ("union_tag_not_found", "needs the field {discriminator}", "缺少字段 {discriminator}"),
        (
            "union_tag_invalid",
            "needs a {discriminator} from {expected_tags}",
            "的 {discriminator} 须为 {expected_tags} 之一",
        ),
    )
    for kind in kinds.split()
}


class UnfitError(ValueError):
    """What a spec's own validator raises."""

    def __init__(self, en: str, zh: str) -> None:
        super().__init__(en, zh)
        self.words = Words(en, zh)

    def __str__(self) -> str:
        return self.words.en


def describe_faults(error: ValidationError) -> Words:
    # A list whose only entry is refused is also reported as too short, which would mislead.
    faults = error.errors()
    causes = [fault for fault in faults if not _has_fault_inside(fault, faults[: _MOST_SHOWN * 2])]
    en, zh = zip(*map(_described, causes[:_MOST_SHOWN]), strict=True)
    return Words(" ".join(en), "".join(zh))


def _has_fault_inside(fault: ErrorDetails, others: Iterable[ErrorDetails]) -> bool:
    return any(other["loc"][: len(fault["loc"])] == fault["loc"] != other["loc"] for other in others)


def _described(fault: ErrorDetails) -> Words:
    field, context = _path(fault["loc"]), fault.get("ctx", {})
    if isinstance(unfit := context.get("error"), UnfitError):
        return Words(f"“{field}”: {unfit.words.en}", f"“{field}”：{unfit.words.zh}") if field else unfit.words
    subject = Words(f"“{field}”", f"“{field}”") if field else Words("The value", "该值")
    en, zh = (demand.format(**context) for demand in _DEMANDS.get(fault["type"], _UNUSABLE))
    return Words(f"{subject.en} {en}.", f"{subject.zh}{zh.replace(' or ', ' 或 ')}。")


def _path(steps: Sequence[int | str]) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).removeprefix(".")
