"""Every reason for which a file of problems is refused."""

from typing import NamedTuple

from chalkproof.system.errors import InputError
from chalkproof.system.language import Words


class Cause(NamedTuple):
    code: str
    template: Words


EMPTY = Cause("file_empty", Words("{name} is empty.", "{name} 是空文件。"))
TOO_LARGE = Cause(
    "file_too_large", Words("{name} is larger than the limit of {limit} MB.", "{name} 超过了 {limit} MB 的上限。")
)
NOT_A_PICTURE = Cause(
    "not_a_picture",
    Words(
        "{name} is not an image or a PDF. Use PNG, JPEG, WebP, TIFF, BMP, GIF, HEIC or PDF.",
        "{name} 不是图片或 PDF。请使用 PNG、JPEG、WebP、TIFF、BMP、GIF、HEIC 或 PDF。",
    ),
)
NOT_TEXT = Cause(
    "not_text",
    Words("{name} is not plain text. Save it again as UTF-8.", "{name} 不是纯文本，请重新保存为 UTF-8 编码。"),
)
DAMAGED = Cause(
    "picture_damaged",
    Words("{name} is cut off or damaged. Save or download it again.", "{name} 不完整或已损坏，请重新保存或下载。"),
)
LOCKED = Cause(
    "pdf_encrypted",
    Words(
        "{name} is encrypted with a password. Open a copy that has none.",
        "{name} 已用密码加密，请打开没有密码的副本。",
    ),
)
TOO_MANY_PIXELS = Cause(
    "image_too_large",
    Words(
        "{name} is {width} × {height} pixels, past the limit of {limit} megapixels.",
        "{name} 有 {width} × {height} 像素，超过了 {limit} 百万像素的上限。",
    ),
)
TOO_MANY_PAGES = Cause(
    "too_many_pages",
    Words("{name} has more than the limit of {limit} pages.", "{name} 超过了 {limit} 页的上限。"),
)
NO_SUCH_PAGE = Cause("no_such_page", Words("{name} has no page {page}.", "{name} 没有第 {page} 页。"))


def refusal(cause: Cause, name: str, **numbers: int) -> InputError:
    return InputError(cause.code, Words(*(sentence.format(name=name, **numbers) for sentence in cause.template)))
