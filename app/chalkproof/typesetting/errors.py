"""Why something could not be typeset."""

from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words


class TypesettingError(ChalkproofError):
    """Show the source text in its place."""

    def __init__(self, words: Words) -> None:
        super().__init__("TYPESETTING_FAILED", words)

    def __reduce__(self) -> tuple[type["TypesettingError"], tuple[Words]]:
        return TypesettingError, (self.words,)
