import struct
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from chalkproof.reading import pictures
from chalkproof.reading.pictures import decode, open_picture, page_count, picture_from_bytes
from chalkproof.spec.base import Region
from chalkproof.system.errors import InputError
from tests.support.printing import encoded


def card():
    """White, 60 by 40, with a black block in its top left corner."""
    image = Image.new("RGB", (60, 40), "white")
    image.paste("black", (0, 0, 20, 16))
    return image


def decoded(data):
    return decode(picture_from_bytes(data, "misnamed.txt"))


def is_the_card(image):
    return image.mode == "RGB" and image.size == (60, 40) and abs(np.asarray(image, int) - card()).mean() < 3


def refusal(data):
    with pytest.raises(InputError) as caught:
        picture_from_bytes(data, "sheet{1}.png")
    assert all("sheet{1}.png" in sentence for sentence in caught.value.words)
    return caught.value.code


def pdf(pages):
    return encoded(card(), "PDF", save_all=True, append_images=[card()] * (pages - 1))


@pytest.mark.parametrize(
    "saved_as",
    ["PNG RGB", "PNG P", "PNG 1", "PNG LA", "JPEG L", "JPEG CMYK", "WEBP RGBA", "TIFF CMYK", "BMP RGB", "GIF P"],
)
def test_a_file_is_known_by_its_content(saved_as):
    format, mode = saved_as.split()
    assert is_the_card(decoded(encoded(card().convert(mode), format)))


@pytest.mark.parametrize(("white", "kind"), [(65535, np.uint16), (4095, np.uint16), (1, np.float32), (9999, np.int32)])
def test_deep_pixels_are_scaled_and_not_clipped(white, kind):
    values = np.maximum(np.asarray(card().convert("L")) / 255, 0.02) * white
    assert is_the_card(decoded(encoded(Image.fromarray(values.astype(kind)), "TIFF")))


def test_heic_opens():
    assert is_the_card(decode(open_picture(Path(__file__).with_name("card.heic"))))


def test_a_phone_photo_is_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert is_the_card(decoded(encoded(card().rotate(90, expand=True), "JPEG", exif=exif)))


@pytest.mark.parametrize("ink", ["black", "white"])
def test_ink_on_a_clear_ground_stays_visible(ink):
    image = Image.new("RGBA", (60, 40), (0, 0, 0, 0))
    image.paste(ink, (0, 0, 20, 16))
    grey = decoded(encoded(image, "PNG")).convert("L")
    assert abs(grey.getpixel((5, 5)) - grey.getpixel((50, 30))) > 200


def test_turns_come_before_the_crop():
    picture = picture_from_bytes(encoded(card(), "PNG"), "card")
    corner = decode(picture.but(quarter_turns=1, crop=Region(left=0.6, top=0, right=1, bottom=1 / 3)))
    assert (corner.size, corner.convert("L").getextrema()) == ((16, 20), (0, 0))


def test_a_large_picture_is_shrunk():
    image = decoded(encoded(Image.new("1", (5000, 4000), 1), "PNG"))
    assert 0.99 < image.width * image.height / pictures.MAX_DECODED_PIXELS <= 1


def test_a_tiff_has_pages():
    data = encoded(Image.new("RGB", (9, 9)), "TIFF", save_all=True, append_images=[card()])
    picture = picture_from_bytes(data, "scan")
    assert page_count(picture) == 2
    assert is_the_card(decode(picture.but(page=1)))


def test_a_pdf_is_rendered_from_many_threads_at_once():
    picture = picture_from_bytes(pdf(3), "paper")
    with ThreadPoolExecutor(6) as pool:
        sizes = set(pool.map(lambda turn: decode(picture.but(page=turn % 3)).size, range(30)))
    assert (page_count(picture), sizes) == (3, {(167, 112)})
    with pytest.raises(InputError, match="no page 4"):
        decode(picture.but(page=3))


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "TIFF", "BMP", "PDF"])
def test_a_file_that_is_cut_off_is_called_damaged(format):
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 255, (90, 90, 3), np.uint8))
    data = encoded(noise, format)
    assert refusal(data[: len(data) // 2]) == "picture_damaged"


def test_what_is_no_picture_is_refused():
    assert (refusal(b""), refusal(b"BMI is mass over height squared")) == ("file_empty", "not_a_picture")


def test_too_many_pixels_are_refused_from_the_header_alone():
    data = encoded(card(), "PNG")
    header = b"IHDR" + struct.pack(">II", 60_000, 60_000) + data[24:29]
    assert refusal(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]) == "image_too_large"


def test_too_many_bytes_and_pages_are_refused(monkeypatch):
    assert refusal(pdf(501)) == "too_many_pages"
    monkeypatch.setattr(pictures, "MAX_FILE_BYTES", 10)
    assert refusal(pdf(1)) == "file_too_large"


def test_a_pdf_with_a_password_says_so():
    lock = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(%s)/U(%s)>>" % (b"o" * 32, b"u" * 32)
    assert refusal(pdf(1).replace(b"/Root", lock + b"/Root")) == "pdf_encrypted"
