"""LaTeX maths as one of Word's own equations, in Office Math Markup."""

from collections.abc import Sequence
from itertools import cycle, islice, takewhile

from chalkproof.typesetting import tree
from chalkproof.typesetting.office import INTEGRALS, LARGE_OPERATORS, grouped, is_stacked, xml_text
from chalkproof.typesetting.parser import parse_latex
from chalkproof.typesetting.vocabulary import ACCENTS, ALIGNMENTS

_NAMESPACES = (
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" '
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
)
_FONT = '<w:rPr><w:rFonts w:ascii="Cambria Math" w:hAnsi="Cambria Math"/></w:rPr>'
_UPRIGHT, _TEXT = '<m:sty m:val="p"/>', "<m:nor/>"
_LOOKS: dict[tree.Style, str] = {
    "upright": _UPRIGHT,
    "operator": _UPRIGHT,
    "italic": '<m:sty m:val="i"/>',
    "bold": '<m:sty m:val="bi"/>',
    "bold_upright": '<m:sty m:val="b"/>',
    "blackboard": '<m:scr m:val="double-struck"/>' + _UPRIGHT,
    "calligraphic": '<m:scr m:val="script"/>',
    "script": '<m:scr m:val="script"/>',
    "sans": '<m:scr m:val="sans-serif"/>' + _UPRIGHT,
    "mono": '<m:scr m:val="monospace"/>' + _UPRIGHT,
}
_NO_BORDER = dict.fromkeys(("hideTop", "hideBot", "hideLeft", "hideRight"), "1")
# The element for each mark, and its properties.
_MARKS: dict[tree.Mark, tuple[str, dict[str, str]]] = {
    **{mark: ("acc", {"chr": sign}) for mark, sign in ACCENTS.items()},
    "arc": ("groupChr", {"chr": "⏜", "pos": "top", "vertJc": "bot"}),
    "overline": ("bar", {"pos": "top"}),
    "underline": ("bar", {"pos": "bot"}),
    "overbrace": ("groupChr", {"chr": "⏞", "pos": "top", "vertJc": "bot"}),
    "underbrace": ("groupChr", {"chr": "⏟", "pos": "bot", "vertJc": "top"}),
    "box": ("borderBox", {}),
    "cancel": ("borderBox", {**_NO_BORDER, "strikeBLTR": "1"}),
    "phantom": ("phant", {"show": "0"}),
}
_NUMBER_SETS = dict(zip("NZQRC", "ℕℤℚℝℂ", strict=True))
_RELATIONS = frozenset("=<>≤≥≠≈⩽⩾⇒⇔,")
_INFIX = _RELATIONS - {","} | frozenset("+−±∓×÷⋅∗/∈∉∪∩⊂⊆⊃⊇∥⟂∼≅≡∝→∧∨∖∘")
# Signs that LibreOffice would take for commands of its own.
_ONLY_AS_TEXT = frozenset('#%&^_`~"\\∣')


def maths_to_omml(latex: str) -> str:
    return f"<m:oMath {_NAMESPACES}>{_whole(parse_latex(latex), '')}</m:oMath>"


def _whole(node: tree.Node, look: str) -> str:
    """LibreOffice shows an error for an operand that is missing, as in "= 5", so it is given an empty one."""
    items = grouped(node if isinstance(node, tree.Row) else tree.Row((node,)))
    first, last = (_character_of(each) for each in (items[0], items[-1])) if items else ("=", "")
    return _run("", _TEXT) * (first in _INFIX - set("+−±∓")) + _row(items, look) + _run("", _TEXT) * (last in _INFIX)


def _row(items: Sequence[tree.Node], look: str) -> str:
    written, place = "", 0
    while place < len(items):
        item, place = items[place], place + 1
        scripts = item if isinstance(item, tree.Scripts) else tree.Scripts(item)
        if _character_of(scripts.base) in LARGE_OPERATORS:
            body = tuple(takewhile(_continues_a_term, items[place:]))
            written += _large_operator(scripts, tree.Row(body), look)
            place += len(body)
        else:
            written += _written(item, look)
    return written


def _continues_a_term(item: tree.Node) -> bool:
    character = _character_of(item.base if isinstance(item, tree.Scripts) else item)
    return character not in _RELATIONS | LARGE_OPERATORS | {"+"}


def _character_of(node: tree.Node) -> str:
    return node.character if isinstance(node, tree.Symbol) else ""


