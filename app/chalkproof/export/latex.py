"""A sheet as a LaTeX fragment, for pasting into a document that loads amsmath and amssymb."""

import re

from chalkproof.export.blocks import (
    SQUARE_POINTS,
    Block,
    Bullets,
    Heading,
    Options,
    Paragraph,
    Problem,
    Room,
    Sheet,
    Squares,
    Working,
)
from chalkproof.spec import Step
from chalkproof.spec.prose import runs

_ESCAPES = str.maketrans(
    {sign: "\\" + sign for sign in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
    | {"∵": r"$\because$", "∴": r"$\therefore$", "∠": r"$\angle$", "△": r"$\triangle$", "°": r"$^\circ$"}
)


def sheet_latex(sheet: Sheet) -> str:
    return "\n\n".join(filter(None, (_block(block, sheet) for block in sheet.blocks))) + "\n"


def prose_latex(prose: str) -> str:
    latex = "".join(f"${text}$" if is_maths else text.translate(_ESCAPES) for text, is_maths in runs(prose))
    return re.sub(r"\s*\n\s*", "\n\n", latex.strip())


def _block(block: Block, sheet: Sheet) -> str:
    match block:
        case Heading(text, level):
            return "\\" + "sub" * (level - 1) + "section*{" + prose_latex(text) + "}"
        case Paragraph(text, lead):
            return rf"\textbf{{{lead}}} {prose_latex(text)}" if lead else prose_latex(text)
        case Bullets(items):
            return _list("itemize", [_block(item, sheet) for item in items])
        case Working(steps):
            return _list("enumerate", [_step(step, sheet) for step in steps])
        case Options(items):
            return r" \qquad ".join(map(prose_latex, items))
        case Room(lines):
            return rf"\vspace{{{2 * lines}\baselineskip}}"
        case Squares(_, rows):
            return rf"\vspace{{{rows * SQUARE_POINTS:.0f}pt}}"
        case Problem(label, statement, _, rest):
            return "\n\n".join(
                [rf"\paragraph{{{prose_latex(label)}}}", *(_block(each, sheet) for each in statement + rest)]
            )


def _step(step: Step, sheet: Sheet) -> str:
    reason = r" \quad " + prose_latex(sheet.bracketed(step.reason)) if step.reason else ""
    note = "\n\n" + r"{\itshape " + prose_latex(step.note) + "}" if step.note else ""
    return prose_latex(step.content) + reason + note


def _list(environment: str, items: list[str]) -> str:
    lines = (r"\item{} " + item if item.startswith("[") else r"\item " + item for item in items)
    return "\n".join([rf"\begin{{{environment}}}", *lines, rf"\end{{{environment}}}"])
