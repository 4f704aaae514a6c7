"""Pillow's pictures as Qt's."""

from PIL.Image import Image
from PySide6.QtGui import QImage


def qt_image(image: Image) -> QImage:
    """It owns its pixels, in the format that Qt paints fastest."""
    pixels = (image if image.mode == "RGB" else image.convert("RGB")).tobytes()
    borrowed = QImage(pixels, image.width, image.height, 3 * image.width, QImage.Format.Format_RGB888)
    return borrowed.convertToFormat(QImage.Format.Format_RGB32)
