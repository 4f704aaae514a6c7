"""A sheet as Markdown that GitHub and VS Code both typeset."""

import re
from urllib.parse import quote

from chalkproof.export.sheet import Block, Bullets, Figure, Heading, Paragraph, Sheet, Working
from chalkproof.spec import Step
from chalkproof.spec.prose import runs

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$]")
_BLOCK_START = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)])(?=[\s=-]|$)")
# GitHub applies Markdown inside plain dollars. Maths with any of these goes in the $`…`$ form, which both know.
_MARKDOWN_IN_MATHS = re.compile(r"\\[^a-zA-Z ]|[*<>&~]|\]\(|(?<![a-zA-Z0-9])_")


def sheet_markdown(sheet: Sheet, figure_file: str | None = None) -> str:
    """The figure is linked only if there is a file to link to."""
    blocks = (_block(block, sheet, figure_file) for block in sheet.blocks)
    return "\n\n".join(filter(None, blocks)) + "\n"


def prose_markdown(prose: str) -> str:
    """Markdown that shows the prose's text as typed and typesets its maths."""
    lines = [""]
    pieces = runs(prose)
    has_maths = any(piece.is_maths for piece in pieces)
    after_maths = False
    for text, is_maths in pieces:
        if is_maths:
            # GitHub finds an opening dollar only after a space or a bracket, and Chinese has no spaces.
            lines[-1] += ("" if lines[-1][-1:] in " (" else " ") + _maths(text)
        else:
            first, *rest = (_escaped(line, has_maths) for line in re.split(r"\r\n?|\n", text))
            lines[-1] += " " + first if after_maths and re.match(r"[^\s.,;:?!)]", first) else first
            lines += rest
        after_maths = is_maths
    return "  \n".join(_BLOCK_START.sub(r"\1\\\2", line.strip()) for line in lines if line.strip())


def _escaped(text: str, beside_maths: bool) -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", text)
    # GitHub would pair even an escaped dollar with one of the maths on its line.
    return escaped.replace(r"\$", r"<span>\$</span>") if beside_maths else escaped


def _maths(latex: str) -> str:
    latex = " ".join(latex.replace("`", "'").split()).replace(r"\operatorname", r"\mathrm")  # GitHub bars that macro.
    latex = latex.replace("<", "< ").replace("<  ", "< ").strip()  # No viewer may take it for a tag.
    return f"$`{latex}`$" if _MARKDOWN_IN_MATHS.search(latex) else f"${latex}$"


def _block(block: Block, sheet: Sheet, figure_file: str | None) -> str:
    match block:
        case Heading(text, level):
            return "#" * level + " " + prose_markdown(text).replace("  \n", " ")
        case Paragraph(text, lead):
            return f"**{lead}** {prose_markdown(text)}" if lead else prose_markdown(text)
        case Bullets(items):
            return "\n".join(_item("- ", _block(item, sheet, None)) for item in items)
        case Working(steps):
            return "\n".join(_item(f"{n}. ", _step(step, sheet)) for n, step in enumerate(steps, start=1))
        case Figure(caption):
            return f"![{caption}]({quote(figure_file)})" if figure_file else ""


def _step(step: Step, sheet: Sheet) -> str:
    line = f"{step.content} {sheet.bracketed(step.reason)}" if step.reason else step.content
    return prose_markdown(line) + (f"\n> {prose_markdown(step.note)}" if step.note else "")


def _item(marker: str, text: str) -> str:
    return marker + text.replace("\n", "\n" + " " * len(marker))
