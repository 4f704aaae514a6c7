"""LaTeX maths as MathML, which Word turns into an equation when it is pasted as plain text."""

from itertools import cycle, islice

from chalkproof.typesetting import tree
from chalkproof.typesetting.office import grouped, is_number, is_stacked, xml_text
from chalkproof.typesetting.parser import parse_latex
from chalkproof.typesetting.vocabulary import ACCENTS, ALIGNMENTS

_VARIANTS: dict[tree.Style, str] = {
    "upright": "normal",
    "operator": "normal",
    "italic": "italic",
    "bold": "bold-italic",
    "bold_upright": "bold",
    "blackboard": "double-struck",
    "calligraphic": "script",
    "script": "script",
    "sans": "sans-serif",
    "mono": "monospace",
}
_MARKS: dict[tree.Mark, str] = {
    **{mark: f'<mover accent="true">{{}}<mo>{sign}</mo></mover>' for mark, sign in ACCENTS.items()},
    "arc": '<mover accent="true">{}<mo>⏜</mo></mover>',
    "overline": '<mover accent="false">{}<mo>¯</mo></mover>',
    "underline": '<munder accentunder="false">{}<mo>_</mo></munder>',
    "overbrace": "<mover>{}<mo>⏞</mo></mover>",
    "underbrace": "<munder>{}<mo>⏟</mo></munder>",
    "box": '<menclose notation="box">{}</menclose>',
    "cancel": '<menclose notation="updiagonalstrike">{}</menclose>',
    "phantom": "<mphantom>{}</mphantom>",
}
# By whether there is a script below, and one above: the element for scripts beside the base, and for stacked ones.
_SCRIPTS = {
    (True, False): ("msub", "munder"),
    (False, True): ("msup", "mover"),
    (True, True): ("msubsup", "munderover"),
}


def maths_to_mathml(latex: str) -> str:
    return f'<math xmlns="http://www.w3.org/1998/Math/MathML">{_written(parse_latex(latex), "")}</math>'


def _written(node: tree.Node, variant: str) -> str:
    """Always one element."""

    def parts(*nodes: tree.Node | None) -> str:
        return "".join(_written(each, variant) for each in nodes if each)

    match node:
        case tree.Symbol(character) | tree.Stretched(character):
            return _token("mn" if is_number(node) else "mi" if character.isalpha() else "mo", character, variant)
        case tree.Text(words):
            return _token("mtext", words.replace(" ", "\u00a0"), variant)
        case tree.Operator(name):
            return _token("mi", name, "normal")
        case tree.Space(em):
            return f'<mspace width="{em:.3f}em"/>'
        case tree.Primes(count):
            return _token("mo", "′" * count, "")
        case tree.Row():
            return f"<mrow>{parts(*grouped(node))}</mrow>"
        case tree.Styled(style, inside):
            return _written(inside, _VARIANTS.get(style, variant))
        case tree.Marked(mark, inside):
            return _MARKS[mark].format(parts(inside))
        case tree.Degrees(inside):
            return f"<mrow>{parts(inside)}<mo>°</mo></mrow>"
        case tree.Fraction(top, bottom, is_binomial=True):
            return f'<mfenced><mfrac linethickness="0">{parts(top, bottom)}</mfrac></mfenced>'
        case tree.Fraction(top, bottom):
            return f"<mfrac>{parts(top, bottom)}</mfrac>"
        case tree.Root(inside, index):
            return f"<mroot>{parts(inside, index)}</mroot>" if index else f"<msqrt>{parts(inside)}</msqrt>"
        case tree.Scripts(base, below, above):
            name = _SCRIPTS[bool(below), bool(above)][is_stacked(node)]
            return f"<{name}>{parts(base, below, above)}</{name}>"
        case tree.Fenced(left, inside, right):
            # Word stretches only these, and not brackets that are operators.
            return f'<mfenced open="{left}" close="{right}" separators="">{parts(inside)}</mfenced>'
        case tree.Table(rows, alignment):
            sides = " ".join(ALIGNMENTS[side] for side in islice(cycle(alignment), max(map(len, rows))))
            lines = ("".join(f"<mtd>{parts(cell)}</mtd>" for cell in row) for row in rows)
            return f'<mtable columnalign="{sides}">{"".join(f"<mtr>{line}</mtr>" for line in lines)}</mtable>'


def _token(name: str, text: str, variant: str) -> str:
    styled = f' mathvariant="{variant}"' if variant and name != "mo" else ""
    return f"<{name}{styled}>{xml_text(text)}</{name}>"
