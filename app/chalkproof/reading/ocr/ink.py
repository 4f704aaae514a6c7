"""Telling ink from paper."""

import cv2
import numpy as np

from chalkproof.reading.ocr.marks import Pixels, widened

# Ink runs from 0 to 255. Past this it is print beyond doubt.
DARK = 110
_FAINTEST = 45
_RIDGE = 5
_LEAST_CONTRAST = 22


def ink_of(grey: Pixels, size: float) -> Pixels:
    """How far each pixel is from the paper around it, be that light, dark, coloured or in shadow."""
    coarse = resized(grey, min(1, 12 / size))
    # Repeating the edge carries a shadow's slope on, where a mirror would not; the median keeps ink out of that edge.
    padded = cv2.copyMakeBorder(
        cv2.medianBlur(cv2.copyMakeBorder(coarse, 8, 8, 8, 8, cv2.BORDER_REFLECT), 17)[8:-8, 8:-8],
        24,
        24,
        24,
        24,
        cv2.BORDER_REPLICATE,
    )
    padded[24:-24, 24:-24] = coarse
    paper = cv2.resize(cv2.medianBlur(padded, 41)[24:-24, 24:-24], grey.shape[::-1])
    darker, lighter = cv2.subtract(paper, grey), cv2.subtract(grey, paper)
    # Print is on the side of the paper that strays further from it; the other side is glare and ringing.
    dark_print = widened(darker, 1.5 * size) >= widened(lighter, 1.5 * size)
    if max(int(darker.max()), int(lighter.max())) < _LEAST_CONTRAST:
        return np.zeros_like(grey)
    ink = np.where(
        dark_print,
        cv2.divide(darker, np.maximum(paper, 70), scale=255),
        cv2.divide(lighter, np.maximum(255 - paper, 180), scale=255),
    )
    threshold, _ = cv2.threshold(ink, 0, 255, cv2.THRESH_OTSU)
    strongest = np.percentile(ink[ink >= max(threshold, 1)], 90) if ink.any() else 255
    full = np.maximum(widened(ink, 1.5 * size), int(max(0.6 * strongest, _LEAST_CONTRAST)))
    return cv2.divide(ink, full, scale=255)


def strokes_of(ink: Pixels, grain: float) -> Pixels:
    # A threshold that follows the nearest stroke parts letters that nearly touch.
    solid = (ink > widened(ink, 0.8 * grain) // 2) & (ink > _FAINTEST)
    # A hairline beside a thick stroke falls short of it, but is darker than what lies around it.
    ridge = cv2.subtract(ink, cv2.GaussianBlur(ink, (0, 0), max(grain, 1.5))) > _RIDGE
    hairlines = widened(ink * (ridge & ~solid & (ink > _FAINTEST)), 0.7 * grain)
    strokes: Pixels = solid | ((ridge | ((hairlines > 0) & (ink >= hairlines))) & (ink > _FAINTEST))
    return strokes


def is_spotless(ink: Pixels) -> bool:
    """Whether there is no grain or ringing: hardly any ink lies away from the print."""
    sample = ink[::2, ::2]
    astray = (sample > 3) & (widened(sample, 4) < 50)
    return bool(np.count_nonzero(astray) < 0.02 * np.count_nonzero(sample > DARK))


def resized(pixels: Pixels, scale: float) -> Pixels:
    if scale == 1:
        return pixels
    height, width = (max(1, round(side * scale)) for side in pixels.shape)
    return cv2.resize(pixels, (width, height), interpolation=cv2.INTER_AREA)


def without_cards(grey: Pixels) -> Pixels:
    """The picture with each flat block of colour that holds print, such as a chat bubble, turned to paper."""
    paper = int(np.median(grey[::3, ::3]))
    apart = cv2.LUT(grey, (abs(np.arange(256) - paper) > 40).astype(np.uint8))
    outlines, _ = cv2.findContours(apart, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    plain = grey.copy()
    for outline in outlines:
        left, top, width, height = cv2.boundingRect(outline)
        if height < 16 or width < max(60, 1.5 * height) or cv2.contourArea(outline) < 0.8 * width * height:
            continue
        card = plain[top : top + height, left : left + width]
        contrast = cv2.absdiff(card, np.full_like(card, np.median(card)))
        if apart[top : top + height, left : left + width].mean() > 0.6 and (contrast < 8).mean() > 0.55:
            inside = cv2.drawContours(np.zeros_like(card), [outline], 0, 1, cv2.FILLED, offset=(-left, -top))
            contrast[cv2.erode(inside, np.ones((5, 5), np.uint8), borderValue=0) == 0] = 0
            card[:] = np.clip(paper + (-1 if paper > 127 else 1) * contrast.astype(np.int16), 0, 255)
    return plain
