"""Settling what only a character's neighbours can: spaces, and look-alikes such as 0 and O."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from chalkproof.reading.ocr.alphabet import UNREAD, is_chinese, is_digit, is_latin
from chalkproof.reading.ocr.conventions import CONVENTIONS
from chalkproof.reading.ocr.tokens import SURE, Doubt, Token, spelt

_HAN = "\u3400-\u9fff"
# Each is (pattern, meaning, the look-alikes whose votes then count for the meaning). A structure is written §.
_LOOK_ALIKES = tuple(
    (re.compile(pattern), meaning, alikes)
    for pattern, meaning, alikes in (
        (rf"⊥(?= ?(?:[,。.;]|-[{_HAN}]|(?!.?面|直线|线段|射线|向量|[边弦轴])[{_HAN}]))", "上", "⊥"),
        (rf"(?<![{_HAN}])[一-](?![{_HAN}])|一(?=\d)|(?<=[是为于])一(?=§)", "-", "一"),
        (rf"(?<![{_HAN}])[十+](?![{_HAN}])", "+", "十"),
        (rf"(?<![{_HAN}])[二=](?![{_HAN}])", "=", "二"),
        (rf"(?<![\dA-Za-z§)])-(?=[{_HAN}])", "一", "-"),
        (rf"(?<=[{_HAN}])=(?=[{_HAN}])", "二", "="),
        (r"[口□](?= ?[A-Z]{4})", "▱", "口□"),
        (r"(?<=[形∠△▱])4(?=[A-Z]{2})|(?<=∠[A-Z])4(?=[A-Z])|(?<=△[A-Z])4(?=[A-Z])", "A", "4"),
        (r"^S(?=\. ?(?:如图|已知))", "5", "S"),
        (r"(?<=\d)·(?= ?[(如已])", ".", "·"),
        (
            r"(?<=[中图时\d°])、(?=[则且求在若当如那])|(?<=如图)、|(?<=[中时])、(?=[A-Z∠点])|、(?=[则且求若]|连[接结]|那么)|(?<=[\d°])、(?=∠?[A-Z]+=)",
            ",",
            "、",
        ),
        (r"[·•]$|·(?= [A-Z][a-z]| ?[求则若已设当问试])", ".", "·•"),
        (r"[Δ△](?= ?[A-Z0]{3})", "△", "Δ"),
        (r"△(?= ?[=<>≤≥a-z])", "Δ", "△"),
        (r"(?<=[∠△⊙])0|(?<=[A-Z])0(?![\d.])|(?<![\d.])0(?=[A-Z])|(?<=点)0(?![\d.])", "O", "0oO"),
        (
            r"(?<=\d)[oO](?![A-Za-z])|(?<=[=<>≤≥] )o(?![A-Za-z])|(?<=[=<>≤≥])o(?![A-Za-z])|(?<=\d)0|0(?=[\d.])",
            "0",
            "oO",
        ),
        (r"(?:(?<=cent(?:re|er) )|(?<=origin )|(?<=point ))0(?![\d]|\.\d)", "O", "0oO"),
        (r"(?<=[=<>≤≥] )[O0](?![A-Za-z])|(?<=[=<>≤≥])[O0](?![A-Za-z])", "0", "oO"),
        (r"(?<=[A-Za-z][a-z])[I1|l](?=[a-z])|(?<=[a-z]{2})[Il]|(?<=[a-z])[Il](?=[a-z]{2})", "l", "I1|"),
        (r"(?<![A-Za-z\d])[lI](?=[fn] [^a-z(\d]|f\b|t\b)", "I", "l1|"),
        (r"(?<![A-Za-z])[Il1](?=og|n ?[a-z(\dπ]\b|n ?[(§|])(?<!1)", "l", "I1|"),
        (
            r"(?<![A-Za-z\d])1(?=og|n ?[a-z(\dπ§])|1(?=n ?[x\d]|n ?\([^n)]*\))",
            "l",
            "I1|",
        ),
        (rf"(?:(?<=[直切准]线)|(?<=[直切准]线 ))[Il1|/](?= ?[{_HAN},:])", "l", "I1|/"),
        (r"(?<=\bline )[Il|/](?=[,:]| [a-z]{2})", "l", "I1|/"),
        (rf"(?:(?<=[{_HAN},])|(?<=[{_HAN},] ))\|(?= ?[{_HAN}])|(?<=[且在与若到,])/(?= ?[{_HAN}])", "l", "I1|/"),
        (r"(?<![A-Za-z])[lI](?=\d)", "|", ""),
        (r"(?<=[A-Za-z])[0o](?=[a-z]{2})", "o", "0O"),
        (r"(?<=\d )[xX×](?= \d)", "×", "xX"),
        (r"(?<![\dA-Za-z)\]§|°%!米])(?<![\dA-Za-zα-ω)\]§|°%!米] )(?<![α-ω])×", "x", "×"),
        (r"×(?= ?[=<>≤≥+),.])|(?<! )×$", "x", "×"),
    )
)
# An italic f leans into the spaces on both its sides.
_AFTER_A_LOST_SPACE = re.compile(
    r"(?<=[a-z]{3})[A-Z]{2}|(?<=\b[oiI]f)(?:[a-eg-ru-z]\b|f(?=[(§']))|(?<=[A-Za-z][a-z])(?<!el)(?<!al)f(?=[(§'])"
)
# Without such company, what looks like α is an italic a.
GREEK_COMPANY = re.compile("[βγθ∠°角]|sin|cos|tan|angle")
# Differences that change no meaning.
_HARMLESS = (frozenset(",.。、;"), frozenset(":;"), frozenset("'\""))


def in_context(tokens: Sequence[Token], size: float, *, nested: bool) -> list[Token]:
    settled = _spaced(tokens, size)
    for convention in CONVENTIONS:
        settled = convention(settled)
    if nested and len(settled) == 1:
        for digit, alikes in (("1", "lI|"), ("0", "oO∅")):
            if settled[0].text in digit + alikes and settled[0].scores.get(digit, digit == "1"):
                settled[0] = _meaning(settled[0], digit, alikes)
    if nested:
        settled = [_meaning(t, "1", "lI|") if t.text in "1lI" and t.scores.get("1", 0) > 0.1 else t for t in settled]
    if not GREEK_COMPANY.search(spelt(settled)[0]):
        settled = [_as_latin(token) if token.text in "aα" and "a" in token.scores else token for token in settled]
    for pattern, meaning, alikes in _LOOK_ALIKES:
        text, owners = spelt(settled)
        for match in pattern.finditer(text):
            index = owners[match.start()]
            settled[index] = _meaning(settled[index], meaning, alikes)
    text, owners = spelt(settled)
    for match in _AFTER_A_LOST_SPACE.finditer(text):
        settled[owners[match.start()]] = replace(settled[owners[match.start()]], after_space=True)
    # A misread word is caught as one that the grammar does not know; a misread digit is caught only here.
    words = {owners[at] for match in re.finditer("[A-Za-z][a-z]{3,}", text) for at in range(*match.span())}
    in_numbers = {owners[match.start()] for match in re.finditer(r"(?<=\d)[.,](?=\d)", text)}
    return [
        token if index in words else _doubted(token, () if index in in_numbers else _HARMLESS)
        for index, token in enumerate(settled)
    ]


def _spaced(tokens: Sequence[Token], size: float) -> list[Token]:
    pairs = list(pairwise(tokens))
    inside_words = [b.box.left - a.box.right for a, b in pairs if is_latin(a.text + b.text) and not b.after_space]
    usual = median(inside_words) if inside_words else 0.1 * size
    spaced = [replace(token, after_space=False) for token in tokens[:1]]
    for before, token in pairs:
        gap = token.box.left - before.box.right
        wide = max(usual + 0.3 * size, 2.6 * usual)
        if is_latin(pair := before.text + token.text) and pair.islower():
            wide = min(wide, max(usual + 0.22 * size, 3.5 * usual))
        if is_digit(token.text) and (is_digit(before.text) or before.text == "."):
            # A 1 is far narrower than the room that it is given.
            space = gap > usual + size * (0.3 + 0.14 * (before.text + token.text).count("1") - 0.08 * token.after_space)
        elif token.is_structure or before.is_structure:
            space = gap > 0.15 * size and token.text[0] not in "^_"
        else:
            space = gap > wide or (token.after_space and (gap > usual + 0.05 * size or "f" in before.text + token.text))
        spaced.append(replace(token, after_space=space, after_gap=gap > 1.35 * size))
    return spaced


def _meaning(token: Token, meaning: str, alikes: str) -> Token:
    scores = {text: score for text, score in token.scores.items() if text not in alikes}
    scores[meaning] = sum(score for text, score in token.scores.items() if text in alikes or text == meaning)
    return replace(token, text=meaning, scores=scores, twin="")


def _as_latin(token: Token) -> Token:
    return replace(_meaning(token, "a", "α"), twin="α" if token.twin else "")


def _doubted(token: Token, harmless: Sequence[frozenset[str]]) -> Token:
    if not token.scores or token.text == UNREAD:
        return token
    same = next((group for group in harmless if token.text in group), {token.text})
    if sum(token.scores.get(text, 0) for text in sorted(same)) >= (0.3 if is_chinese(token.text) else SURE):
        return token
    others = sorted((text for text in token.scores if text != token.text), key=lambda text: -token.scores[text])
    alternatives = tuple(text for text in others[:3] if token.scores[text] > 0.05)
    return replace(token, doubts=(Doubt("unclear", token.box, token.text, alternatives),))
