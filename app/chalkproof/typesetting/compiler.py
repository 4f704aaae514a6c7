"""The one way into Typst: with no files to read, and with the system's fonts only when Chinese needs them."""

from __future__ import annotations

import re
import tempfile
import threading
from functools import cache
from typing import TYPE_CHECKING, Literal

from chalkproof.system.folders import resource
from chalkproof.system.language import Words
from chalkproof.typesetting.errors import TypesettingError

if TYPE_CHECKING:
    import typst

_CJK = re.compile("[\u2460-\u24ff\u2e80-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff]")

# Serif faces first, to sit beside the maths; each system's own are among them.
_CHINESE_FAMILIES = (
    *("Noto Serif CJK SC", "Noto Serif SC", "Source Han Serif SC", "Songti SC", "SimSun", "AR PL UMing CN"),
    *("Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei"),
    *("WenQuanYi Micro Hei", "WenQuanYi Zen Hei", "Droid Sans Fallback"),
)

NO_CHINESE_FONT = Words(
    "No Chinese font is installed. Install Noto CJK (the package fonts-noto-cjk on Debian and Ubuntu).",
    "未安装中文字体。请安装 Noto CJK（Debian 和 Ubuntu 上的软件包为 fonts-noto-cjk）。",
)

_ONE_AT_A_TIME = threading.Lock()


@cache
def chinese_font() -> str | None:
    """The family that Chinese is set in, or None when none is installed. The first call scans the system's fonts."""
    installed = _fonts(with_system=True).families()
    return next((family for family in _CHINESE_FAMILIES if family in installed), None)


def preamble(body: str) -> str:
    """The font rules for a document with this body."""
    chinese = ""
    if _CJK.search(body):
        if not chinese_font():
            raise TypesettingError(NO_CHINESE_FONT)
        chinese = f'"{chinese_font()}",'
    return (
        f'#set text(font:("New Computer Modern","New Computer Modern Math",{chinese}))\n'
        f'#show math.equation: set text(font:("New Computer Modern Math",{chinese}))\n'
    )


def compile_document(source: str, output: Literal["svg", "png", "pdf"], *, dpi: float | None = None) -> bytes:
    """An SVG or PNG must come to one page."""
    try:
        with _ONE_AT_A_TIME:
            compiler = _compiler(with_system=bool(_CJK.search(source)))
            result = compiler.compile(input=source.encode(), format=output, ppi=dpi)
    except RuntimeError as error:
        raise TypesettingError(Words(f"Typesetting failed: {error}", f"排版失败：{error}")) from error
    if not isinstance(result, bytes):
        raise TypesettingError(Words("The text does not fit on one page.", "内容超出一页。"))
    return result


@cache
def _fonts(*, with_system: bool) -> typst.Fonts:
    import typst  # Large, and the worker imports the figures but seldom typesets.

    return typst.Fonts(include_system_fonts=with_system, font_paths=[resource("fonts")] if with_system else [])


@cache
def _compiler(*, with_system: bool) -> typst.Compiler:
    import typst

    # The root is gone again at once, so a document has nothing that it could read.
    with tempfile.TemporaryDirectory() as root:
        return typst.Compiler(root=root, font_paths=_fonts(with_system=with_system))
