"""Statements as pictures, typeset by XeLaTeX. Pictures are kept in the user's cache folder."""

import hashlib
import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

import platformdirs
import pypdfium2
from PIL import Image, ImageOps


def _opentype(text: str, maths: str) -> str:
    return (
        rf"\usepackage{{unicode-math}}\setmainfont{{{text}}}\setmathfont{{{maths}}}"
        r"\AtBeginDocument{\let\boldsymbol\symbfit\let\square\mdlgwhtsquare\let\triangle\bigtriangleup}"
    )


FACES = {
    "modern": r"\usepackage{fontspec}",
    "times": r"\usepackage{mathptmx}\usepackage[no-math]{fontspec}\setmainfont{TeX Gyre Termes}",
    "helvetica": _opentype("TeX Gyre Heros", "Latin Modern Math")
    + r"\setmathfont{TeX Gyre Heros}[range=up/{num,latin,Latin}]"
    + r"\setmathfont{TeX Gyre Heros Italic}[range=it/{latin,Latin}]",
    **{
        name.lower(): _opentype(f"TeX Gyre {name}", f"TeX Gyre {name} Math")
        for name in ("Termes", "Pagella", "Schola", "Bonum")
    },
}
CHINESE_FACES = {
    "song": "Noto Serif CJK SC",
    "hei": "Noto Sans CJK SC",
    "kai": "AR PL KaitiM GB",
    "baosong": "AR PL SungtiL GB",
}

_DOCUMENT = r"""\documentclass[11pt]{article}
\usepackage[paperwidth=17cm,paperheight=12cm,margin=1cm]{geometry}
\usepackage{amsmath,amssymb}
%s
\newfontfamily\chinese{%s}
\XeTeXlinebreaklocale "zh" \XeTeXlinebreakskip=0pt plus 1pt
\pagestyle{empty}\parindent=0pt\raggedright
\begin{document}
%s
\end{document}
"""
_CHINESE = "\u3000-\u9fff\uff00-\uffef"
_IN_CHINESE = re.compile(f"[{_CHINESE}]+")
_MATHS = re.compile(r"((?<!\\)\$\$.+?\$\$|(?<!\\)\$(?:\\.|[^$\\])+\$|\\\[.+?\\\]|\\\(.+?\\\))", re.DOTALL)
_BARE_MATHS = re.compile(rf"[^{_CHINESE}:\n]*[\\^][^{_CHINESE}\n]*")
_SIGNS = {"…": r"\ldots ", "÷": r"\div ", "∠": r"\angle ", "°": r"{}^\circ ", "√": r"\surd ", "×": r"\times "}
_MARGIN_INCHES = 0.15


def pictures_of(statements: Sequence[str], face: str, chinese_face: str, dpi: int) -> list[Path]:
    """One PNG for each statement."""
    pages = "\n\\clearpage\n".join(rf"\begingroup {_latex(statement)}\par\endgroup" for statement in statements)
    source = _DOCUMENT % (FACES[face], CHINESE_FACES[chinese_face], pages)
    folder = platformdirs.user_cache_path("chalkproof-benchmark") / hashlib.sha256(source.encode()).hexdigest()[:16]
    paths = [folder / f"{dpi}-{index}.png" for index in range(len(statements))]
    if not all(path.exists() for path in paths):
        with pypdfium2.PdfDocument(_compiled(source, folder)) as document:
            if len(document) != len(statements):
                raise SystemExit(f"{len(statements)} statements made {len(document)} pages. See {folder}.")
            for page, path in zip(document, paths, strict=True):
                _trimmed(page.render(scale=dpi / 72, grayscale=True).to_pil(), dpi).save(path)
    return paths


def _latex(statement: str) -> str:
    """Maths that was typed without dollars gets them, as whoever set it would give them."""
    lines = [
        line if "$" in line or "\\[" in line else _BARE_MATHS.sub(r"$\g<0>$", line) for line in statement.split("\n")
    ]
    pieces = _MATHS.split("\n".join(lines))
    pieces[::2] = [re.sub(r"(?<!\\)([%#&_])", r"\\\1", piece).replace("\n", "\\par ") for piece in pieces[::2]]
    pieces[::2] = [_IN_CHINESE.sub(r"{\\chinese \g<0>}", piece) for piece in pieces[::2]]
    pieces[1::2] = [_IN_CHINESE.sub(r"\\text{\\chinese \g<0>}", piece) for piece in pieces[1::2]]
    return "".join(pieces).translate({ord(sign): rf"\ensuremath{{{command}}}" for sign, command in _SIGNS.items()})


def _compiled(source: str, folder: Path) -> Path:
    pdf = folder / "statements.pdf"
    if not pdf.exists():
        if not shutil.which("xelatex"):
            raise SystemExit("XeLaTeX is not installed.")
        folder.mkdir(parents=True, exist_ok=True)
        pdf.with_suffix(".tex").write_text(source, "utf-8")
        command = ["xelatex", "-no-shell-escape", "-interaction=batchmode", "statements.tex"]
        # A slip in one statement is an error that TeX recovers from, so only the PDF tells.
        subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=False)
        if not pdf.exists():
            raise SystemExit(f"XeLaTeX failed. See {pdf.with_suffix('.log')}.")
    return pdf


def _trimmed(page: Image.Image, dpi: int) -> Image.Image:
    grey = page.convert("L")
    return ImageOps.expand(grey.crop(ImageOps.invert(grey).getbbox()), round(_MARGIN_INCHES * dpi), 255)
