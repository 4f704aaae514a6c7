"""LaTeX maths to Typst maths. Every character is escaped or quoted on its way, so none can become Typst code."""

import unicodedata
from collections.abc import Iterable

from chalkproof.typesetting import tree, vocabulary
from chalkproof.typesetting.parser import parse_latex

_EMPTY = '""'
_BAR = r"\|"
_STYLES: dict[tree.Style, str] = {
    "upright": "upright({})",
    "italic": "italic({})",
    "bold": "bold({})",
    "bold_upright": "bold(upright({}))",
    "blackboard": "bb({})",
    "calligraphic": "cal({})",
    "script": "scr({})",
    "sans": "sans(upright({}))",
    "mono": "mono({})",
    "display": "display({})",
    "inline": "inline({})",
    "operator": "op({})",
    "unspaced": 'class("normal",{})',
}
_MARKS: dict[tree.Mark, str] = {
    "hat": "hat({})",
    "tilde": "tilde({})",
    "macron": "macron({})",
    "dot": "dot({})",
    "dots": "dot.double({})",
    "arrow": "arrow({})",
    "left_arrow": "arrow.l({})",
    "both_arrows": "arrow.l.r({})",
    "arc": "overparen({})",
    "overline": "overline({})",
    "underline": "underline({})",
    "overbrace": "overbrace({})",
    "underbrace": "underbrace({})",
    "box": "#box(stroke:0.04em,inset:(x:0.2em),outset:(y:0.3em),$ {} $);",
    "cancel": "cancel({})",
    "phantom": "#hide($ {} $);",
}


def maths_to_typst(latex: str) -> str:
    """What goes between Typst's dollars."""
    return _written(parse_latex(latex))


def quoted(text: str) -> str:
    """A Typst string that shows `text` on one line."""
    shown = text if text.isprintable() else "".join(map(_printable, text))
    return '"' + shown.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _printable(letter: str) -> str:
    return " " if unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") else letter


def _written(node: tree.Node) -> str:
    match node:
        case tree.Symbol(character):
            return _symbol(character)
        case tree.Text(words):
            return quoted(words)
        case tree.Operator(name, limits):
            return f"op({quoted(name)}{',limits:#true' * limits})"
        case tree.Space(em):
            return f"#h({em:.3f}em);"
        case tree.Primes(count):
            return f"primes(#{count})"
        case tree.Stretched(character, em):
            return f"stretch({_escaped(character) or _EMPTY},size:#{em}em)"
        case tree.Row(items):
            return _joined(_with_bars_paired([_written(item) for item in items]))
        case tree.Styled(style, inside):
            return _STYLES[style].format(_argument(inside))
        case tree.Marked(mark, inside):
            return _MARKS[mark].format(_argument(inside))
        case tree.Degrees(inside):
            return _written(inside) + "°"
        case tree.Fraction(top, bottom, is_binomial):
            return f"{'binom' if is_binomial else 'frac'}({_argument(top)},{_argument(bottom)})"
        case tree.Root(inside, index):
            return f"root({_argument(index)},{_argument(inside)})" if index else f"sqrt({_argument(inside)})"
        case tree.Scripts():
            return _scripts(node)
        case tree.Fenced(left, inside, right):
            # Typst stretches whatever comes first and last, so a missing delimiter needs something in its place.
            return f"lr({_joined([_escaped(left) or 'zws', _written(inside), _escaped(right) or 'zws'])})"
        case tree.Table():
            return _table(node)


def _argument(node: tree.Node) -> str:
    return _written(node) or _EMPTY


def _escaped(character: str) -> str:
    return f"\\{character}" if character and not character.isalnum() else character


def _symbol(character: str) -> str:
    if character in vocabulary.UNSPACED_SYMBOLS:
        return f'class("normal",{_escaped(character)})'
    is_sign = unicodedata.category(character) == "Sm" and character not in "∛∜"
    is_greek = "Α" <= character <= "ϵ" and character.isalpha()
    if is_sign or is_greek or "!" <= character <= "~" or character in "⟨⟩⌊⌋⌈⌉‖":
        return _escaped(character)
    return f"upright({quoted(character)})"


def _joined(items: Iterable[str]) -> str:
    """An empty comment parts items that would read as one name. A space would show, beside a string."""
    joined = ""
    for item in filter(None, items):
        merges = joined[-1:].isalnum() and item[0].isalnum() and not (joined[-1].isdigit() and item[0].isdigit())
        joined += f"/**/{item}" if merges else item
    return joined


def _with_bars_paired(items: list[str]) -> list[str]:
    """An even number of bars are absolute values, so that the minus in |-3| is a sign and not a subtraction."""
    if items.count(_BAR) % 2:
        return items
    sides = iter(("opening", "closing") * len(items))
    return [f'class("{next(sides)}",{_BAR})' if item == _BAR else item for item in items]


def _scripts(node: tree.Scripts) -> str:
    base = f"limits({_argument(node.base)})" if node.stacked else _argument(node.base)
    scripts = (f"{side}:{_argument(script)}" for side, script in (("t", node.above), ("b", node.below)) if script)
    return f"attach({base},{','.join(scripts)})"


def _table(table: tree.Table) -> str:
    if table.alignment == "rl":
        # One column whose cells hold Typst's own alignment points.
        body = ";".join("&".join(f"display({_argument(cell)})" for cell in row) for row in table.rows)
        return f"mat(delim:#none,row-gap:#0.45em,{body})"
    body = ";".join(",".join(map(_argument, row)) for row in table.rows)
    side = vocabulary.ALIGNMENTS[table.alignment[0]]
    return f"mat(delim:#none,align:#{side},row-gap:#0.35em,column-gap:#0.9em,{body})"
