"""A sheet as Markdown that GitHub and VS Code both typeset."""

import re
from collections.abc import Iterator, Mapping
from urllib.parse import quote

from chalkproof.export.blocks import Block, Bullets, Heading, Options, Paragraph, Problem, Room, Sheet, Squares, Working
from chalkproof.export.figure import FIGURE, Figure
from chalkproof.spec import Step
from chalkproof.spec.prose import literal, runs
from chalkproof.typesetting.office import legible

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$]")
_BLOCK_START = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)])(?=[\s=-]|$)")
# GitHub applies Markdown inside plain dollars. Maths with any of these goes in the $`…`$ form, which both know.
_MARKDOWN_IN_MATHS = re.compile(r"\\[^a-zA-Z ]|[*<>&~]|\]\(|(?<![a-zA-Z0-9])_")


def sheet_markdown(sheet: Sheet, figure_files: Mapping[Figure, str] | None = None) -> str:
    """A figure is linked only if there is a file to link to."""
    blocks = (_block(block, sheet, figure_files or {}) for block in (*_top(sheet), *sheet.blocks))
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
    escaped = _MARKUP.sub(r"\\\g<0>", legible(text))
    # GitHub would pair even an escaped dollar with one of the maths on its line.
    return escaped.replace(r"\$", r"<span>\$</span>") if beside_maths else escaped


def _maths(latex: str) -> str:
    latex = " ".join(latex.replace("`", "'").split()).replace(r"\operatorname", r"\mathrm")  # GitHub bars that macro.
    latex = latex.replace("<", "< ").replace("<  ", "< ").strip()  # No viewer may take it for a tag.
    return f"$`{latex}`$" if _MARKDOWN_IN_MATHS.search(latex) else f"${latex}$"


def _top(sheet: Sheet) -> Iterator[Block]:
    if sheet.title:
        yield Heading(literal(sheet.title), level=1)
    yield Paragraph(literal(sheet.subtitle))
    yield Paragraph("\u2003".join(f"{blank} {'_' * 14}" for blank in sheet.blanks))


def _block(block: Block, sheet: Sheet, files: Mapping[Figure, str]) -> str:
    match block:
        case Heading(text, level):
            return "#" * level + " " + prose_markdown(text).replace("  \n", " ")
        case Paragraph(text, lead, look):
            line = f"**{prose_markdown(lead)}** {prose_markdown(text)}".strip() if lead else prose_markdown(text)
            return "> " + line.replace("\n", "\n> ") if look == "marked" else line
        case Bullets(items):
            return "\n".join(_item("- ", _block(item, sheet, files)) for item in items)
        case Options(items):
            return "  \n".join(map(prose_markdown, items))
        case Working(steps):
            return "\n".join(_item(f"{n}. ", _step(step, sheet)) for n, step in enumerate(steps, start=1))
        case Room(lines):
            return "\n\n".join(["&nbsp;"] * lines)
        case Squares(_, rows):
            return _block(Room(rows // 2), sheet, files)
        case Problem(label, statement, figures, rest):
            links = [f"![{FIGURE.say(sheet.language)}]({quote(files[each])})" for each in figures if each in files]
            before, after = ([_block(each, sheet, files) for each in blocks] for blocks in (statement, rest))
            return "\n\n".join(filter(None, (label and f"## {_escaped(label, False)}", *before, *links, *after)))


def _step(step: Step, sheet: Sheet) -> str:
    line = f"{step.content} {sheet.bracketed(step.reason)}" if step.reason else step.content
    return prose_markdown(line) + (f"\n> {prose_markdown(step.note)}" if step.note else "")


def _item(marker: str, text: str) -> str:
    return marker + text.replace("\n", "\n" + " " * len(marker))
