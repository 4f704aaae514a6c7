"""A text or Markdown file, in whichever encoding it was saved."""

import codecs
import re

from chalkproof.reading.formats.refusals import EMPTY, NOT_TEXT, refusal
from chalkproof.reading.statements.markup import without_markup

_MARKDOWN = (".md", ".markdown")
SUFFIXES = (".txt", ".text", *_MARKDOWN)

_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# With more zero bytes than this share, text that has no mark is UTF-16.
_MOST_STRAY_ZEROS = 0.1
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
# Nearly any bytes decode as GB 18030 or Big5, but only the right one gives the words that problems are made of.
_COMMON_CHINESE = re.compile("[的是求解已知若为為则則在中和与與方程计計算化简簡值数數式如图圖分一有，。：]")


def text_of(data: bytes, name: str) -> str:
    text = _decoded(data)
    if text is None or _CONTROL.search(text):
        raise refusal(NOT_TEXT, name)
    if not text.strip():
        raise refusal(EMPTY, name)
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    return without_markup(text) if name.lower().endswith(_MARKDOWN) else text


def _decoded(data: bytes) -> str | None:
    for mark, encoding in _MARKED:
        if data.startswith(mark):
            return _attempt(data, encoding)
    if data.count(0) < _MOST_STRAY_ZEROS * len(data) and (text := _attempt(data, "utf-8")) is not None:
        return text.replace("\0", "")
    if b"\0" in data:
        return _attempt(data, "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be")
    readings = [_attempt(data, encoding) or "" for encoding in ("gb18030", "cp950")]
    chinese = max(readings, key=lambda reading: len(_COMMON_CHINESE.findall(reading)))
    return chinese if _COMMON_CHINESE.search(chinese) else _attempt(data, "cp1252")


def _attempt(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None
