"""A picture that is read as one problem may turn out to be a paper, whose queue need not read it again."""

from collections.abc import Callable

from chalkproof.reading.transcript import Transcript
from chalkproof.spec import Picture
from chalkproof.system.cancelling import Cancel

PageReader = Callable[[Picture, Cancel], Transcript]


def read_afresh(picture: Picture, cancel: Cancel) -> Transcript:
    from chalkproof.reading.pages import read_page  # Slow to load, and typed problems do without it.

    return read_page(picture, cancel)


class LastPage:
    def __init__(self) -> None:
        self._held: tuple[Picture, Transcript] | None = None

    def read_and_hold(self, picture: Picture, cancel: Cancel) -> Transcript:
        transcript = read_afresh(picture, cancel)
        self._held = picture, transcript
        return transcript

    def take_or_read(self, picture: Picture, cancel: Cancel) -> Transcript:
        held, self._held = self._held, None
        return held[1] if held and held[0] == picture else read_afresh(picture, cancel)
