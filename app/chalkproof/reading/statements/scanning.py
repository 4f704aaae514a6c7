"""Finds the stretches of maths in cleaned text, whether or not they are in dollars."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from chalkproof.reading.statements import letters
from chalkproof.reading.statements.cleaning import BRACKET_BLANK, DELIMITED, LINE_BLANK
from chalkproof.reading.statements.formulas import RELATION, Piece
from chalkproof.reading.statements.verbatim import VERBATIM

ABBREVIATION = (
    r"(?i:(?<![A-Za-z])(?:d\.p\b\.?|s\.f\b\.?|i\.e\.|e\.g\.)"
    r"|(?:(?<=\d)|(?<=\d[ $])|(?<=\d\$ ))(?:dp|sf)\b(?! ?[-+*/^=])(?<![-+=]\d..)(?<![-+=] \d..))"
)

_OPERATORS = "-+*/×÷·⋅∙=<>≤≥≠⩽⩾≦≧≈^_±∓∈∪∩⊥∥≌≅∽∼"
_ATOM = re.compile(
    rf"(?P<delimited>{DELIMITED})"
    rf"|(?P<prose>{VERBATIM}|{LINE_BLANK}|{re.escape(BRACKET_BLANK)}|{ABBREVIATION}|\\\$|\d+(?:st|nd|rd|th)\b|n-?th\b"
    r"|(?<=[A-Za-z]{2})'(?:s|t)\b|(?<=[A-Za-z]{2})n't\b|(?<![\w^+-])[A-Za-z]-(?=[a-z]{4})|(?<=[a-z]{3})-(?=[a-z]{4})"
    r"|(?<=[a-z]{4})-(?=[a-z]{3})|(?<=non)-|[\u3400-\u9fff]+)"
    r"|(?P<maths>\\begin\{(?P<environment>\w+\*?)\}(?s:.*?)\\end\{(?P=environment)\}|\\(?:left|right)\s*\."
    r"|\\(?:text|mathrm|operatorname|mbox)\s*\{[^{}]*\}|\\[A-Za-z]+|\\[^$]|\d+(?:\.\d+)?|(?<![\w)])\.\d+|\.{3}"
    r"|(?<=[\w)$])(?<![A-Za-z]{2})(?<![\u3400-\u9fff])!|(?<=[\w')])'(?![A-Za-z]{2})(?<!\W[a-z]{2}')|(?<=\d)\")"
    r"|(?P<letters>[A-Za-z]+)|(?P<open>[(\[{])|(?P<close>[)\]}])|(?P<joint>[,，;:：])|(?P<space>\s+)"
    r"|(?P<mark>[.?!。？！；、\"'#@&$—【】《》\ufffd①-⑳])|(?P<sign>.)"
)
_MATHS = ("delimited", "maths", "sign", "open", "close")


@dataclass
class _Atom:
    kind: str
    text: str
    gap: str

    @property
    def inner(self) -> str:
        return self.text[1:-1] if self.kind == "delimited" else self.text


def stretches(text: str) -> Iterator[Piece]:
    """The text as stretches of maths, without dollars, and the prose between them."""
    atoms = _atoms(text)
    _sort_letters(atoms)
    _sort_brackets(atoms)
    _sort_joints(atoms)
    stretch = ""
    for index, atom in enumerate(atoms):
        if stretch and atom.kind in _MATHS and _continues(stretch, atoms, index):
            parted = atom.gap or "delimited" in (atom.kind, atoms[index - 1].kind)
            stretch += (" " if parted else "") + atom.inner
            continue
        yield Piece(stretch, True)
        stretch = atom.inner if atom.kind in _MATHS else ""
        yield Piece(atom.gap + ("" if stretch else atom.text), False)
    yield Piece(stretch, True)


def _atoms(text: str) -> list[_Atom]:
    atoms, gap = [], ""
    for match in _ATOM.finditer(text):
        if match.lastgroup == "space":
            gap = match[0]
        else:
            atoms.append(_Atom(match.lastgroup or "maths", match[0], gap))
            gap = ""
    return atoms


def _sort_letters(atoms: list[_Atom]) -> None:
    shouted = any(atom.kind == "letters" and letters.is_shouted_word(atom.text) for atom in atoms)
    for index, atom in enumerate(atoms):
        if atom.kind == "letters":
            is_maths = letters.is_maths(atom.text, by_operator=_by_operator(atoms, index), shouted=shouted)
            atom.kind = "maths" if is_maths and not _is_article(atoms, index) else "prose"
            if is_maths and letters.is_function_name(atom.text):
                atom.text = atom.text.lower()


def _is_article(atoms: list[_Atom], index: int) -> bool:
    """Whether "a" or "I" is the English word, as in "a root" and "A 5 m ladder" but not in "a is even"."""
    atom, following = atoms[index], atoms[index + 1 : index + 2]
    if atom.text not in ("a", "A", "I") or not following or following[0].gap != " ":
        return False
    last = atoms[index - 1] if index else _Atom("mark", ".", "")
    if last.kind in ("sign", "open") or (atom.text == "A" and last.kind != "mark"):
        return False
    if last.kind == "maths" and (not atom.gap or last.text.startswith("\\") or following[0].kind != "letters"):
        return False
    return following[0].text[0].isdigit() or (
        following[0].kind == "letters" and letters.follows_article(following[0].text)
    )


def _by_operator(atoms: list[_Atom], index: int) -> bool:
    atom, following = atoms[index], atoms[index + 1 : index + 3]
    last = atoms[index - 1].text if index and atoms[index - 1].kind in ("sign", "maths") else " "
    if last in _OPERATORS or (last[-1].isdigit() and not atom.gap):
        return True
    if not following or following[0].kind != "sign" or following[0].text not in _OPERATORS + "²³":
        return False
    is_a_sign = following[0].text in "+-" and bool(following[0].gap) and not following[-1].gap  # "divide by -3"
    return not is_a_sign


def _sort_brackets(atoms: list[_Atom]) -> None:
    """Brackets round any prose are punctuation. In the others, commas belong to the maths."""
    opened: list[tuple[int, list[_Atom]]] = []
    last_prose = -1
    for index, atom in enumerate(atoms):
        if atom.kind in ("prose", "mark"):
            last_prose = index
        elif atom.kind == "open":
            opened.append((index, []))
        elif atom.kind == "joint" and opened:
            opened[-1][1].append(atom)
        elif atom.kind == "close" and opened:
            start, joints = opened.pop()
            if last_prose > start:
                atoms[start].kind = atom.kind = "mark"
                continue
            for joint in joints:
                joint.kind, joint.text = "sign", {"，": ", ", "：": ":"}.get(joint.text, joint.text)
    for start, joints in opened:
        if atoms[start].text == "{":  # The lone brace before a system of equations.
            atoms[start].kind = "mark"
            for joint in joints:
                joint.kind = "joint"


def _sort_joints(atoms: list[_Atom]) -> None:
    """A comma between digits is left for `formulas` to judge; a colon between operands is a ratio."""
    for last, atom, following in zip(atoms, atoms[1:], atoms[2:], strict=False):
        if atom.kind != "joint" or last.kind not in _MATHS or following.kind not in _MATHS:
            continue
        digits = last.text[-1].isdigit() and following.text[0].isdigit()
        if atom.text == "," and digits and not atom.gap and not following.gap:
            atom.kind = "sign"
        elif atom.text in ":：" and (digits or atom.gap == following.gap):
            atom.kind, atom.text = "sign", ":"


def _continues(stretch: str, atoms: list[_Atom], index: int) -> bool:
    last, atom = atoms[index - 1], atoms[index]
    if stretch[-1] in _OPERATORS + "([{" or (last.kind == "sign" and last.text.strip() == ","):
        return True
    if "\n" in atom.gap or (last.kind == atom.kind == "delimited" and atom.gap):
        # A minus may as well begin the next equation of a system, once this one has its relation.
        return atom.inner[0] in _OPERATORS and (atom.inner[0] != "-" or not RELATION.search(stretch))
    if not atom.gap or atom.inner[0] in _OPERATORS + ")]}":
        return True
    return not (len(atom.gap) > 1 and RELATION.search(stretch) and _relation_follows(atoms, index))


def _relation_follows(atoms: list[_Atom], index: int) -> bool:
    for atom in atoms[index : index + 60]:
        if atom.kind not in _MATHS:
            break
        if RELATION.search(atom.text):
            return True
    return False