def _written(node: tree.Node, look: str) -> str:
    match node:
        case tree.Symbol(character) | tree.Stretched(character):
            is_text = character in _ONLY_AS_TEXT or (look == _UPRIGHT and character.isalpha())
            return _run(character, _TEXT if is_text else look)
        case tree.Text(words):
            return _run(words, _TEXT)
        case tree.Operator(name):
            return _run(f"{name}\u2009", _TEXT)
        case tree.Space(em):
            return _run("\u2003" * int(em) or "\u2009" * round(em * 5), _TEXT)
        case tree.Primes(count):
            return _run("′" * count, _UPRIGHT)
        case tree.Row():
            return _row(grouped(node), look)
        case tree.Styled("blackboard", tree.Symbol(letter)) if letter in _NUMBER_SETS:
            return _run(_NUMBER_SETS[letter], _UPRIGHT)
        case tree.Styled("upright", tree.Row(items)) if (
            word := "".join(_character_of(each) or "?" for each in items)
        ).isalpha():
            return _run(word, _TEXT)
        case tree.Styled(style, inside):
            return _written(inside, _LOOKS.get(style, look))
        case tree.Marked(mark, inside):
            return _element(*_MARKS[mark], e=_whole(inside, look))
        case tree.Degrees(inside):
            return _written(inside, look) + _run("°", _UPRIGHT)
        case tree.Fraction(top, bottom, is_binomial):
            bar = {"type": "noBar"} if is_binomial else {}
            fraction = _element("f", bar, num=_whole(top, look), den=_whole(bottom, look))
            return _element("d", {}, e=fraction) if is_binomial else fraction
        case tree.Root(inside, index):
            hidden, degree = ({}, _whole(index, look)) if index else ({"degHide": "1"}, "")
            return _element("rad", hidden, deg=degree, e=_whole(inside, look))
        case tree.Scripts(base, below=None, above=tree.Primes() as primes):
            return _written(base, look) + _written(primes, look)
        case tree.Scripts():
            return _scripts(node, look)
        case tree.Fenced(left, inside, right):
            return _element("d", {"begChr": left, "endChr": right}, e=_whole(inside, look))
        case tree.Table():
            return _table(node, look)


def _run(text: str, look: str) -> str:
    properties = f"<m:rPr>{look}</m:rPr>" if look else ""
    return f'<m:r>{properties}{_FONT}<m:t xml:space="preserve">{xml_text(text)}</m:t></m:r>'


def _element(name: str, properties: dict[str, str], **arguments: str) -> str:
    settings = "".join(f'<m:{key} m:val="{value}"/>' for key, value in properties.items())
    parts = "".join(f"<m:{key}>{value}</m:{key}>" for key, value in arguments.items())
    return f"<m:{name}><m:{name}Pr>{settings}</m:{name}Pr>{parts}</m:{name}>"


def _scripts(node: tree.Scripts, look: str) -> str:
    base = _whole(node.base, look)
    scripts = {side: _whole(script, look) for side, script in (("sub", node.below), ("sup", node.above)) if script}
    if not is_stacked(node):
        return _element("s" + "".join(side.title() for side in scripts), {}, e=base, **scripts)
    for side, script in scripts.items():
        base = _element("limLow" if side == "sub" else "limUpp", {}, e=base, lim=script)
    return base


def _large_operator(node: tree.Scripts, body: tree.Node, look: str) -> str:
    sign = _character_of(node.base)
    limits = {"sub": node.below, "sup": node.above}
    properties = {"chr": sign, "limLoc": "subSup" if sign in INTEGRALS else "undOvr"}
    properties |= {f"{side}Hide": "1" for side, limit in limits.items() if not limit}
    written = {side: _whole(limit, look) if limit else "" for side, limit in limits.items()}
    return _element("nary", properties, **written, e=_whole(body, look))


def _table(table: tree.Table, look: str) -> str:
    width = max(map(len, table.rows))
    columns = "".join(
        f'<m:mc><m:mcPr><m:count m:val="1"/><m:mcJc m:val="{ALIGNMENTS[side]}"/></m:mcPr></m:mc>'
        for side in islice(cycle(table.alignment), width)
    )
    filled = ((*row, *[tree.NOTHING] * (width - len(row))) for row in table.rows)
    lines = ("".join(f"<m:e>{_whole(cell, look)}</m:e>" for cell in row) for row in filled)
    rows = "".join(f"<m:mr>{line}</m:mr>" for line in lines)
    return f'<m:m><m:mPr><m:plcHide m:val="1"/><m:mcs>{columns}</m:mcs></m:mPr>{rows}</m:m>'
