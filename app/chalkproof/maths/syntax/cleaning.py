"""Brings the many ways to type or print one sign down to one, before the text is cut into tokens."""

import re
import unicodedata

_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱˣʸᵃᵇᶜᵈᵏᵐᵗ"
_SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₒₓₖₘₙₚₜᵢⱼ"
# Compatibility folding would turn these into plain letters or take them apart.
_KEPT = "ℝℤℕℚℂℯⅇⅈ…"
_SAME = {
    **dict.fromkeys("−–—‐‑‒﹣", "-"),
    **dict.fromkeys("⋅∙•・", "·"),
    **dict.fromkeys("✕✖⨯", "×"),
    **dict.fromkeys("′’‘´ʹ", "'"),
    **dict.fromkeys("″”", "''"),
    **dict.fromkeys("º˚", "°"),
    **dict.fromkeys("∕⁄", "/"),
    **dict.fromkeys("∣│丨", "|"),
    **dict.fromkeys("，、；", ", "),
    **dict.fromkeys("\u200b\u200c\u200d\u2060\u2061\u2062\ufeff\u00ad", ""),
    "∗": "*",
    "【": "[",
    "】": "]",
    "〔": "(",
    "〕": ")",
    "。": ".",
    "∆": "Δ",
    '"': "''",
    "∑": r"\sum ",
    "∏": r"\prod ",
    "∫": r"\int ",
    "∁": r"\complement ",
    "⌊": r"\lfloor ",
    "⌋": r"\rfloor ",
    "⌈": r"\lceil ",
    "⌉": r"\rceil ",
    "‖": "∥",
    "★": r"\star ",
    "⋆": r"\star ",
    "⊗": r"\otimes ",
    "⊕": r"\oplus ",
}
_REWRITES = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?:\{\s*\})?\^\s*(?:\{\s*(?:\\circ|°|∘)\s*\}|\\circ(?![a-z])|°|∘)|\\(?:text)?degree(?![a-z])", "°"),
        (r"(?<=\d)\s*(?:degrees?|deg)\b|(?<=\d)\s*度|\\(?:text|mathrm)\s*\{\s*°\s*\}", "°"),
        (r"\^\s*\{\s*\\prime\s*\\prime\s*\}", "''"),
        (r"\^\s*\{\s*(?:\\prime|')\s*\}|\^?\\prime(?![a-z])", "'"),
        (r"(?<=\)) ?\{ ?\}(?=\^)", ""),
        (r"\\not\s*=", "≠"),
        (r"\\not\s*\\in(?![a-z])", "∉"),
        (r"\\(?:overset|stackrel)\s*\{\s*(?:\\frown|⌢|⌒)\s*\}", r"\\overarc"),
        (r"(\d)\u0307", r"\\dot{\1}"),
        (r"(\d)\u0305", r"\\overline{\1}"),
        (r"([A-Za-z])\u20d7", r"\\vec{\1}"),
        (r"([A-Za-z])[\u0304\u0305]", r"\\overline{\1}"),
        (r"(?<!\.)(?<!\\right)\.(?= ?(?:\\end|\\\\))", ""),
        (r"/\s*/|/\\!(?:\\!)*/", "∥"),
        (r"(?<![.\\])(?<!\\right)[.?][\s$]*\Z", ""),
    )
)


def clean(text: str) -> str:
    text = re.sub(".\u0338", lambda m: _plain(m[0]), text)  # macOS may keep ≠ as = and a stroke.
    text = re.sub(f"([{_SUPERSCRIPTS}]+)[⁄/]([{_SUBSCRIPTS}]+)", lambda m: _fraction(m[1], m[2]), text)
    text = re.sub("[¼-¾⅐-⅞]", lambda m: _fraction(*_plain(m[0]).split("⁄")), text)
    text = re.sub(f"[{_SUPERSCRIPTS}]+", lambda m: f"^{{{_plain(m[0])}}}", text)
    text = re.sub(f"[{_SUBSCRIPTS}]+", lambda m: f"_{{{_plain(m[0])}}}", text)
    text = "".join(_SAME.get(sign, sign if sign in _KEPT else _plain(sign)) for sign in text)
    text = re.sub(r"\s+", lambda m: "\n" if "\n" in m[0] else " ", text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text.strip()


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _fraction(top: str, bottom: str) -> str:
    return rf"\frac{{{_plain(top)}}}{{{_plain(bottom)}}}"
